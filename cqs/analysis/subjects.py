"""Several answering models: how their effects differ, and whether a judge favours its own."""

import itertools
from collections.abc import Iterator

import pandas as pd

from cqs.analysis.effects import PerQuery, effect, equivalence, paired
from cqs.analysis.panel import minus_the_others
from cqs.analysis.results import Design, Effect, Subjects, Substitution
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import ScoreTable, composite
from cqs.analysis.stats.arrays import mean, present

ACCURACY_MARGIN = 0.05  # of equivalence in the share right


def compare_subjects(table: ScoreTable, records: RunRecords | None) -> Subjects:
    design = table.design
    if by_keys := records and not design.judges:
        assert records
        scores = {name: records.by_query("right", name) for name in design.subjects}
        effects = {name: paired(design, own) for name, own in scores.items()}
        thresholds = design.thresholds.model_copy(update={"margin": ACCURACY_MARGIN})
        design = design.model_copy(update={"thresholds": thresholds})
    else:
        data = {name: PerQuery.of(table.for_subject(name)) for name in design.subjects}
        scores = {name: own.scores for name, own in data.items()}
        effects = {name: own.differences for name, own in data.items()}
    pairs, level = list(itertools.combinations(design.subjects, 2)), design.thresholds.significance
    return Subjects(
        measure="share_right" if by_keys else "points",
        differences={
            f"{b}_vs_{a}": {
                name: effect(gaps, design.tests_beside(name) * len(pairs), level)
                for name, gaps in (effects[b] - effects[a]).items()
            }
            for a, b in pairs
        },
        substitutions=list(_substitutions(design, scores, records)),
        own_vendor=_own_vendor(table, records) if records and design.judges else {},
    )


def _substitutions(
    design: Design, scores: dict[str, pd.DataFrame], records: RunRecords | None
) -> Iterator[Substitution]:
    treatment, control = design.roles.treatment, design.roles.control

    def price(subject: str, condition: str) -> float | None:
        return mean(records.by_query("usd", subject)[condition]) if records else None

    pairs = list(itertools.permutations(design.subjects, 2))
    for guided, unguided in pairs:
        gaps = scores[guided][treatment] - scores[unguided][control]
        yield Substitution(
            guided=guided,
            unguided=unguided,
            guided_usd=price(guided, treatment),
            unguided_usd=price(unguided, control),
            effect=effect(gaps, len(pairs), design.thresholds.significance),
            equivalence=equivalence(design, present(gaps)),
        )


def _own_vendor(table: ScoreTable, records: RunRecords) -> dict[str, Effect]:
    study = records.manifest.study
    scores = composite(table.by_judge).unstack("judge").reindex(columns=list(study.judges))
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
