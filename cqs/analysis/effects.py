"""The tests of a study's effects. Each takes one difference per query, never a judgment."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple, Self

import numpy as np

from cqs.analysis.results import Design, Effect, Equivalence, Friedman, Stratum, Verdict
from cqs.analysis.sheet import COMPOSITE, Sheet
from cqs.analysis.stats.arrays import Floats, Mask, mean, present, settle_ties
from cqs.analysis.stats.paired import sample_sd, t_interval, tost
from cqs.analysis.stats.ranks import friedman, signed_rank


@dataclass(frozen=True)
class PerQuery:
    """A score per query and condition, and a difference per query and comparison."""

    ids: list[str]
    is_normal: Mask
    scores: Floats
    differences: Floats

    @classmethod
    def of(cls, sheet: Sheet, judges: Sequence[int] | None = None) -> Self:
        scores, differences = sheet.answer_scores(judges), sheet.differences(judges)
        return cls(sheet.ids, sheet.is_normal, scores[..., COMPOSITE], differences[..., COMPOSITE])

    def only(self, chosen: Mask) -> "PerQuery":
        ids = list(compress(self.ids, chosen))
        return PerQuery(ids, self.is_normal[chosen], self.scores[chosen], self.differences[chosen])

    def strata(self) -> dict[Stratum, "PerQuery"]:
        return {
            "all": self,
            "normal": self.only(self.is_normal),
            "edge": self.only(~self.is_normal),
        }


class MainEffects(NamedTuple):
    friedman: Friedman | None
    pairs: dict[str, dict[Stratum, Effect]]
    equivalence: dict[str, Equivalence]


def main_effects(design: Design, data: PerQuery) -> MainEffects:
    by_stratum = {
        stratum: comparison_effects(design, part.ids, part.differences)
        for stratum, part in data.strata().items()
    }
    pairs = {
        name: {stratum: effects[name] for stratum, effects in by_stratum.items()}
        for name in design.comparisons
    }
    equivalence = {
        name: _equivalence(design, present(differences))
        for name, differences in by_comparison(design, data.differences[data.is_normal]).items()
    }
    return MainEffects(_friedman(data), pairs, equivalence)


def by_comparison(design: Design, differences: Floats) -> dict[str, Floats]:
    return dict(zip(design.comparisons, differences.T, strict=True))


def condition_means(design: Design, scores: Floats) -> dict[str, float | None]:
    return dict(zip(design.conditions, map(mean, scores.T), strict=True))


def comparison_effects(design: Design, ids: list[str], differences: Floats) -> dict[str, Effect]:
    return {
        name: effect(ids, column, len(design.comparisons), design.thresholds.significance)
        for name, column in by_comparison(design, differences).items()
    }


def effect(ids: list[str], differences: Floats, comparisons: int, significance: float) -> Effect:
    left_out = list(compress(ids, np.isnan(differences)))
    known = present(differences)
    if not known.size:
        return Effect(n=0, left_out=left_out, reason="No query has a score on both sides.")
    delta, sd, signs = float(known.mean()), sample_sd(known), np.sign(settle_ties(known))
    p, rank_biserial = signed_rank(known)
    p_adjusted = min(1.0, p * comparisons)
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


def _equivalence(design: Design, differences: Floats) -> Equivalence:
    margin, significance = design.thresholds.margin, design.thresholds.significance
    tests = tost(differences, margin)
    if tests is None:
        return Equivalence(n=len(differences), margin=margin, reason=why_no_spread(differences))
    return Equivalence(
        n=len(differences),
        margin=margin,
        p_tost=tests.p_equivalent,
        p_noninferior=tests.p_noninferior,
        ci90=t_interval(differences, 1 - 2 * significance),
    )


def _friedman(data: PerQuery) -> Friedman | None:
    conditions = data.scores.shape[1]
    lacking = np.isnan(data.scores.sum(axis=1))
    if (test := friedman(data.scores[~lacking])) is None:
        return None
    return Friedman(
        **test._asdict(),
        df=conditions - 1,
        n=int(np.sum(~lacking)),
        left_out=list(compress(data.ids, lacking)),
    )
