"""The user's own experts against the panel, and the effects by their scores alone."""

import pandas as pd

from cqs.analysis.effects import column_means, comparison_effects, paired
from cqs.analysis.panel import agreement_of
from cqs.analysis.parts import Calibration
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import average, composite, grid
from cqs.calibration.ratings import current_ratings
from cqs.errors import InputError


def calibration(records: RunRecords) -> Calibration | None:
    table = records.table.where(records.table.level("repeat") == 1)  # which the experts read
    design, given = table.design, _ratings(records)
    if given.empty:
        return None
    means = average(given, "judge")
    composites = grid(composite(means), means.index.unique("query"), design.conditions)
    medians = {
        "experts": given.groupby(level=means.index.names).median(),
        "panel": table.answer_medians().reindex(means.index),
    }
    gaps = means - table.answer_scores.reindex(means.index)

    def ratings_of(dimension: str) -> pd.Series:
        both = gaps[dimension].notna()
        return pd.concat({n: own[dimension][both] for n, own in medians.items()}, names=["judge"])

    return Calibration(
        raters=sorted(given.index.unique("judge")),
        answers=len(means),
        agreement={d: agreement_of(ratings_of(d), f"experts {d}") for d in design.dimensions},
        expert_less_panel=column_means(gaps),
        means=column_means(composites),
        effects=comparison_effects(design, paired(design, composites)),
    )


def _ratings(records: RunRecords) -> pd.DataFrame:
    """By rater, query and condition. A dimension that a rater left empty is NaN."""
    design, (low, high) = records.table.design, records.table.design.scale
    given: dict[tuple[str, str, str], dict[str, int]] = {}
    for r in current_ratings(records.state):
        key = r.rater, r.query_id, r.condition
        fits = all(d in design.dimensions and low <= s <= high for d, s in r.scores.items())
        if key in given or not (fits and key[1] in records.labels and key[2] in design.conditions):
            raise InputError(
                f"{records.state.run.path}: the rating by {key[0]} of {key[1]} under {key[2]} is "
                "there twice, or does not fit the study. Run `cqs calibrate import` again."
            )
        given[key] = r.scores
    index = pd.MultiIndex.from_tuples(list(given), names=["judge", "query", "condition"])
    return pd.DataFrame(list(given.values()), index, design.dimensions, dtype=float)
