"""Every score of a study as arrays, and the averaging that makes the query the unit."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cqs.analysis.results import Design, Roles
from cqs.analysis.stats.arrays import Floats, Ints, Mask, divide, group_ids, mean_over
from cqs.files.writing import inert_cell
from cqs.runs.records import Position
from cqs.study.battery import NORMAL

POSITIONS: tuple[Position, Position] = ("A", "B")
KEY_COLUMNS = ("query_id", "category", "comparison", "judge", "pass", "position", "condition")
DIFFICULTY = "difficulty"
COMPOSITE = -1  # on the axis of measures, after the dimensions


class QueryLabels(NamedTuple):
    id: str
    category: str
    difficulty: str | None
    stratum: str


class ScoreRow(NamedTuple):
    """What one judgment gave one of its two answers."""

    query_id: str
    comparison: str
    judge: str
    pass_number: int
    position: str
    condition: str
    scores: tuple[float, ...]  # in the order of the design's dimensions


class Sheet:
    """The rows in one fixed order, as parallel arrays of indexes, whatever order they came in.

    In the averages NaN means "not scored". A side is 0 for a comparison's x and 1 for its y,
    and a measure is a dimension or the composite.
    """

    def __init__(
        self, design: Design, labels: Mapping[str, QueryLabels], rows: Iterable[ScoreRow]
    ) -> None:
        self.design = design
        self.rows = sorted(rows)
        self.ids = sorted({row.query_id for row in self.rows})
        self.queries = [labels[query_id] for query_id in self.ids]
        self.is_normal: Mask = np.array([q.stratum == NORMAL for q in self.queries], dtype=bool)

        pairs = design.comparisons
        passes = sorted({row.pass_number for row in self.rows})
        self.query = _indexes((row.query_id for row in self.rows), self.ids)
        self.comparison = _indexes((row.comparison for row in self.rows), pairs)
        self.judge = _indexes((row.judge for row in self.rows), design.judges)
        self.pass_index = _indexes((row.pass_number for row in self.rows), passes)
        self.position = _indexes((row.position for row in self.rows), POSITIONS)
        self.condition = _indexes((row.condition for row in self.rows), design.conditions)
        self.side = np.array([pairs[r.comparison].index(r.condition) for r in self.rows], np.intp)
        scores = np.array([row.scores for row in self.rows], dtype=float)
        scores = scores.reshape(len(self.rows), len(design.dimensions))
        self.values: Floats = np.column_stack([scores, scores.sum(axis=1)])

    @cached_property
    def by_position(self) -> Floats:
        """Means over passes: [judge, query, comparison, side, position, measure]."""
        cell = (self.judge, self.query, self.comparison, self.side, self.position)
        shape = (len(self.design.judges), len(self.ids), len(self.design.comparisons), 2, 2)
        sums, counts = np.zeros((*shape, self.values.shape[1])), np.zeros((*shape, 1))
        np.add.at(sums, cell, self.values)
        np.add.at(counts, cell, 1)
        return divide(sums, counts)

    @cached_property
    def by_comparison(self) -> Floats:
        """Then over positions: [judge, query, comparison, side, measure]."""
        return mean_over(self.by_position, axis=4)

    @cached_property
    def by_judge(self) -> Floats:
        """Then over comparisons: [judge, query, condition, measure]."""
        shown = np.array(list(self.design.comparisons.values()))
        means = [mean_over(self.by_comparison[:, :, shown == c], 2) for c in self.design.conditions]
        return np.stack(means, axis=2)

    def answer_scores(self, judges: Sequence[int] | None = None) -> Floats:
        """Then over judges, by default all of them: [query, condition, measure]."""
        return _mean_of_judges(self.by_judge, judges)

    def answer_medians(self) -> Floats:
        """Of all of an answer's scores at once, with no levels: [query, condition, measure]."""
        medians = np.full(self.by_judge.shape[1:], np.nan)
        answers = group_ids(self.query, self.condition)
        for rows in np.split(np.argsort(answers), np.bincount(answers).cumsum())[:-1]:
            medians[self.query[rows[0]], self.condition[rows[0]]] = np.median(self.values[rows], 0)
        return medians

    def pair_scores(self, judges: Sequence[int] | None = None) -> Floats:
        """From each comparison's own judgments alone: [query, comparison, side, measure]."""
        return _mean_of_judges(self.by_comparison, judges)

    def differences(self, judges: Sequence[int] | None = None) -> Floats:
        """x less y: [query, comparison, measure]."""
        scores = self.pair_scores(judges)
        return scores[:, :, 0] - scores[:, :, 1]

    @property
    def active_judges(self) -> list[int]:
        return [int(judge) for judge in np.unique(self.judge)]

    def to_csv(self) -> str:
        # A run keeps its difficulties in its manifest. A file of scores has only this column.
        is_from_file = self.design.source == "scores"
        with_difficulty = is_from_file and any(query.difficulty for query in self.queries)
        labels = dict(zip(self.ids, self.queries, strict=True))
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        last_heading = [DIFFICULTY] if with_difficulty else []
        writer.writerow(map(inert_cell, [*KEY_COLUMNS, *self.design.dimensions, *last_heading]))
        for row in self.rows:
            query = labels[row.query_id]
            names = map(inert_cell, (query.id, query.category, row.comparison, row.judge))
            scores = (repr(float(score)).removesuffix(".0") for score in row.scores)
            last = [inert_cell(query.difficulty or "")] if with_difficulty else []
            shown = (row.pass_number, row.position, inert_cell(row.condition))
            writer.writerow([*names, *shown, *scores, *last])
        return text.getvalue()


def assign_roles(
    conditions: Sequence[str], comparisons: Iterable[str], retrieving: Iterable[str]
) -> Roles:
    """The last condition stands for pragmatics, the first for control, one between for RAG."""
    control, *between, treatment = conditions
    rag = next(iter([name for name in retrieving if name in between] or between), None)
    compared = {name: name for name in comparisons}
    return Roles(
        treatment=treatment,
        control=control,
        rag=rag,
        treatment_vs_control=compared.get(f"{treatment}_vs_{control}"),
        treatment_vs_rag=compared.get(f"{treatment}_vs_{rag}"),
    )


def _mean_of_judges(scores: Floats, judges: Sequence[int] | None) -> Floats:
    return mean_over(scores if judges is None else scores[list(judges)], axis=0)


def _indexes(values: Iterable[object], known: Iterable[object]) -> Ints:
    index = {value: number for number, value in enumerate(known)}
    return np.array([index[value] for value in values], dtype=np.intp)
