"""A table as LaTeX that fits a page, with no package but booktabs."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from itertools import takewhile

from cqs.analysis import wording
from cqs.report.blocks import Column, Table

LINE_POINTS = 340  # the article class has 345
CHARACTER_POINTS, GAP_POINTS = 4.7, 6  # at footnote size, erring wide
NAME_CHARACTERS, TEXT_CHARACTERS = 18, 26  # past these, a cell wraps
MAX_NAMES = 2

_LATEX = str.maketrans(
    {symbol: f"\\{symbol}" for symbol in "&%$#_{}"}
    # After a row's `\\`, a bare [ or * would be read as its argument.
    | {symbol: f"{{{symbol}}}" for symbol in "[]*"}
    | {symbol: f"${symbol}$" for symbol in "<>|"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"−": "$-$", "±": r"$\pm$", "×": r"$\times$", "≥": r"$\geq$", "≤": r"$\leq$"}
)


def latex_text(text: str) -> str:
    return wording.one_line(text).translate(_LATEX)


def as_latex(table: Table) -> str:
    """For `\\input`, so that the paper sets its own float and caption.

    A wide table becomes several, one under another, each with the rows' names.
    """
    comments = (table.title, *table.notes, "Needs the booktabs package.")
    lines = [f"% {latex_text(comment)}" for comment in comments]
    lines.append(rf"{{\footnotesize\setlength{{\tabcolsep}}{{{GAP_POINTS / 2:g}pt}}")
    rows = table.shown()
    names = max(1, len([*takewhile(lambda c: c.is_text, table.columns[:MAX_NAMES])]))
    widths = [
        _characters(column, [row[at] for row in rows], at < names)
        for at, column in enumerate(table.columns)
    ]
    parts = [
        "\n".join(_tabular(table, rows, {at: widths[at] for at in part}))
        for part in _fitting(widths, names)
    ]
    return "\n".join([*lines, "\n\\par\\medskip\n".join(parts), r"\par}"]) + "\n"


def _characters(column: Column, cells: list[str], is_name: bool) -> int:
    longest = max(map(len, [*cells, *column.heading.split()]))
    if column.is_text:
        return min(longest, NAME_CHARACTERS if is_name else TEXT_CHARACTERS)
    return min(max(longest, min(len(column.heading), 8)), TEXT_CHARACTERS)


def _fitting(widths: list[int], names: int) -> Iterator[list[int]]:
    part = [*range(names)]
    for at in range(names, len(widths)):
        points = sum(widths[own] * CHARACTER_POINTS + GAP_POINTS for own in (*part, at))
        if points > LINE_POINTS and len(part) > names:
            yield part
            part = [*range(names)]
        part.append(at)
    yield part


def _tabular(table: Table, rows: list[list[str]], widths: dict[int, int]) -> Iterator[str]:
    def line(cells: Iterable[str]) -> str:
        return " & ".join(cells) + r" \\"

    def cell(text: str, at: int) -> str:
        if not table.columns[at].is_text:
            return latex_text(text)
        # A long word, such as a model's id, may break anywhere.
        pieces = re.split(r"(?<=\S{10})(?=\S{3})", wording.one_line(text))
        return r"\raggedright " + r"\allowbreak{}".join(p.translate(_LATEX) for p in pieces)

    def heading(at: int) -> str:
        stacked = textwrap.wrap(wording.one_line(table.columns[at].heading), widths[at])
        side = "l" if table.columns[at].is_text else "r"
        return rf"\shortstack[{side}]{{" + r"\\ ".join(map(latex_text, stacked)) + "}"

    # What the line has left goes to a last column of text.
    spare = LINE_POINTS - sum(width * CHARACTER_POINTS + GAP_POINTS for width in widths.values())
    if table.columns[last := max(widths)].is_text and widths[last] == TEXT_CHARACTERS:
        widths[last] += max(0, int(spare / CHARACTER_POINTS))
    layout = (
        f"p{{{width * CHARACTER_POINTS:.0f}pt}}" if table.columns[at].is_text else "r"
        for at, width in widths.items()
    )
    yield rf"\noindent\begin{{tabular}}{{@{{}}{''.join(layout)}@{{}}}}"
    if table.mark:
        mark = rf"\makebox[0pt][l]{{\parbox{{\linewidth}}{{\textbf{{{latex_text(table.mark)}}}}}}}"
        yield line([rf"\multicolumn{{{len(widths)}}}{{@{{}}l}}{{{mark}}}"])
    yield from (r"\toprule", line(map(heading, widths)), r"\midrule")
    # `\raggedright` redefines `\\`.
    yield from (
        " & ".join(cell(row[at], at) for at in widths) + r" \tabularnewline" for row in rows
    )
    yield from (r"\bottomrule", r"\end{tabular}")
