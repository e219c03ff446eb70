"""A bundle's list of files, in the form that `sha256sum --check` reads."""

from collections.abc import Iterator
from pathlib import Path

from cqs.files.hashing import hash_file
from cqs.files.text import read_text
from cqs.files.writing import write_atomically

CHECKSUMS = "SHA256SUMS"


def is_bundle(folder: Path) -> bool:
    return (folder / CHECKSUMS).is_file()


def files_in(folder: Path) -> dict[str, Path]:
    """In order, by their path inside the folder."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in files))


def write_checksums(folder: Path) -> None:
    lines = (f"{hash_file(path)}  {name}\n" for name, path in files_in(folder).items())
    write_atomically(folder / CHECKSUMS, "".join(lines))


def changed_files(folder: Path) -> Iterator[str]:
    files = files_in(folder)
    for line in filter(None, read_text(folder / CHECKSUMS).split("\n")):
        digest, _, name = line.partition("  ")
        if name not in files:
            yield f"{name or line} is missing."
        elif hash_file(files[name]) != digest:
            yield f"{name} has changed."
