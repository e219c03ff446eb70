"""The scores by dimension, by group of queries and by query."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from cqs.analysis.effects import PerQuery, comparison_effects, condition_means
from cqs.analysis.results import Design, Effect, Group, QueryScores
from cqs.analysis.sheet import COMPOSITE, Sheet
from cqs.analysis.stats.arrays import Floats, mean


def dimension_effects(sheet: Sheet) -> dict[str, dict[str, Effect]]:
    differences = sheet.differences()
    return {
        name: comparison_effects(sheet.design, sheet.ids, differences[..., index])
        for index, name in enumerate(sheet.design.dimensions)
    }


def dimension_means(sheet: Sheet) -> dict[str, dict[str, float | None]]:
    scores = sheet.answer_scores()
    return {
        name: condition_means(sheet.design, scores[..., index])
        for index, name in enumerate(sheet.design.dimensions)
    }


def gate_rates(sheet: Sheet) -> dict[str, float | None]:
    design = sheet.design
    if design.gate is None:
        return dict.fromkeys(design.conditions)
    failed = sheet.values[:, design.dimensions.index(design.gate)] == design.scale[0]
    return {
        name: mean(failed[sheet.condition == index].astype(float))
        for index, name in enumerate(design.conditions)
    }


def groups(design: Design, data: PerQuery, labels: list[str | None]) -> dict[str, Group]:
    by_label = {}
    for label in sorted(filter(None, set(labels))):
        part = data.only(np.array([own == label for own in labels]))
        by_label[label] = Group(
            n=len(part.ids),
            means=condition_means(design, part.scores),
            pairs=comparison_effects(design, part.ids, part.differences),
        )
    return by_label


def query_scores(sheet: Sheet) -> list[QueryScores]:
    design = sheet.design
    answers, pairs = sheet.answer_scores(), sheet.pair_scores()[..., COMPOSITE]
    by_judge = sheet.by_judge[..., COMPOSITE]
    spread = np.fmax.reduce(by_judge) - np.fmin.reduce(by_judge)
    spread[np.sum(~np.isnan(by_judge), axis=0) < 2] = np.nan
    return [
        QueryScores(
            **labels._asdict(),
            scores=_scored(design.conditions, answers[query, :, COMPOSITE]),
            dimensions=_nested(design.conditions, design.dimensions, answers[query, :, :COMPOSITE]),
            by_judge=_nested(design.judges, design.conditions, by_judge[:, query]),
            pair_scores=_scored(design.comparisons, pairs[query]),
            differences=_scored(design.comparisons, pairs[query, :, 0] - pairs[query, :, 1]),
            disagreement=mean(spread[query]),
        )
        for query, labels in enumerate(sheet.queries)
    ]


def _scored(names: Iterable[str], values: Floats) -> dict[str, Any]:
    """The values, or rows of values, in which nothing is missing."""
    missing = np.isnan(values.reshape(len(values), -1).sum(axis=1))
    rows = zip(names, values.tolist(), missing, strict=True)
    return {name: value for name, value, is_missing in rows if not is_missing}


def _nested(outer: list[str], inner: list[str], values: Floats) -> dict[str, dict[str, float]]:
    rows = zip(outer, values, strict=True)
    return {name: scored for name, row in rows if (scored := _scored(inner, row))}
