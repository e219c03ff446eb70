"""A corpus is a folder of .md, .txt and .pdf files."""

import logging
import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from cqs.errors import InputError
from cqs.files.hashing import hash_file, hash_json
from cqs.files.text import MEGABYTE, is_hidden, read_text, require_file

SUFFIXES = (".pdf", ".txt", ".md")
MAX_ENTRIES = 20_000
MAX_FILE_MB = 100
MAX_CORPUS_MB = 1000
MAX_TEXT_MB = 20
MAX_PAGES = 5000
PAGE_BREAK = "\f"


def corpus_files(folder: Path) -> dict[str, Path]:
    """The documents of a corpus that has some, and is within the limits."""
    if not folder.is_dir():
        raise InputError(
            f"corpus: {folder} is not a folder. Name a folder of .md, .txt and .pdf files."
        )
    files = list_documents(folder)
    if not files:
        raise InputError(f"corpus: {folder} holds no .md, .txt or .pdf file. Add the documents.")
    for path in files.values():
        require_file(path, MAX_FILE_MB)
    if _megabytes(list(files.values())) > MAX_CORPUS_MB:
        raise _too_large(folder, f"{MAX_CORPUS_MB:,} MB of files")
    require_text_within_limit(folder, _megabytes([p for p in files.values() if not is_pdf(p)]))
    return files


def list_documents(folder: Path) -> dict[str, Path]:
    """The documents, in order, by their path inside the folder."""
    # macOS spells the accents in file names differently from other systems.
    files = {
        unicodedata.normalize("NFC", path.relative_to(folder).as_posix()): path
        for path in _walk(folder)
        if path.suffix.lower() in SUFFIXES
    }
    return dict(sorted(files.items()))


def corpus_hash(folder: Path) -> str:
    """SHA-256 of names and content, whatever the place, line endings and byte-order marks."""
    return hash_json(
        {
            name: hash_file(path) if is_pdf(path) else hash_json(read_text(path, MAX_TEXT_MB))
            for name, path in corpus_files(folder).items()
        }
    )


def is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


class UnreadablePdf(Exception):
    """Its message says why, as a clause."""


def pdf_text(file: Path | BinaryIO) -> str:
    """Its pages, with a form feed between them."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        pages = PdfReader(file).pages
        if len(pages) > MAX_PAGES:
            raise ValueError(f"it is past the limit of {MAX_PAGES:,} pages")
        text = PAGE_BREAK.join(page.extract_text() for page in pages)
    except Exception as error:  # pypdf meets a damaged file with errors of many kinds
        raise UnreadablePdf(str(error)) from None
    if not text.strip():
        raise UnreadablePdf("it holds no text, so a scan needs OCR first")
    return text.encode(errors="replace").decode()  # a faulty font can yield half a character


def require_text_within_limit(folder: Path, megabytes: float) -> None:
    if megabytes > MAX_TEXT_MB:
        raise _too_large(folder, f"{MAX_TEXT_MB} MB of text")


def _walk(folder: Path) -> Iterator[Path]:
    entries = 0
    for parent, folders, names in os.walk(folder, onerror=_unreadable, followlinks=True):
        folders[:] = [name for name in folders if not is_hidden(name)]
        entries += len(folders) + len(names)
        if entries > MAX_ENTRIES:
            raise _too_large(folder, f"{MAX_ENTRIES:,} files and folders")
        for link in (path for name in folders if (path := Path(parent, name)).is_symlink()):
            if Path(parent).resolve().is_relative_to(link.resolve()):
                raise InputError(f"corpus: {link} links to a folder that holds it. Remove it.")
        yield from (Path(parent, name) for name in names if not is_hidden(name))


def _unreadable(error: OSError) -> None:
    raise InputError(f"corpus: {error.filename} cannot be read: {error.strerror}.")


def _megabytes(paths: list[Path]) -> float:
    return sum(path.stat().st_size for path in paths) / MEGABYTE


def _too_large(folder: Path, limit: str) -> InputError:
    return InputError(f"corpus: {folder} is past the limit of {limit}. Name a smaller folder.")
