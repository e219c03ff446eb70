"""What `cqs analyze` writes, replaced as one set and listed in `outputs.json`."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from cqs.files.hashing import hash_file
from cqs.files.writing import write_together

OUTPUTS = "outputs.json"


def replace_outputs(folder: Path, files: Mapping[str, str | bytes], stale: Iterable[str]) -> None:
    """The list goes first, so that whatever stops halfway leaves files that do not match it."""
    content = {n: c.encode() if isinstance(c, str) else c for n, c in sorted(files.items())}
    hashes = dict.fromkeys(sorted(stale)) | {
        name: hashlib.sha256(data).hexdigest() for name, data in content.items()
    }
    listing = json.dumps({"sha256": hashes}, indent=2).encode() + b"\n"
    write_together({folder / name: data for name, data in ({OUTPUTS: listing} | content).items()})
    for name in hashes.keys() - content.keys():
        (folder / name).unlink(missing_ok=True)


def are_listed(folder: Path) -> bool:
    return (folder / OUTPUTS).exists()


def stray_outputs(folder: Path) -> Iterator[str]:
    """The names of the files that are not as the last analysis meant to leave them."""
    try:
        listed = dict(json.loads((folder / OUTPUTS).read_bytes())["sha256"])
    except FileNotFoundError:
        return
    except (ValueError, LookupError, TypeError):
        yield OUTPUTS
        return
    for name, digest in listed.items():
        if (hash_file(folder / name) if (folder / name).is_file() else None) != digest:
            yield name
