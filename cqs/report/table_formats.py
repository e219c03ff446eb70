"""A table as CSV, Markdown and LaTeX, in each of which text stays text."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

from cqs.analysis import wording
from cqs.files.writing import inert_cell
from cqs.report.blocks import Column, Table
from cqs.report.latex import as_latex

_MARKDOWN_SYNTAX = re.compile(
    r"""[\\`*\[\]|~$@{] | <(?!\ ) | &(?!\ )
    | (?<![^\W_])_ | _(?![^\W_])      # an underscore inside a word is only an underscore
    | :(?=//) | (?<=www)\.            # an address would become a link
    | ^[#>] | ^[-+=](?![0-9]) | \#$""",
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^([0-9]+)([.)](?: |$))")


def markdown_text(text: str) -> str:
    escaped = _MARKDOWN_SYNTAX.sub(r"\\\g<0>", wording.one_line(text))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)


def as_markdown(table: Table) -> str:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(map(markdown_text, cells))} |\n"

    rule = "".join("|:--" if column.is_text else "|--:" for column in table.columns) + "|\n"
    grid = line(c.heading for c in table.columns) + rule + "".join(map(line, table.shown()))
    notes = "".join(f"\n{markdown_text(note)}\n" for note in table.notes)
    title = f"{table.title} ({table.mark})" if table.mark else table.title
    return f"**{markdown_text(title)}**\n\n{grid}{notes}"


def as_csv(table: Table) -> str:
    """Numbers are unrounded, shares run from 0 to 1, and an interval takes two columns."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    headings = [
        (f"{c.heading} low", f"{c.heading} high") if _is_pair(c) else c.heading
        for c in table.columns
    ]
    for row in (headings, *table.rows):
        cells: list[Any] = []
        for column, value in zip(table.columns, row, strict=True):
            cells += (value or (None, None)) if _is_pair(column) else (value,)
        cells += ["Caution" if row is headings else table.mark] * bool(table.mark)
        writer.writerow(inert_cell(wording.one_line(c)) if isinstance(c, str) else c for c in cells)
    return output.getvalue()


def _is_pair(column: Column) -> bool:
    return column.show in (
        wording.interval,
        wording.scale,
        wording.share_interval,
        wording.gap_interval,
    )


FORMATS = {"csv": as_csv, "md": as_markdown, "tex": as_latex}
