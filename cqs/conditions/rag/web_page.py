"""A web page as Markdown: its headings and text, without menus and scripts."""

import re
from html.parser import HTMLParser

_LEFT_OUT = {"title", "script", "style", "noscript", "template", "svg", "nav", "footer"}
_BLOCKS = {"p", "div", "section", "table", "ul", "ol", "dl", "dt", "dd", "blockquote"}
_HEADINGS = {f"h{level}": f"\n\n{'#' * level} " for level in range(1, 7)}
_OPENINGS = {"li": "\n- ", "tr": "\n", "br": " ", "td": " | ", "th": " | "} | _HEADINGS


def page_as_markdown(html: str) -> str:
    parser = _Parser()
    parser.feed(html)
    parser.close()
    lines = (" ".join(line.split()) for line in "".join(parser.pieces).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip() + "\n"


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._left_out_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._left_out_depth += tag in _LEFT_OUT
        self._add("\n\n" if tag in _BLOCKS else _OPENINGS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        if tag in _LEFT_OUT and self._left_out_depth:
            self._left_out_depth -= 1
        elif tag in _BLOCKS or tag in _HEADINGS:
            self._add("\n\n")

    def handle_data(self, data: str) -> None:
        self._add(re.sub(r"\s+", " ", data))

    def _add(self, text: str) -> None:
        if not self._left_out_depth:
            self.pieces.append(text)
