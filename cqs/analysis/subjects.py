"""Several answering models: how their effects differ, and whether a judge favours its own."""

import itertools
from collections.abc import Iterator
from typing import Literal

from cqs.analysis.effects import PerQuery, effect, equivalence
from cqs.analysis.panel import minus_the_others
from cqs.analysis.parts import Design, Effect, Equivalence, Number, Result
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import ScoreTable
from cqs.analysis.stats.arrays import mean

ACCURACY_MARGIN = 0.05  # of equivalence in the share right


class Substitution(Result):
    """One subject under the treatment minus another under the control. No judge saw them paired."""

    guided: str
    unguided: str
    guided_usd: Number | None  # of an answer
    unguided_usd: Number | None
    effect: Effect
    equivalence: Equivalence


class Subjects(Result):
    measure: Literal["points", "share_right"]
    differences: dict[str, dict[str, Effect]]  # "b_vs_a" -> comparison: b's effect minus a's
    substitutions: list[Substitution]
    # By judge: its lead over the other judges on its own vendor's answers, minus that on the rest.
    own_vendor: dict[str, Effect]


def compare_subjects(
    table: ScoreTable, data: dict[str, PerQuery], records: RunRecords | None, by_keys: bool
) -> Subjects:
    design = table.design.with_margin(ACCURACY_MARGIN) if by_keys else table.design
    pairs, level = list(itertools.combinations(design.subjects, 2)), design.thresholds.significance
    return Subjects(
        measure="share_right" if by_keys else "points",
        differences={
            f"{b}_vs_{a}": {
                name: effect(gaps, design.tests_beside(name) * len(pairs), level)
                for name, gaps in (data[b].differences - data[a].differences).items()
            }
            for a, b in pairs
        },
        substitutions=list(_substitutions(design, data, records)),
        own_vendor=_own_vendor(table, records) if records and not by_keys else {},
    )


def _substitutions(
    design: Design, data: dict[str, PerQuery], records: RunRecords | None
) -> Iterator[Substitution]:
    treatment, control = design.roles.treatment, design.roles.control

    def price(subject: str, condition: str) -> float | None:
        return mean(records.by_query("usd", subject)[condition]) if records else None

    pairs = list(itertools.permutations(design.subjects, 2))
    for guided, unguided in pairs:
        gaps = data[guided].scores[treatment] - data[unguided].scores[control]
        yield Substitution(
            guided=guided,
            unguided=unguided,
            guided_usd=price(guided, treatment),
            unguided_usd=price(unguided, control),
            effect=effect(gaps, len(pairs), design.thresholds.significance),
            equivalence=equivalence(design, gaps),
        )


def _own_vendor(table: ScoreTable, records: RunRecords) -> dict[str, Effect]:
    study, scores = records.manifest.study, table.judges_composites
    vendors = {name: spec.vendor for name, spec in study.all_subjects().items()}
    answered_by, gaps = scores.index.get_level_values("subject").map(vendors), {}
    for judge, spec in study.judges.items():
        if {spec.vendor} < set(vendors.values()):
            lead = minus_the_others(scores, judge)
            is_own = answered_by == spec.vendor
            own, rest = (lead[part].groupby(level="query").mean() for part in (is_own, ~is_own))
            gaps[judge] = (own - rest).dropna()
    return {
        j: effect(own, len(gaps), table.design.thresholds.significance) for j, own in gaps.items()
    }
