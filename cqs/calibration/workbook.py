"""The rating sheet as an Excel workbook."""

import io
import math
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from cqs.calibration.sheet import ID, SheetAnswer, header, instructions, rubric_rows
from cqs.files.table_input import MAX_MB, top_rows
from cqs.files.text import fold_name, read_bytes
from cqs.files.workbook_input import is_workbook, read_tabs
from cqs.study.design import Study
from cqs.study.rubric import Rubric

LINE_HEIGHT = 15  # points
MAX_LINES = 24  # Excel shows no row taller than 409 points, so a long answer takes several
ID_WIDTH, QUESTION_WIDTH, ANSWER_WIDTH, SCORE_WIDTH, NOTES_WIDTH = 13, 28, 85, 15, 30
RUBRIC_WIDTH = 34
ANSWER_COLUMN = 3

_HEADING_FILL = PatternFill("solid", fgColor="DDE5F0")
_ENTRY_FILL = PatternFill("solid", fgColor="FFF9E5")
_BOLD = Font("Calibri", sz=11, bold=True)
_LINE = Side("thin", color="999999")


def workbook(items: list[SheetAnswer], study: Study) -> bytes:
    book = Workbook()
    book.active.title = "Rubric"
    _fill_rubric(book.active, study)
    _fill_answers(book.create_sheet("Answers"), items, study.rubric)
    for sheet in book:
        sheet.sheet_view.showGridLines = False
        sheet.page_setup.orientation = "landscape"
        sheet.page_setup.fitToHeight = int(sheet is book.active)
        sheet.sheet_properties.pageSetUpPr.fitToPage = True
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def answer_tabs(path: Path) -> list[str]:
    """Hidden ones too. A rater may have copied the tab, and filled in the copy."""
    tabs = read_tabs(path, read_bytes(path, MAX_MB)) if is_workbook(path) else []
    return [
        tab.name
        for tab in tabs
        if any(fold_name(ID) in map(fold_name, cells) for _, cells in top_rows(tab))
    ]


def _fill_rubric(sheet: Worksheet, study: Study) -> None:
    table = rubric_rows(study.rubric)
    widths = [RUBRIC_WIDTH] * len(table[0])
    _set_widths(sheet, widths)
    notes = ["How to score the sheet Answers", *instructions(study), ""]
    for row, note in enumerate(notes, start=1):
        _write_row(sheet, row, [note], [sum(widths)])
        sheet.merge_cells(None, row, 1, row, len(widths))
    sheet["A1"].font = Font("Calibri", sz=13, bold=True)
    for row, texts in enumerate(table, start=len(notes) + 1):
        _write_row(sheet, row, texts, widths)
        sheet.cell(row, 1).font = _BOLD
        for cell in sheet[row]:
            cell.border = Border(bottom=_LINE, left=_LINE, right=_LINE)
    _style_heading(sheet, len(notes) + 1)


def _fill_answers(sheet: Worksheet, items: list[SheetAnswer], rubric: Rubric) -> None:
    scores = [SCORE_WIDTH] * len(rubric.ids)
    widths = [ID_WIDTH, QUESTION_WIDTH, ANSWER_WIDTH, *scores, NOTES_WIDTH]
    _set_widths(sheet, widths)
    _write_row(sheet, 1, ["", "", "", *(d.name for d in rubric.dimensions), ""], widths)
    _write_row(sheet, 2, header(rubric), widths)
    _style_heading(sheet, 1)
    _style_heading(sheet, 2)
    sheet.freeze_panes = "A3"
    sheet.print_title_rows = "1:2"
    row = 3
    for item in items:
        row += _write_item(sheet, row, item, widths)
    for column, dimension in enumerate(rubric.dimensions, start=ANSWER_COLUMN + 1):
        allowed = DataValidation(
            type="list",
            formula1='"{}"'.format(",".join(map(str, range(rubric.top_score + 1)))),
            allow_blank=True,
            showErrorMessage=True,
            error=f"Give a whole number from 0 to {rubric.top_score}, or leave the cell empty.",
            showInputMessage=True,
            prompt=textwrap.shorten(dimension.question, 255),  # Excel's limit
        )
        allowed.add("{0}3:{0}{1}".format(get_column_letter(column), row - 1))
        sheet.add_data_validation(allowed)


def _write_item(sheet: Worksheet, first: int, item: SheetAnswer, widths: list[int]) -> int:
    """Returns the number of rows that it takes."""
    opening, *rest = _screenfuls(item.answer)
    _write_row(sheet, first, [item.answer_id, item.question, opening], widths)
    for row, part in enumerate(rest, start=first + 1):
        _write_row(sheet, row, ["", "", part], widths)
    for column in range(1, len(widths) + 1):
        cell = sheet.cell(first, column)
        cell.border = Border(top=_LINE, right=_LINE)
        if column > ANSWER_COLUMN:
            cell.fill = _ENTRY_FILL
            cell.border = Border(top=_LINE, left=_LINE)
            cell.alignment = Alignment("left", "top", wrap_text=True)
        if rest and column != ANSWER_COLUMN:
            sheet.merge_cells(None, first, column, first + len(rest), column)
    return 1 + len(rest)


def _screenfuls(text: str) -> Iterator[str]:
    part: list[str] = []
    used = 0
    longest = ANSWER_WIDTH * (MAX_LINES - 2)
    for paragraph in text.splitlines():
        for piece in textwrap.wrap(paragraph, longest, drop_whitespace=False) or [""]:
            needed = _lines(piece, ANSWER_WIDTH)
            if part and used + needed > MAX_LINES:
                yield "\n".join(part)
                part, used = [], 0
            part.append(piece)
            used += needed
    yield "\n".join(part)


def _lines(text: str, width: int) -> int:
    return sum(max(1, math.ceil(len(line) / (width - 3))) for line in text.split("\n"))


def _write_row(sheet: Worksheet, row: int, texts: Sequence[str], widths: list[int]) -> None:
    for column, text in enumerate(texts, start=1):
        cell = sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub("", text) or None)
        cell.alignment = Alignment(vertical="top", wrap_text=True)
        if text:
            cell.data_type = "s"  # never a formula, even if it begins with "="
            cell.quotePrefix = text[0] in "=+-@"  # nor after a rater clicks into it
    lines = max(_lines(text, width) for text, width in zip(texts, widths, strict=False))
    sheet.row_dimensions[row].height = LINE_HEIGHT * (min(lines, MAX_LINES + 2) + 0.6)


def _style_heading(sheet: Worksheet, row: int) -> None:
    for cell in sheet[row]:
        cell.font = _BOLD
        cell.fill = _HEADING_FILL


def _set_widths(sheet: Worksheet, widths: list[int]) -> None:
    for column, width in enumerate(widths, start=1):
        sheet.column_dimensions[get_column_letter(column)].width = width
