"""The scores by dimension, by group of queries and by query."""

from collections import defaultdict
from typing import Any

import pandas as pd

from cqs.analysis.effects import PerQuery, column_means, comparison_effects
from cqs.analysis.parts import Design, Effect, Group, QueryScores
from cqs.analysis.score_table import ScoreTable, average, composite
from cqs.analysis.stats.arrays import mean


def dimension_effects(table: ScoreTable) -> dict[str, dict[str, Effect]]:
    design = table.design
    return {name: comparison_effects(design, table.differences(name)) for name in design.dimensions}


def dimension_means(table: ScoreTable) -> dict[str, dict[str, float | None]]:
    return {d: column_means(table.by_condition(own)) for d, own in table.answer_scores.items()}


def gate_rates(table: ScoreTable) -> dict[str, float | None]:
    design = table.design
    if design.gate is None:
        return dict.fromkeys(design.conditions)
    rates = {}
    for name in design.conditions:
        own = table.primary if name in design.frozen_conditions else table
        own = own.for_subject(design.subjects[0])
        rates[name] = mean(
            own.scores[design.gate][own.level("condition") == name] == design.scale[0]
        )
    return rates


def gate_effects(table: ScoreTable) -> dict[str, Effect]:
    """On each query's rates of gate failures, by comparison."""
    design = table.design
    if design.gate is None:
        return {}
    failures = ScoreTable(design, table.queries, (table.scores == design.scale[0]).astype(float))
    return comparison_effects(design, failures.differences(design.gate))


def groups(design: Design, data: PerQuery, labels: list[str | None]) -> dict[str, Group]:
    parts = {
        name: data.only([own == name for own in labels])
        for name in sorted(filter(None, set(labels)))
    }
    return {
        name: Group(
            n=len(part.scores),
            means=column_means(part.scores),
            pairs=comparison_effects(design, part.differences),
        )
        for name, part in parts.items()
    }


def query_scores(table: ScoreTable) -> list[QueryScores]:
    design, answers = table.design, table.answer_scores
    by_judge = table.of_first(average(composite(table.by_judge), "repeat"))
    given = by_judge.groupby(level=["query", "condition"])
    spread = (given.max() - given.min())[given.size() > 1].groupby(level="query").mean()
    scores, dimensions, judges = map(_nested, (composite(answers), answers.stack(), by_judge))
    pairs = _nested(composite(table.pair_scores))

    def of_query(query: str) -> dict[str, Any]:
        own = pairs[query]
        sides = {
            name: (own[name][x], own[name][y])
            for name, (x, y) in design.comparisons.items()
            if len(own.get(name, ())) == 2
        }
        return {
            "scores": _in_order(scores[query], design.conditions),
            "dimensions": _in_order(dimensions[query], design.conditions),
            "by_judge": {
                judge: _in_order(marks, design.conditions)
                for judge, marks in _in_order(judges[query], design.judges).items()
            },
            "pair_scores": sides,
            "differences": {name: x - y for name, (x, y) in sides.items()},
            "disagreement": spread.get(query),
        }

    return [QueryScores(**labels._asdict(), **of_query(labels.id)) for labels in table.queries]


def _nested(values: pd.Series) -> dict[str, Any]:
    tree: dict[str, Any] = defaultdict(dict)
    for (*path, last), value in values.items():
        branch = tree
        for key in path:
            branch = branch.setdefault(key, {})
        branch[last] = value
    return tree


def _in_order(values: dict[str, Any], names: list[str]) -> dict[str, Any]:
    return {name: values[name] for name in names if name in values}
