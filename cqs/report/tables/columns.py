"""Columns and notes that several tables share."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from cqs.analysis import wording
from cqs.analysis.accuracy import AccuracyPair
from cqs.analysis.parts import Effect
from cqs.analysis.results import Analysis
from cqs.report.blocks import Column

T = TypeVar("T")

_SENTENCE_END = re.compile(r"(?<=\.) ")

COMPARISON = Column("Comparison")
CONDITION = Column("Condition")
DIMENSION = Column("Dimension")
JUDGE = Column("Judge")
QUERIES = Column("Queries", wording.count)
INTERVAL = Column("95% CI", wording.interval)
EFFECT = (
    QUERIES,
    Column("Difference", wording.signed),
    INTERVAL,
    Column("p", wording.p_value),
    Column("Adjusted p", wording.p_value),
)
EFFECT_SIZES = (Column("d", wording.signed), Column("Rank-biserial", wording.signed))


def difference_columns(is_share: bool) -> tuple[Column, Column]:
    if is_share:
        return Column("Difference", wording.gap), Column("95% CI", wording.gap_interval)
    return Column("Difference", wording.signed), INTERVAL


def look_note(analysis: Analysis) -> list[str]:
    note = "The intervals and tests here are not corrected for looking again, and decide nothing."
    return [note] * (analysis.design.look > 1)


def effect_cells(effect: Effect | AccuracyPair) -> tuple[Any, ...]:
    return effect.n, effect.delta, effect.ci, effect.p, effect.p_adjusted


def labelled(analysis: Analysis, by_comparison: Mapping[str, T]) -> list[tuple[str, T]]:
    """Each comparison's label and its figures, in the report's order."""
    return [(label, by_comparison[name]) for name, label in wording.comparisons(analysis).items()]


def condition_columns(analysis: Analysis) -> list[Column]:
    return [Column(wording.condition(name), wording.number) for name in analysis.design.conditions]


def reasons(analysis: Analysis, *keys: str) -> str:
    """Why figures at or under these keys of analysis.json are null, each sentence once."""
    prefixes = tuple(f"{key}." for key in keys)
    found = (why for path, why in analysis.undefined.items() if f"{path}.".startswith(prefixes))
    return " ".join(dict.fromkeys(part for why in found for part in _SENTENCE_END.split(why)))


def why_undefined(analysis: Analysis, *keys: str) -> list[str]:
    """Those reasons as a table's note, if there are any."""
    text = reasons(analysis, *keys)
    return [f"{wording.UNDEFINED}: {text}"] if text else []


def dimension_key(analysis: Analysis) -> list[str]:
    named = [f"{d} is {name}" for d, name in analysis.design.dimension_names.items()]
    return [f"{'; '.join(named)}."] * bool(named)
