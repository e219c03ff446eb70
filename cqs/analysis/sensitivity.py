"""The main effects again under other reasonable choices, and which conclusions change."""

from collections.abc import Iterable, Iterator

import numpy as np
import pandas as pd

from cqs.analysis import wording
from cqs.analysis.criteria import effect_criteria
from cqs.analysis.effects import (
    MainEffects,
    PerQuery,
    is_within_margin,
    main_effects,
    paired,
    verdict,
)
from cqs.analysis.parts import Design, Effect, Sensitivity, Variant
from cqs.analysis.score_table import ScoreTable
from cqs.analysis.stats.arrays import present
from cqs.analysis.stats.bootstrap import mean_interval
from cqs.analysis.stats.ranks import holm

PERSONA = "persona"
ORIGINAL_DRAWS = 10_000
_VERDICTS = {
    "higher": "higher",
    "lower": "lower",
    "not_shown": "no difference shown",
    "no_data": "no data",
}


def sensitivity(
    table: ScoreTable,
    data: PerQuery,
    main: MainEffects,
    others: Iterable[tuple[str, str, ScoreTable]],
    tests_equivalence: bool,
) -> Sensitivity:
    before = _conclusions(table.design, main, tests_equivalence)
    variants = []
    for name, label, design, effects in _variants(table, data, others):
        changes = [
            f"{subject} goes from {before[subject]} to {after}."
            for subject, after in _conclusions(design, effects, tests_equivalence).items()
            if after != before[subject]
        ]
        variants.append(
            Variant(
                id=name,
                label=label,
                scale=design.composite_scale,
                friedman_p=effects.friedman.p if effects.friedman else None,
                pairs=effects.pairs,
                changes=changes,
            )
        )
    return Sensitivity(variants=variants, conclusions_change=any(v.changes for v in variants))


def _variants(
    table: ScoreTable, data: PerQuery, others: Iterable[tuple[str, str, ScoreTable]]
) -> Iterator[tuple[str, str, Design, MainEffects]]:
    design, active = table.design, table.active_judges
    for name, label, other in others:
        yield name, label, design, main_effects(design, PerQuery.of(other))
    for name in active if len(active) > 1 else ():
        effects = main_effects(design, PerQuery.of(table.where(table.level("judge") != name)))
        yield f"without_{name}", f"Without the judge {name}", design, effects
    is_persona = np.array([query.category.startswith(PERSONA) for query in table.queries], bool)
    if (count := is_persona.sum()) > 1:
        effects = main_effects(design, _merged(data, is_persona))
        yield "personas_as_one", f"The {count} persona queries as one", design, effects
    kept = [name for name in design.dimensions if name != design.gate]
    if active and kept:
        without = f", without {wording.dimension(design, design.gate)}" if design.gate else ""
        label = f"With medians and Holm's adjustment{without}"
        yield "original", label, *_as_original(table, data.is_normal, kept)


def _merged(data: PerQuery, chosen: Iterable[bool]) -> PerQuery:
    """With the chosen queries averaged into one."""
    ids = pd.Series(data.scores.index, data.scores.index)
    groups = ids.mask(chosen, " + ".join(ids[chosen]))
    scores, differences = (own.groupby(groups).mean() for own in (data.scores, data.differences))
    return PerQuery(data.is_normal.groupby(groups).all(), scores, differences)


def _as_original(
    table: ScoreTable, is_normal: pd.Series, dimensions: list[str]
) -> tuple[Design, MainEffects]:
    """Its composite is a mean of dimensions, so the margin shrinks to the same share of it."""
    own = table.design
    design = own.with_margin(own.thresholds.margin / len(own.dimensions))
    design = design.model_copy(update={"composite_scale": own.scale})
    scores = table.by_condition(table.primary.answer_medians()[dimensions].mean(axis=1))
    data = PerQuery(is_normal, scores, paired(own, scores))
    effects = main_effects(design, data)
    names = [name for name in own.comparisons if name not in own.exploratory]
    for stratum, part in data.strata().items():
        tested = [effects.pairs[name][stratum].p for name in names]
        for name, p in zip(names, holm([1.0 if p is None else p for p in tested]), strict=True):
            effect, differences = effects.pairs[name][stratum], part.differences[name]
            if not effect.n or design.look > 1:
                continue
            is_significant = p < own.thresholds.significance
            update = {
                "p_adjusted": p,
                "verdict": verdict(effect.delta, effect.rank_biserial, is_significant),
                "ci": effect.ci
                and mean_interval(present(differences), ORIGINAL_DRAWS, f"{name} {stratum}"),
            }
            effects.pairs[name][stratum] = effect.model_validate(effect.model_dump() | update)
    return design, effects


def _conclusions(design: Design, effects: MainEffects, tests_equivalence: bool) -> dict[str, str]:
    def said(name: str, stratum: str, effect: Effect) -> str:
        is_tested = tests_equivalence and stratum == "all" and effect.verdict == "not_shown"
        is_equivalent = is_tested and is_within_margin(design, name, effect)
        return "equivalent" if is_equivalent else _VERDICTS[effect.verdict]

    verdicts = {
        f"{wording.comparison(design, name)} on {stratum} queries": said(name, stratum, effect)
        for name in design.comparisons
        if name not in design.exploratory
        for stratum, effect in effects.pairs[name].items()
    }
    statuses = {
        f"the criterion “{wording.criterion(design, criterion.id)}”": criterion.status.replace(
            "_", " "
        )
        for criterion in effect_criteria(design, effects)
    }
    return verdicts | statuses
