"""Compiling a pack's source to its database."""

from contextlib import suppress
from pathlib import Path

from cqs.errors import CheckFailed, InputError
from cqs.files.writing import write_atomically
from cqs.pack.check import find_problems
from cqs.pack.database import database_bytes, read_ancestors, read_database
from cqs.pack.lookup import Pack
from cqs.pack.source import database_beside, read_source


def build_pack(source: Path, out: Path | None = None) -> str:
    """Write the database, unless the source has problems or the file is up to date. Says which."""
    contents = read_source(source)
    path = out or database_beside(source)
    if path.suffix.lower() != ".db":
        raise InputError(f"{path}: a compiled pack's name ends in .db. Choose another --out.")
    ancestors = read_ancestors(contents, path.parent)
    if problems := find_problems(contents, ancestors):
        raise CheckFailed("\n".join([f"{path} was not written. Fix its source first:", *problems]))
    summary = f"{contents.size}, content hash {Pack([contents, *ancestors]).content_hash}."
    with suppress(InputError):  # a file that is missing or damaged is written
        if read_database(path) == contents:
            return f"{path} is up to date: {summary}"
    write_atomically(path, database_bytes(contents))
    return f"Wrote {path}: {summary}"
