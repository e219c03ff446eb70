"""Whether the longer answer wins, and what is left of each effect with length held equal."""

import numpy as np
import pandas as pd

from cqs.analysis.effects import PerQuery, column_means, paired
from cqs.analysis.parts import Length, LengthPair
from cqs.analysis.run_input import RunRecords
from cqs.analysis.stats.arrays import Floats, mean, settle_ties
from cqs.analysis.stats.ranks import sign_test
from cqs.analysis.stats.regression import MIN_CLUSTERS, Coefficient, clustered_fit

_NO_FIT = (
    f"Holding length equal needs {MIN_CLUSTERS} queries or more, with scores and lengths that vary."
)


def length_effects(records: RunRecords, data: PerQuery) -> Length:
    design, answers = records.table.design, records.table.of_first(records.answers)
    lengths = answers["shown_characters"].astype(float).fillna(answers["characters"].astype(float))
    characters = records.table.by_condition(lengths.groupby(level=["query", "condition"]).mean())
    doublings = paired(design, np.log2(characters.clip(lower=1)))
    slope, intercepts = _fit(data.differences.to_numpy(), doublings.to_numpy())
    return Length(
        mean_characters=column_means(characters),
        points_per_doubling=slope.estimate if slope else None,
        ci=slope.ci if slope else None,
        p=slope.p if slope else None,
        pairs={
            name: _pair(data.differences[name], doublings[name], intercepts.get(index))
            for index, name in enumerate(design.comparisons)
        },
        reason="" if slope and slope.ci else _NO_FIT,
    )


def _fit(
    differences: Floats, doublings: Floats
) -> tuple[Coefficient | None, dict[int, Coefficient]]:
    """difference = the comparison's own intercept + one slope x doublings of length."""
    usable = ~np.isnan(differences + doublings)
    usable &= usable.sum(axis=0) >= MIN_CLUSTERS
    queries, comparisons = np.nonzero(usable)
    fitted = np.unique(comparisons)
    columns = np.column_stack([doublings[usable], comparisons[:, None] == fitted])
    if (coefficients := clustered_fit(differences[usable], columns, queries)) is None:
        return None, {}
    return coefficients[0], dict(zip(fitted.tolist(), coefficients[1:], strict=True))


def _pair(differences: pd.Series, doublings: pd.Series, adjusted: Coefficient | None) -> LengthPair:
    together = settle_ties(differences) * doublings
    longer, shorter = int(np.sum(together > 0)), int(np.sum(together < 0))
    gaps = {
        "No query has answers that differ in both length and score.": longer + shorter,
        _NO_FIT: adjusted and adjusted.ci,
    }
    return LengthPair(
        longer_wins=longer,
        shorter_wins=shorter,
        longer_win_rate=longer / (longer + shorter) if longer + shorter else None,
        p_longer_wins=sign_test(longer, shorter),
        delta=mean(differences),
        adjusted_delta=adjusted.estimate if adjusted else None,
        adjusted_ci=adjusted.ci if adjusted else None,
        adjusted_p=adjusted.p if adjusted else None,
        reason=" ".join(why for why, figure in gaps.items() if not figure),
    )
