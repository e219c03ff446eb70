"""The main effects again under other reasonable choices, and which conclusions change."""

from collections.abc import Iterable, Iterator

import numpy as np

from cqs.analysis import wording
from cqs.analysis.criteria import effect_criteria
from cqs.analysis.effects import MainEffects, PerQuery, by_comparison, main_effects, verdict
from cqs.analysis.results import Design, Sensitivity, Variant
from cqs.analysis.sheet import Sheet
from cqs.analysis.stats.arrays import mean_over, present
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
    sheet: Sheet, data: PerQuery, main: MainEffects, others: Iterable[tuple[str, str, Sheet]]
) -> Sensitivity:
    before = _conclusions(sheet.design, main)
    variants = []
    rescored = (
        (name, label, other.design, main_effects(other.design, PerQuery.of(other)))
        for name, label, other in others
    )
    for name, label, design, effects in (*rescored, *_variants(sheet, data)):
        changes = [
            f"{subject}: {before[subject]} becomes {after}."
            for subject, after in _conclusions(design, effects).items()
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


def _variants(sheet: Sheet, data: PerQuery) -> Iterator[tuple[str, str, Design, MainEffects]]:
    design, active = sheet.design, sheet.active_judges
    for judge in active:
        if others := [other for other in active if other != judge]:
            name, effects = design.judges[judge], main_effects(design, PerQuery.of(sheet, others))
            yield f"without_{name}", f"Without the judge {name}", design, effects
    is_persona = np.array([query.category.startswith(PERSONA) for query in sheet.queries], bool)
    if (count := is_persona.sum()) > 1:
        effects = main_effects(
            design, _with_one_more(data.only(~is_persona), data.only(is_persona))
        )
        yield "personas_as_one", f"The {count} persona queries as one", design, effects
    kept = [index for index, name in enumerate(design.dimensions) if name != design.gate]
    if active and kept:
        choices = ["medians", *([f"no {design.gate}"] if design.gate else []), "Holm"]
        label = f"As the original run computed them ({', '.join(choices)})"
        yield "original", label, *_as_original(sheet, kept)


def _with_one_more(data: PerQuery, merged: PerQuery) -> PerQuery:
    return PerQuery(
        [*data.ids, " + ".join(merged.ids)],
        np.append(data.is_normal, merged.is_normal.all()),
        np.vstack([data.scores, mean_over(merged.scores, axis=0)]),
        np.vstack([data.differences, mean_over(merged.differences, axis=0)]),
    )


def _as_original(sheet: Sheet, dimensions: list[int]) -> tuple[Design, MainEffects]:
    """Its composite is a mean of dimensions, so the margin shrinks to the same share of it."""
    own = sheet.design
    margin = own.thresholds.margin / len(own.dimensions)
    thresholds = own.thresholds.model_copy(update={"margin": margin})
    design = own.model_copy(update={"composite_scale": own.scale, "thresholds": thresholds})
    scores = sheet.answer_medians()[..., dimensions].mean(axis=2)
    x, y = own.sides
    data = PerQuery(sheet.ids, sheet.is_normal, scores, scores[:, x] - scores[:, y])
    effects = main_effects(design, data)
    for stratum, part in data.strata().items():
        tested = [strata[stratum].p for strata in effects.pairs.values()]
        adjusted = holm([1.0 if p is None else p for p in tested])
        columns = by_comparison(design, part.differences).items()
        for (name, differences), p in zip(columns, adjusted, strict=True):
            effect = effects.pairs[name][stratum]
            if not effect.n:
                continue
            is_significant = p < thresholds.significance
            update = {
                "p_adjusted": p,
                "verdict": verdict(effect.delta, effect.rank_biserial, is_significant),
                "ci": effect.ci
                and mean_interval(present(differences), ORIGINAL_DRAWS, f"{name} {stratum}"),
            }
            effects.pairs[name][stratum] = effect.model_validate(effect.model_dump() | update)
    return design, effects


def _conclusions(design: Design, effects: MainEffects) -> dict[str, str]:
    verdicts = {
        f"{wording.comparison(design, name)} on {stratum} queries": _VERDICTS[effect.verdict]
        for name in design.comparisons
        for stratum, effect in effects.pairs[name].items()
    }
    statuses = {
        f"the criterion {criterion.id}": criterion.status.replace("_", " ")
        for criterion in effect_criteria(design, effects)
    }
    return verdicts | statuses
