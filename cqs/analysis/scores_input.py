"""Other people's scores: any file shaped like `scores.csv`, as a spreadsheet saves it."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple, NoReturn

from cqs.analysis.design import build_design
from cqs.analysis.parts import ALL, Design
from cqs.analysis.score_table import (
    DIFFICULTY,
    DRAW_COLUMNS,
    KEY_COLUMNS,
    POSITIONS,
    QueryLabels,
    ScoreRow,
    ScoreTable,
)
from cqs.errors import InputError
from cqs.files.table_input import Row, Spreadsheet, read_table
from cqs.files.text import nearest
from cqs.files.writing import inert_cell
from cqs.study.battery import label_of, refuse_mistyped_normal, stratum_of
from cqs.study.contrasts import Contrast, Roles
from cqs.study.design import Criteria
from cqs.types import SUBJECT, JudgmentId

GATE = "D6"
LARGEST_SCORE = 1_000_000
MAX_COMPARISONS = 45  # every pair of ten conditions, as in a study
MAX_DIMENSIONS = 50
MAX_CELLS = 5_000_000  # queries x comparisons x judges x dimensions

_VERSUS = re.compile(r"[\s_-]vs\.?[\s_-]")
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_SUMMARIES = {"total", "sum", "average", "avg", "mean", "composite"}


class ScoresFile(NamedTuple):
    table: ScoreTable
    ignored_columns: list[str]  # they hold no number, such as notes


def read_scores(path: Path, scale: tuple[float, float], margin: float) -> ScoresFile:
    low, high = scale
    if not -LARGEST_SCORE <= low < high <= LARGEST_SCORE:
        raise InputError(
            f"--scale {low:g} {high:g}: give the lowest score and then the highest, such as "
            f"--scale 1 5. Neither may be past {LARGEST_SCORE:,} in size."
        )
    if not 0 < margin < math.inf:
        raise InputError(f"--margin {margin:g}: give a number over 0, in composite points.")
    table = read_table(path, KEY_COLUMNS, optional=(*DRAW_COLUMNS, DIFFICULTY))
    if not table.rows:
        raise InputError(f"{path} has no row under its header. Add a row per scored answer.")
    dimensions, ignored = _dimension_columns(path, table)
    _refuse_summaries(path, table, list(dimensions))
    reader = _RowReader(path, table.rows, dimensions, scale)
    rows = [reader.read(row) for row in table.rows]
    _refuse_mistyped_comparison(reader, {row.condition for row in rows})
    design = _design(reader, rows, margin)
    cells = len(reader.labels) * len(design.comparisons) * len(design.judges) * len(dimensions)
    if cells > MAX_CELLS:
        raise InputError(
            f"{path}: queries x comparisons x judges x dimensions is {cells:,}, past the limit "
            f"of {MAX_CELLS:,}. Split the file."
        )
    return ScoresFile(ScoreTable.of(design, reader.labels, rows), ignored)


def _dimension_columns(path: Path, table: Spreadsheet) -> tuple[dict[str, str], list[str]]:
    """Every further column that holds a number is a dimension; D1, D2... always are."""
    dimensions, ignored = {}, []
    for column, heading in table.headings.items():
        if column in (*KEY_COLUMNS, *DRAW_COLUMNS, DIFFICULTY):
            continue
        if re.fullmatch(r"d\d+", column):
            dimensions[column] = column.upper()
        elif any(cell_number(row.cells[column]) is not None for row in table.rows):
            dimensions[column] = cell_text(heading)
        else:
            ignored.append(heading)
    if not 1 <= len(dimensions) <= MAX_DIMENSIONS:
        raise InputError(
            f"{path} has {len(dimensions)} columns of scores. Give it one per dimension, such "
            f"as D1, and at most {MAX_DIMENSIONS}."
        )
    if all(re.fullmatch(r"D\d+", name) for name in dimensions.values()):
        dimensions = dict(sorted(dimensions.items(), key=lambda item: (len(item[1]), item[1])))
    return dimensions, ignored


def _refuse_summaries(path: Path, table: Spreadsheet, columns: list[str]) -> None:
    """The composite would count the same scores twice."""
    for index, column in enumerate(columns):
        if re.fullmatch(r"d\d+", column) or len(columns) == 1:
            continue
        before, after = columns[:index], columns[index + 1 :]
        is_named_so = column.removesuffix("_score") in _SUMMARIES
        if is_named_so or any(
            _sums_up(table.rows, column, parts, divisor)
            for parts in (before, after, before + after)
            for divisor in (1, len(parts))
        ):
            raise InputError(
                f"{path}: the column '{table.headings[column]}' looks like the sum or mean of "
                "others, and would be added to them as a dimension. Delete it or, if it is a "
                "dimension, give it a name such as D7."
            )


def _sums_up(rows: list[Row], column: str, parts: list[str], divisor: int) -> bool:
    parts_differ = False  # where all agree, any of them is the mean of the rest
    for row in rows:
        own = cell_number(cell := row.cells[column])
        scores = [s for part in parts if (s := cell_number(row.cells[part])) is not None]
        decimals = len(cell.replace(",", ".").partition(".")[2])
        rounding = 0.5 * 10**-decimals if decimals else 0
        if own is None or abs(sum(scores) / max(divisor, 1) - own) > rounding + 1e-9:
            return False
        parts_differ |= len(set(scores)) > 1
    return parts_differ


def cell_text(cell: str) -> str:
    """Without the apostrophe that keeps our own files' cells from being formulas."""
    bare = cell[1:] if inert_cell(cell[1:]) == cell else cell
    return " ".join(unicodedata.normalize("NFKC", bare).split())


