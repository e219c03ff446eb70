"""The user's own experts against the panel, and the effects by their scores alone."""

import numpy as np

from cqs.analysis.effects import comparison_effects, condition_means
from cqs.analysis.panel import agreement_of
from cqs.analysis.results import Calibration
from cqs.analysis.sheet import COMPOSITE, Sheet
from cqs.analysis.stats.arrays import Floats, mean, mean_over
from cqs.calibration import read_ratings
from cqs.errors import InputError
from cqs.runs.folder import RunFolder
from cqs.runs.manifest import Manifest


def calibration(run: RunFolder, manifest: Manifest, sheet: Sheet) -> Calibration | None:
    design = sheet.design
    raters, ids, given = _ratings(run, manifest, sheet)
    if not raters:
        return None
    means = mean_over(given, axis=0)
    composites = means.sum(axis=2)  # missing where no rater scored some dimension
    x, y = design.sides

    rated = ~np.isnan(means)
    medians = np.full(means.shape, np.nan)
    medians[rated] = np.nanmedian(given[:, rated], axis=0)
    panel_medians = _of_queries(sheet, sheet.answer_medians(), ids)
    gaps = means - _of_queries(sheet, sheet.answer_scores(), ids)
    agreement = {}
    for index, name in enumerate(design.dimensions):
        both = ~np.isnan(gaps[..., index])
        values = np.concatenate([medians[both, index], panel_medians[both, index]])
        units, queries = np.arange(both.sum()), np.nonzero(both)[0]
        seed = f"experts {name}"
        agreement[name] = agreement_of(np.tile(units, 2), values, np.tile(queries, 2), seed)
    return Calibration(
        raters=raters,
        answers=int(rated.any(axis=2).sum()),
        agreement=agreement,
        expert_less_panel={name: mean(gaps[..., i]) for i, name in enumerate(design.dimensions)},
        means=condition_means(design, composites),
        effects=comparison_effects(design, ids, composites[:, x] - composites[:, y]),
    )


def _ratings(
    run: RunFolder, manifest: Manifest, sheet: Sheet
) -> tuple[list[str], list[str], Floats]:
    """The raters, the queries, and their scores: [rater, query, condition, dimension]."""
    design, ratings = sheet.design, read_ratings(run)
    raters, ids = sorted({r.rater for r in ratings}), sorted({r.query_id for r in ratings})
    queries, (low, high) = {query.id for query in manifest.queries}, design.scale
    given = np.full((len(raters), len(ids), len(design.conditions), len(design.dimensions)), np.nan)
    seen = set()
    for rating in ratings:
        key = rating.rater, rating.query_id, rating.condition
        fits = all(d in design.dimensions and low <= s <= high for d, s in rating.scores.items())
        if key in seen or not (fits and key[1] in queries and key[2] in design.conditions):
            raise InputError(
                f"{run.path}: the rating by {key[0]} of {key[1]} under {key[2]} is there twice, "
                "or does not fit the study. Run `cqs calibrate import` again."
            )
        seen.add(key)
        at = raters.index(key[0]), ids.index(key[1]), design.conditions.index(key[2])
        given[at] = [rating.scores.get(name, np.nan) for name in design.dimensions]
    return raters, ids, given


def _of_queries(sheet: Sheet, scores: Floats, ids: list[str]) -> Floats:
    """The panel's dimension scores for these queries, which it may not have reached yet."""
    by_id = dict(zip(sheet.ids, scores[..., :COMPOSITE], strict=True))
    unscored = np.full((len(sheet.design.conditions), len(sheet.design.dimensions)), np.nan)
    return np.array([by_id.get(query_id, unscored) for query_id in ids])
