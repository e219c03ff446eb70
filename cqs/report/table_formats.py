"""A table as CSV, Markdown and LaTeX, in each of which text stays text."""

import csv
import io
import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

from cqs.analysis import wording
from cqs.files.writing import inert_cell
from cqs.report.blocks import Column, Table

WRAP_BEYOND_CHARACTERS = 40
HEADING_CHARACTERS = 12

_MARKDOWN_SYNTAX = re.compile(
    r"""[\\`*\[\]|~$@{] | <(?!\ ) | &(?!\ )
    | (?<![^\W_])_ | _(?![^\W_])      # an underscore inside a word is only an underscore
    | :(?=//) | (?<=www)\.            # an address would become a link
    | ^[#>] | ^[-+=](?![0-9]) | \#$""",
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^([0-9]+)([.)](?: |$))")
_LATEX = str.maketrans(
    {symbol: f"\\{symbol}" for symbol in "&%$#_{}"}
    # After a row's `\\`, a bare [ or * would be read as its argument.
    | {symbol: f"{{{symbol}}}" for symbol in "[]*"}
    | {symbol: f"${symbol}$" for symbol in "<>|"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"−": "$-$", "±": r"$\pm$", "×": r"$\times$", "≥": r"$\geq$", "≤": r"$\leq$"}
)


def markdown_text(text: str) -> str:
    escaped = _MARKDOWN_SYNTAX.sub(r"\\\g<0>", wording.one_line(text))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)


def latex_text(text: str) -> str:
    return wording.one_line(text).translate(_LATEX)


def as_markdown(table: Table) -> str:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(map(markdown_text, cells))} |\n"

    rule = "".join("|:--" if column.is_text else "|--:" for column in table.columns) + "|\n"
    grid = line(c.heading for c in table.columns) + rule + "".join(map(line, table.shown()))
    notes = "".join(f"\n{markdown_text(note)}\n" for note in table.notes)
    return f"**{markdown_text(table.title)}**\n\n{grid}{notes}"


def as_latex(table: Table) -> str:
    """A bare `tabular` for `\\input`, so that the paper sets its own float and caption."""

    def line(cells: Iterable[str]) -> str:
        return " & ".join(cells) + r" \\"

    rows = table.shown()
    layout = "".join(
        _latex_column(column, [row[index] for row in rows])
        for index, column in enumerate(table.columns)
    )
    comments = (table.title, *table.notes, "Needs the booktabs package.")
    lines = [
        *(f"% {latex_text(comment)}" for comment in comments),
        rf"\begin{{tabular}}{{{layout}}}",
        r"\toprule",
        line(map(_latex_heading, table.columns)),
        r"\midrule",
        *(line(map(latex_text, row)) for row in rows),
        r"\bottomrule",
        r"\end{tabular}",
    ]
    return "\n".join(lines) + "\n"


def _latex_heading(column: Column) -> str:
    """Stacked over a column of numbers, which would otherwise be as wide as its heading."""
    lines = textwrap.wrap(column.heading, HEADING_CHARACTERS, break_long_words=False)
    if column.is_text or len(lines) < 2:
        return latex_text(column.heading)
    return r"\shortstack[r]{" + r"\\ ".join(map(latex_text, lines)) + "}"


def _latex_column(column: Column, cells: Sequence[str]) -> str:
    if not column.is_text:
        return "r"
    is_long = any(len(cell) > WRAP_BEYOND_CHARACTERS for cell in cells)
    return r"p{0.3\linewidth}" if is_long else "l"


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
