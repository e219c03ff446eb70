"""The tests of a study's effects. Each takes one difference per query, never a judgment."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd

from cqs.analysis.parts import Design, Effect, Equivalence, Friedman, Sequential, Stratum, Verdict
from cqs.analysis.score_table import ScoreTable, composite
from cqs.analysis.stats.arrays import Floats, mean, present, settle_ties
from cqs.analysis.stats.paired import (
    sample_sd,
    sequential_interval,
    t_interval,
    t_interval_of,
    tost,
)
from cqs.analysis.stats.planning import smallest_p
from cqs.analysis.stats.ranks import friedman, signed_rank
from cqs.study.battery import NORMAL

# From differences to a two-sided p, and a figure whose sign is the direction that the test found.
PairedTest = Callable[[Floats], tuple[float, float | None]]


@dataclass(frozen=True)
class PerQuery:
    """By query: a score for each condition, and a difference for each comparison."""

    is_normal: pd.Series
    scores: pd.DataFrame
    differences: pd.DataFrame

    @classmethod
    def of(cls, table: ScoreTable) -> Self:
        is_normal = pd.Series({q.id: q.stratum == NORMAL for q in table.queries}, dtype=bool)
        return cls(
            is_normal, table.by_condition(composite(table.answer_scores)), table.differences()
        )

    def only(self, chosen: Any) -> "PerQuery":
        rows = np.asarray(chosen, dtype=bool)
        return PerQuery(self.is_normal[rows], self.scores.loc[rows], self.differences.loc[rows])

    def strata(self) -> dict[Stratum, "PerQuery"]:
        return {
            "all": self,
            "normal": self.only(self.is_normal),
            "edge": self.only(~self.is_normal),
        }


class MainEffects(NamedTuple):
    friedman: Friedman | None
    pairs: dict[str, dict[Stratum, Effect]]
    equivalence: dict[str, Equivalence]  # on normal queries


def main_effects(design: Design, data: PerQuery) -> MainEffects:
    strata = data.strata()
    found = {name: comparison_effects(design, part.differences) for name, part in strata.items()}
    normal = strata["normal"].differences
    return MainEffects(
        _friedman(data.scores[design.frozen_conditions]),
        {name: {stratum: found[stratum][name] for stratum in found} for name in design.comparisons},
        {name: equivalence(design, normal[name]) for name in design.comparisons},
    )


def column_means(table: pd.DataFrame) -> dict[str, float | None]:
    return {name: mean(column) for name, column in table.items()}


def comparison_effects(design: Design, differences: pd.DataFrame) -> dict[str, Effect]:
    return {name: tested(design, name, differences[name]) for name in design.comparisons}


def tested(
    design: Design, comparison: str, differences: pd.Series, test: PairedTest = signed_rank
) -> Effect:
    tests = design.tests_beside(comparison)
    found = effect(differences, tests, design.thresholds.significance, test)
    if design.look == 1:
        return found
    return found.model_copy(update={"verdict": sequential(design, comparison, differences).verdict})


def sequential(design: Design, comparison: str, differences: pd.Series) -> Sequential:
    known = present(differences)
    alpha = design.thresholds.significance / design.tests_beside(comparison)
    delta = mean(known)
    ci = sequential_interval(delta, sample_sd(known), len(known), alpha)
    # The interval is asymptotic, so it must not decide where a first look could not have.
    is_shown = ci is not None and not ci[0] <= 0 <= ci[1] and smallest_p(len(known)) < alpha
    found = verdict(delta, delta, is_shown)
    reason = why_no_spread(known)
    return Sequential(n=len(known), delta=delta, ci=ci, alpha=alpha, verdict=found, reason=reason)


def sequential_bounds(design: Design, name: str, effect: Effect) -> tuple[float, float] | None:
    """Behind a verdict from the second look. `Analysis.sequential` has it only for all queries."""
    alpha = design.thresholds.significance / design.tests_beside(name)
    return sequential_interval(effect.delta, effect.sd, effect.n, alpha)


def margin_bounds(design: Design, name: str, effect: Effect) -> tuple[float, float] | None:
    """TOST's interval holds for one look only, so from the second the sequential one stands in."""
    if design.look > 1:
        return sequential_bounds(design, name, effect)
    return t_interval_of(effect.delta, effect.sd, effect.n, 1 - 2 * design.thresholds.significance)


def is_within_margin(design: Design, name: str, effect: Effect) -> bool:
    bounds = margin_bounds(design, name, effect)
    return bounds is not None and max(map(abs, bounds)) < design.thresholds.margin


def paired(design: Design, scores: pd.DataFrame) -> pd.DataFrame:
    """From a column for each condition, x minus y for each comparison."""
    return pd.DataFrame(
        {name: scores[x] - scores[y] for name, (x, y) in design.comparisons.items()}
    )


def effect(
    differences: pd.Series, tests: int, significance: float, test: PairedTest = signed_rank
) -> Effect:
    left_out, known = list(differences.index[differences.isna()]), present(differences)
    if not known.size:
        return Effect(n=0, left_out=left_out, reason="No query has a score on both sides.")
    delta, sd, signs = float(known.mean()), sample_sd(known), np.sign(settle_ties(known))
    p, rank_biserial = test(known)
    p_adjusted = min(1.0, p * tests)
    return Effect(
        n=len(known),
        delta=delta,
        ci=t_interval(known),
        p=p,
        p_adjusted=p_adjusted,
        d=delta / sd if sd else None,
        rank_biserial=rank_biserial,
        sd=sd,
        wins=int(np.sum(signs > 0)),
        ties=int(np.sum(signs == 0)),
        losses=int(np.sum(signs < 0)),
        verdict=verdict(delta, rank_biserial, p_adjusted < significance),
        left_out=left_out,
        reason=why_no_spread(known),
    )


def verdict(delta: float | None, rank_biserial: float | None, is_significant: bool) -> Verdict:
    """The test is on ranks and the estimate is a mean, so a direction needs both to agree."""
    if delta is None:
        return "no_data"
    if not is_significant or (rank_biserial or 0) * round(delta, 9) <= 0:
        return "not_shown"
    return "higher" if delta > 0 else "lower"


def why_no_spread(differences: Floats) -> str:
    if len(differences) < 2:
        return "Fewer than two queries have a score on both sides, so there is no variance."
    return "" if sample_sd(differences) else "Every query has the same difference: no variance."


def equivalence(design: Design, differences: pd.Series) -> Equivalence:
    known, margin = present(differences), design.thresholds.margin
    p_tost, p_noninferior = tost(known, margin) or (None, None)
    return Equivalence(
        n=len(known),
        margin=margin,
        p_tost=p_tost,
        p_noninferior=p_noninferior,
        ci90=t_interval(known, 1 - 2 * design.thresholds.significance),
        reason=why_no_spread(known),
    )


def _friedman(scores: pd.DataFrame) -> Friedman | None:
    whole = scores.dropna()
    if (test := friedman(whole.to_numpy())) is None:
        return None
    left_out = list(scores.index.difference(whole.index))
    return Friedman(**test._asdict(), df=scores.shape[1] - 1, n=len(whole), left_out=left_out)
