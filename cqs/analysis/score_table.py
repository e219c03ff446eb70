"""Every score of a study in one table, and the averaging that makes the query the unit."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from cqs.analysis.parts import Design
from cqs.analysis.stats.arrays import Floats, Ints, group_ids
from cqs.files.writing import inert_cell
from cqs.runs.records import Position
from cqs.types import JudgmentId

POSITIONS: tuple[Position, Position] = ("A", "B")
KEY_COLUMNS = ("query_id", "category", "comparison", "judge", "pass", "position", "condition")
DIFFICULTY = "difficulty"
LEVELS = ["query", "comparison", "judge", "pass", "subject", "repeat", "position", "condition"]
PAIR = ["query", "comparison", "subject", "repeat"]
DRAW_COLUMNS = ("subject", "repeat")  # each is in a file only if there are several


class QueryLabels(NamedTuple):
    id: str
    category: str
    difficulty: str | None
    stratum: str


class ScoreRow(NamedTuple):
    """What one judgment gave one of its two answers."""

    judgment: JudgmentId
    position: str
    condition: str
    scores: Sequence[float]  # in the order of the design's dimensions


def groups_without(values: pd.Series | pd.DataFrame, *levels: str) -> Ints:
    """A number for each row, shared by those that differ only in these levels.

    Grouping by it is several times quicker than by all the other levels.
    """
    named = zip(values.index.names, values.index.codes, strict=True)
    return group_ids(*(codes for name, codes in named if name not in levels))


def average(scores: Any, over: str) -> Any:
    """Of a frame or a series, over one level of its index."""
    groups = groups_without(scores, over)
    first_rows = np.unique(groups, return_index=True)[1]
    return scores.groupby(groups).mean().set_axis(scores.index[first_rows].droplevel(over))


def composite(scores: pd.DataFrame) -> pd.Series:
    return scores.sum(axis=1, skipna=False)


def grid(values: pd.Series, rows: Sequence[str], columns: Sequence[str]) -> pd.DataFrame:
    """A series with two levels as a table of these rows and columns, NaN where it has none."""
    return values.unstack().reindex(index=rows, columns=columns).astype(float)


class ScoreTable:
    """A row for each answer in each judgment, indexed by `LEVELS`, and a column per dimension."""

    def __init__(self, design: Design, queries: list[QueryLabels], scores: pd.DataFrame) -> None:
        self.design, self.queries, self.scores = design, queries, scores
        self.ids = [query.id for query in queries]
        self._of_judge: dict[str, ScoreTable] = {}

    @classmethod
    def of(
        cls, design: Design, labels: Mapping[str, QueryLabels], rows: Iterable[ScoreRow]
    ) -> "ScoreTable":
        """Sorted, so that no figure depends on the order of the rows."""
        ordered = sorted(rows)
        keys = [(*row.judgment, row.position, row.condition) for row in ordered]
        index = pd.MultiIndex.from_tuples(keys, names=LEVELS)
        scores = pd.DataFrame(
            [row.scores for row in ordered], index, design.dimensions, dtype=float
        )
        return cls(design, [labels[query] for query in index.unique("query")], scores)

    def level(self, name: str) -> pd.Index:
        return self.scores.index.get_level_values(name)

    def where(self, is_kept: Any) -> "ScoreTable":
        return ScoreTable(self.design, self.queries, self.scores[is_kept])

    def for_subject(self, name: str) -> "ScoreTable":
        design = self.design.model_copy(update={"subjects": [name]})
        return ScoreTable(design, self.queries, self.scores[self.level("subject") == name])

    def of_first(self, values: Any) -> Any:
        """The first subject's part of a frame or a series."""
        is_own = values.index.get_level_values("subject") == self.design.subjects[0]
        return values[is_own].droplevel("subject")

    @cached_property
    def shared(self) -> "ScoreTable":
        """In a rotation, the pairs that several judges scored. Only there can they be compared."""
        if not self.design.rotates:
            return self
        pairs = pd.Series(self.level("judge"), self.scores.index).groupby(level=PAIR)
        return self.where(pairs.transform("nunique").to_numpy() > 1)

    def rows(self) -> Iterable[ScoreRow]:
        for (*key, position, condition), *scores in self.scores.itertuples():
            yield ScoreRow(JudgmentId(*key), position, condition, scores)

    @cached_property
    def primary(self) -> "ScoreTable":
        """Without the contrasts that were added after the freeze."""
        late = self.design.exploratory
        return self.where(~self.level("comparison").isin(late)) if late else self

    @cached_property
    def by_position(self) -> pd.DataFrame:
        return average(self.scores, "pass")

    @cached_property
    def by_comparison(self) -> pd.DataFrame:
        return average(self.by_position, "position")

    @cached_property
    def by_judge(self) -> pd.DataFrame:
        """Of each answer. An exploratory contrast counts only for a condition that it added."""
        scores, design = self.by_comparison, self.design
        is_late = scores.index.get_level_values("comparison").isin(design.exploratory)
        is_frozen = scores.index.get_level_values("condition").isin(design.frozen_conditions)
        return average(scores[~(is_late & is_frozen)], "comparison")

    @cached_property
    def judges_composites(self) -> pd.DataFrame:
        """A row for each answer, and a column for each judge."""
        return composite(self.by_judge).unstack("judge").reindex(columns=self.design.judges)

    @cached_property
    def answer_scores(self) -> pd.DataFrame:
        """By query and condition, with all comparisons pooled."""
        return self.of_first(average(average(self.by_judge, "judge"), "repeat"))

    @cached_property
    def pair_scores(self) -> pd.DataFrame:
        """By query, comparison and condition, from that comparison's own judgments."""
        return self.of_first(average(average(self.by_comparison, "judge"), "repeat"))

    def answer_medians(self) -> pd.DataFrame:
        """Of all of an answer's scores at once, with no levels."""
        return self.of_first(self.scores).groupby(level=["query", "condition"]).median()

    def by_condition(self, values: pd.Series) -> pd.DataFrame:
        return grid(values, self.ids, self.design.conditions)

    @cached_property
    def _leads(self) -> Floats:
        """x minus y, by query, comparison and dimension. The last of those is the composite."""
        scores, names = self.pair_scores, list(self.design.comparisons)
        index, on_x = scores.index, self.is_x(scores.index)
        rows = pd.Index(self.ids).get_indexer(index.get_level_values("query"))
        columns = pd.Index(names).get_indexer(index.get_level_values("comparison"))
        sides = np.full((2, len(self.ids), len(names), scores.shape[1] + 1), np.nan)
        sides[on_x.astype(int), rows, columns] = np.column_stack([scores, composite(scores)])
        leads: Floats = sides[1] - sides[0]
        return leads

    def differences(self, dimension: str | None = None) -> pd.DataFrame:
        """x minus y, by query and comparison. By default of the composite."""
        at = self.design.dimensions.index(dimension) if dimension else -1
        names = pd.Index(list(self.design.comparisons), name="comparison")
        return pd.DataFrame(self._leads[..., at], pd.Index(self.ids, name="query"), names)

    def of_judge(self, name: str) -> "ScoreTable":
        """Kept, with its averages, since several figures rest on each."""
        if name not in self._of_judge:
            self._of_judge[name] = self.where(self.level("judge") == name)
        return self._of_judge[name]

    def is_x(self, index: pd.MultiIndex) -> Any:
        x_of = {name: x for name, (x, _) in self.design.comparisons.items()}
        return index.get_level_values("comparison").map(x_of) == index.get_level_values("condition")

    def by_order(self, scores: pd.DataFrame) -> pd.Series:
        """x minus y where both were scored, with x's position in place of each answer's."""
        on_x = self.is_x(scores.index)
        keys = scores.index.to_frame(index=False).drop(columns="condition")
        keys["position"] = (keys["position"] == "A") == on_x
        signed = pd.Series(composite(scores).to_numpy() * (2 * on_x - 1))
        return signed.groupby([keys[name] for name in keys]).sum(min_count=2).dropna()

    def judgment_differences(self, comparison: str) -> pd.Series:
        """x minus y in each judgment of the first subject's answers."""
        is_own = self.level("subject") == self.design.subjects[0]
        return self.by_order(self.scores[is_own & (self.level("comparison") == comparison)])

    @property
    def active_judges(self) -> list[str]:
        return [name for name in self.design.judges if name in self.scores.index.unique("judge")]

    def to_csv(self) -> str:
        # A run keeps its difficulties in its manifest. A file of scores has only this column.
        with_difficulty = self.design.source == "scores" and any(q.difficulty for q in self.queries)
        first = self.design.subjects[0]  # a file's first subject is the headline's
        rows = sorted(self.rows(), key=lambda row: row.judgment.subject != first)
        labels, text = {query.id: query for query in self.queries}, io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        several = (len(self.design.subjects) > 1, self.design.repeats > 1)
        last_heading = [DIFFICULTY] * with_difficulty + [*compress(DRAW_COLUMNS, several)]
        writer.writerow(map(inert_cell, [*KEY_COLUMNS, *self.design.dimensions, *last_heading]))
        for key, position, condition, scores in rows:
            query = labels[key.query]
            names = map(inert_cell, (query.id, query.category, key.comparison, key.judge))
            cells = (repr(float(score)).removesuffix(".0") for score in scores)
            last = [inert_cell(query.difficulty or "")] * with_difficulty
            last += compress((inert_cell(key.subject), str(key.repeat)), several)
            writer.writerow(
                [*names, key.pass_number, position, inert_cell(condition), *cells, *last]
            )
        return text.getvalue()
