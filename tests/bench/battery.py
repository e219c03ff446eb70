"""The whole command for 3,000 questions on the shipped figures: python -m tests.bench.battery"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIZE = 3_000
TARGET_S = 10


def main(scratch):
    options = ["--size", str(SIZE), "--seed", "1", "--out", scratch / "battery.yaml"]
    command = [sys.executable, "-m", "cqs", "battery", "generate", *options]
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    elapsed = time.perf_counter() - start
    print(f"{SIZE:,} questions: {elapsed:.1f} s (target: under {TARGET_S})")
    return int(elapsed >= TARGET_S)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        sys.exit(main(Path(directory)))
