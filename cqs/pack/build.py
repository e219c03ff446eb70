"""Compiling a pack's source to its database."""

from dataclasses import dataclass
from pathlib import Path

from cqs.errors import CheckFailed, InputError
from cqs.files.writing import write_atomically
from cqs.pack.check import find_problems
from cqs.pack.contents import Contents
from cqs.pack.database import database_bytes, read_database
from cqs.pack.lineage import read_ancestors
from cqs.pack.lookup import Pack
from cqs.pack.source import database_beside, read_source


@dataclass(frozen=True)
class Built:
    path: Path
    contents: Contents
    content_hash: str
    changed: bool


def build_pack(source: Path, out: Path | None = None) -> Built:
    """Write the database, unless the source has problems or the file already says the same."""
    contents = read_source(source)
    path = out or database_beside(source)
    if path.suffix.lower() != ".db":
        raise InputError(f"{path}: a compiled pack's name ends in .db. Choose another --out.")
    ancestors = read_ancestors(contents, path.parent)
    if problems := find_problems(contents, ancestors):
        raise CheckFailed("\n".join([f"{path} was not written. Fix its source first:", *problems]))
    changed = not _holds(path, contents)
    if changed:
        write_atomically(path, database_bytes(contents))
    return Built(path, contents, Pack([contents, *ancestors]).content_hash, changed)


def _holds(path: Path, contents: Contents) -> bool:
    try:
        return read_database(path) == contents
    except InputError:
        return False
