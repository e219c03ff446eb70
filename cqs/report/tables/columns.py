"""Columns and notes that several tables share."""

from typing import Any

from cqs.analysis.results import Analysis, Effect
from cqs.report import wording
from cqs.report.blocks import Column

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


def effect_cells(effect: Effect) -> tuple[Any, ...]:
    return effect.n, effect.delta, effect.ci, effect.p, effect.p_adjusted


def condition_columns(analysis: Analysis) -> list[Column]:
    return [Column(wording.condition(name), wording.number) for name in analysis.design.conditions]


def why_undefined(analysis: Analysis, *keys: str) -> list[str]:
    """A note for each reason that a figure at or under these keys of analysis.json is null."""
    prefixes = tuple(f"{key}." for key in keys)
    reasons = (why for path, why in analysis.undefined.items() if f"{path}.".startswith(prefixes))
    return [f"{wording.UNDEFINED}: {reason}" for reason in dict.fromkeys(reasons)]
