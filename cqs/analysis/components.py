"""The variances that a pilot run shows, for the planner."""

from typing import NamedTuple

from cqs.analysis.accuracy import mark_differences
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import ScoreTable
from cqs.analysis.stats.planning import Components

MIN_DF = 4  # a variance from fewer degrees of freedom is worse than an assumed one
# A component, the groups within which it varies, and the fixed effects that balance cancels.
_LEVELS: list[tuple[str, list[str], list[str]]] = [
    ("e", ["query", "repeat", "judge"], ["judge", "position"]),
    ("u", ["query", "repeat"], ["judge"]),
    ("g", ["query"], []),
    ("w", ["comparison"], []),
]


class Measured(NamedTuple):
    components: Components
    queries: int
    lumped: list[list[str]]  # measured only as a sum, and split in the assumed proportions
    assumed: list[str]


def measure_components(table: ScoreTable, comparison: str) -> Measured:
    """By moments, from the passes up: each level's variance, less what those below add to it."""
    own = table.judgment_differences(comparison)
    rows = own.rename("value").reset_index()
    usual = Components()._asdict()
    found: dict[str, float] = {}
    lumped: list[list[str]] = []
    pending: list[str] = []
    for name, keys, fixed in _LEVELS:
        pending.append(name)
        rows[name] = 1.0  # a component's column is how much of it each row's variance has
        groups = rows.groupby(keys)
        rest, df = rows["value"] - groups["value"].transform("mean"), len(rows) - groups.ngroups
        weights = 1 - 1 / groups["value"].transform("size")
        rest = rest[weights > 0]
        if fixed and df:
            cells = rest.groupby([rows[key][weights > 0] for key in fixed])
            rest = rest - cells.transform("mean")
            df -= cells.ngroups - (rows["judge"].nunique() if name == "e" else 1)
        parts = [*found, *pending]
        if df >= MIN_DF:
            share = {part: float((rows[part] * weights).sum() / weights.sum()) for part in parts}
            left = float((rest**2).sum() / df) - sum(found[p] * share[p] for p in found)
            scale = max(left, 0) / sum(usual[part] * share[part] for part in pending)
            found |= {part: usual[part] * scale for part in pending}
            lumped += [pending[::-1]] * (len(pending) > 1)
            pending = []
        means = groups[parts].mean().div(groups.size(), axis=0)
        rows = means.assign(value=groups["value"].mean()).reset_index()
        rows["comparison"] = comparison
    if not round(sum(found.values()), 9):  # no variance at all would promise certainty
        found, lumped, pending = {}, [], list(usual)[::-1]
    return Measured(Components(**found), len(own.index.unique("query")), lumped, pending[::-1])


def measure_discordance(records: RunRecords, comparison: str) -> tuple[float, int]:
    """The share of keyed pairs with just one right answer, and the number of their queries."""
    gaps = mark_differences(records)[comparison].dropna().abs()
    return float(gaps.mean()), len(gaps.index.unique("query"))