def cell_number(cell: str) -> float | None:
    cell = cell.replace("−", "-")
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def _spellings(cells: Iterable[str]) -> dict[str, str]:
    """Names that differ only in letter case are one name, spelled as it most often is."""
    counts = Counter(map(cell_text, cells))
    return {name.casefold(): name for name in sorted(counts, key=lambda n: (counts[n], n))}


class _RowReader:
    """Reads row after row, and refuses one that contradicts an earlier one."""

    def __init__(
        self, path: Path, rows: list[Row], dimensions: dict[str, str], scale: tuple[float, float]
    ) -> None:
        self.path, self.dimensions, self.scale = path, dimensions, scale
        self.labels: dict[str, QueryLabels] = {}
        self.comparisons: dict[Contrast, str] = {}  # with where each first stands
        self._queries = _spellings(row.cells["query_id"] for row in rows)
        self._judges = _spellings(row.cells["judge"] for row in rows)
        self._names: dict[tuple[str, str], tuple[str, str]] = {}  # as first spelled, and where
        self._places: dict[tuple[object, ...], str] = {}

    def refuse(self, where: str, problem: str) -> NoReturn:
        raise InputError(f"{self.path}, {where}: {problem}")

    def read(self, row: Row) -> ScoreRow:
        where = row.where
        cells = {column: cell_text(row.cells[column]).casefold() for column in KEY_COLUMNS}
        if empty := [column for column, cell in cells.items() if not cell]:
            self.refuse(where, f"{empty[0]} is empty. Fill it in, or delete the row.")
        if cells["judge"] == ALL:
            self.refuse(where, f"a judge cannot be named '{ALL}'. Rename it, or delete the row.")
        position, condition = cells["position"].upper(), cells["condition"]
        if position not in POSITIONS:
            self.refuse(where, f"the position is {row.cells['position']!r}. Make it A or B.")
        number, repeat = self._count(row, "pass"), self._count(row, "repeat")
        if not (subject := cell_text(row.cells.get("subject", SUBJECT)).casefold()):
            self.refuse(where, "subject is empty. Fill it in, or delete the row.")
        comparison = self._comparison(where, cells["comparison"], condition)
        query, judge = self._queries[cells["query_id"]], self._judges[cells["judge"]]
        for column, name in (("query_id", query), ("judge", judge), ("subject", subject)):
            self._refuse_stray_mark(where, column, name)
        self._label(row, query, label_of(cells["category"]))
        judgment = JudgmentId(query, comparison.name, judge, number, subject, repeat)
        if first := self._seen(where, *judgment, "condition", condition):
            self.refuse(
                where,
                f"a duplicate of {first}: the same query, comparison, judge, pass and "
                "condition. Delete one, or give each showing its own pass number.",
            )
        if first := self._seen(where, *judgment, "position", position):
            self.refuse(
                where,
                f"{first} puts this judgment's other answer in position {position} too. "
                "Make one A and the other B.",
            )
        scores = tuple(self._score(row, column) for column in self.dimensions)
        return ScoreRow(judgment, position, condition, scores)

    def _refuse_stray_mark(self, where: str, column: str, name: str) -> None:
        """It would make two of one judge, query or subject."""
        key = column, name.casefold().rstrip(" .,;:")
        first, place = self._names.setdefault(key, (name, where))
        if first != name:
            self.refuse(
                where,
                f"the {column} is {name!r}, but {first!r} on {place}. Spell them alike or, if "
                "they are two, less alike.",
            )

    def _count(self, row: Row, column: str) -> int:
        cell = row.cells.get(column, "1")
        number = cell_number(cell_text(cell))
        if number is None or number < 1 or not number.is_integer():
            plural = "passes" if column == "pass" else "repeats"
            self.refuse(row.where, f"the {column} is {cell!r}. Count {plural} 1, 2, 3...")
        return int(number)

    def _seen(self, where: str, *key: object) -> str | None:
        first = self._places.setdefault(key, where)
        return first if first != where else None

    def _comparison(self, where: str, cell: str, condition: str) -> Contrast:
        names = [name.strip() for name in _VERSUS.split(cell)]
        if len(names) != 2 or not all(names) or names[0] == names[1]:
            self.refuse(where, f"the comparison is {cell!r}. Name two conditions, as in x_vs_y.")
        comparison = Contrast.of(*names)
        if condition not in comparison.sides:
            self.refuse(
                where, f"the condition {condition!r} is not in {comparison.name}. Correct one."
            )
        self.comparisons.setdefault(comparison, where)
        if len(self.comparisons) > MAX_COMPARISONS:
            self.refuse(where, f"past the limit of {MAX_COMPARISONS} comparisons. Split the file.")
        return comparison

    def _label(self, row: Row, query: str, category: str) -> None:
        difficulty = label_of(cell_text(row.cells.get(DIFFICULTY, ""))) or None
        own = QueryLabels(query, category, difficulty, stratum_of(category))
        if not (first_place := self._seen(row.where, query)):
            refuse_mistyped_normal(category, f"{self.path}, {row.where}")
        if (first := self.labels.setdefault(query, own)) != own:
            column = "category" if first.category != category else DIFFICULTY
            self.refuse(
                row.where,
                f"the {column} of {query} is not the one on {first_place}. Make them agree.",
            )

    def _score(self, row: Row, column: str) -> float:
        cell, name, (low, high) = row.cells[column], self.dimensions[column], self.scale
        score = cell_number(cell)
        if score is None:
            found = f"{cell[:40]!r}, not a number" if cell else "empty"
            self.refuse(row.where, f"{name} is {found}. Give it a score, or delete the row.")
        if not low <= score <= high:
            self.refuse(
                row.where,
                f"{name} is {cell}, out of the range {low:g} to {high:g}. Correct it, set "
                "--scale LO HI, or delete the column if it is no dimension.",
            )
        if _THOUSANDS.fullmatch(cell) and low <= score * 1000 <= high:
            self.refuse(row.where, f"{name} is {cell}: a decimal, or thousands? Write no comma.")
        return score


