"""The text of a PDF."""

import logging
from pathlib import Path

from cqs.errors import InputError

MAX_PAGES = 5000
PAGE_BREAK = "\f"


def read_pdf(path: Path) -> str:
    """Its pages, with a form feed between them."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        pages = PdfReader(path).pages
        if len(pages) > MAX_PAGES:
            raise ValueError(f"it is past the limit of {MAX_PAGES:,} pages")
        text = PAGE_BREAK.join(page.extract_text() for page in pages)
    except Exception as error:  # pypdf meets a damaged file with errors of many kinds
        raise InputError(
            f"{path} cannot be read as a PDF ({error}). "
            "Replace it with a whole copy that has no password, or with its text as .txt."
        ) from None
    if not text.strip():
        raise InputError(
            f"{path} holds no text, as happens with a scan. Run OCR on it, or supply a .txt."
        )
    return text.encode(errors="replace").decode()  # a faulty font can yield half a character
