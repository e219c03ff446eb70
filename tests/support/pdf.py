"""Small PDFs with real text in them."""

import io

from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject


def _dictionary(**entries):
    return DictionaryObject(
        {
            NameObject(f"/{key}"): NameObject(f"/{value}") if isinstance(value, str) else value
            for key, value in entries.items()
        }
    )


def pdf_bytes(*pages, password=None):
    """Each page is text, with a line of print for each of its lines."""
    writer = PdfWriter()
    font = _dictionary(Type="Font", Subtype="Type1", BaseFont="Helvetica")
    for text in pages:
        page = writer.add_blank_page(612, 792)
        page[NameObject("/Resources")] = _dictionary(Font=_dictionary(F1=font))
        shown = " ".join(f"<{line.encode('ascii').hex()}> Tj T*" for line in text.splitlines())
        content = ContentStream(None, writer)
        content.set_data(f"BT /F1 10 Tf 12 TL 50 750 Td {shown} ET".encode())
        page.replace_contents(content)
    if password:
        writer.encrypt(password)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()