def _refuse_mistyped_comparison(reader: _RowReader, scored: set[str]) -> None:
    """It would add a condition and a comparison, and so change every adjusted p."""
    if len(reader.comparisons) == 1:
        return
    for comparison, where in reader.comparisons.items():
        for name in comparison.sides - scored:
            reader.refuse(where, f"no row scores the condition {name!r}. {nearest(name, scored)}")


def _design(reader: _RowReader, rows: list[ScoreRow], margin: float) -> Design:
    conditions = _order_of_conditions(reader)
    pairs = sorted(reader.comparisons, key=lambda p: (conditions.index(p.y), conditions.index(p.x)))
    dimensions = list(reader.dimensions.values())
    return build_design(
        pairs,
        Roles().filled_in(conditions, retrieving=["rag"]),
        None,
        dimensions,
        reader.scale,
        source="scores",
        conditions=conditions,
        judges=sorted({row.judgment.judge for row in rows}),
        gate=GATE if GATE in dimensions else None,
        passes=len({row.judgment.pass_number for row in rows}),
        thresholds=Criteria(margin=margin),
        subjects=list(dict.fromkeys(row.judgment.subject for row in rows)),
        repeats=len({row.judgment.repeat for row in rows}),
        rotates=_rotates(rows),
    )


def _rotates(rows: list[ScoreRow]) -> bool:
    """Every judge has pairs to itself, which an unfinished panel would not give."""
    panels: dict[JudgmentId, set[str]] = defaultdict(set)
    for row in rows:
        panels[row.judgment._replace(judge="", pass_number=0)].add(row.judgment.judge)
    judges, alone = set().union(*panels.values()), [p for p in panels.values() if len(p) == 1]
    return len(judges) > 1 and set().union(*alone) == judges and 2 * len(alone) > len(panels)


def _order_of_conditions(reader: _RowReader) -> list[str]:
    """In x_vs_y, x is the later condition. What the names leave open goes by the alphabet."""
    sorter: TopologicalSorter[str] = TopologicalSorter()
    for x, y in sorted((pair.x, pair.y) for pair in reader.comparisons):
        sorter.add(x, y)
    try:
        return list(sorter.static_order())
    except CycleError as error:
        cycle = error.args[1]
        pairs = sorted(map(Contrast.of, cycle[1:], cycle), key=list(reader.comparisons).index)
        others = " and ".join(f"{p.name} ({reader.comparisons[p]})" for p in pairs[:-1])
        reader.refuse(
            reader.comparisons[pairs[-1]],
            f"{pairs[-1].name} contradicts {others}. Put the conditions in one order, and name "
            "the later one first in every comparison.",
        )
