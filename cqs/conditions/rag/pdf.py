"""The text of a PDF."""

import logging
from pathlib import Path
from typing import BinaryIO

MAX_PAGES = 5000
PAGE_BREAK = "\f"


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
