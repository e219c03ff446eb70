"""Fetching a model into the Hugging Face cache, in a process that can be stopped at once."""

import subprocess
import sys
import threading
from concurrent.futures import CancelledError

FILES = ["*.json", "*.safetensors", "*.jinja", "*.txt", "*.model"]


def download(name: str, revision: str | None, cancelled: threading.Event) -> None:
    """Raise OSError with the hub's reason."""
    print(f"Downloading {name}, which is needed only once.", file=sys.stderr)
    command = [sys.executable, "-P", __file__, name, revision or "main"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            if cancelled.wait(0.1):
                process.kill()
                raise CancelledError
        if process.returncode:
            raise OSError(process.communicate()[0].decode(errors="replace") or "it was stopped.")


if __name__ == "__main__":
    from huggingface_hub import snapshot_download

    try:
        snapshot_download(
            sys.argv[1], revision=sys.argv[2], allow_patterns=FILES, ignore_patterns="*/*"
        )
    except Exception as error:
        print(str(error)[:500])
        sys.exit(1)
