"""Studies with no true effect, through the product's own averaging and tests.

python -m tests.bench.null_simulation
"""

import itertools
import math
import sys
from collections import Counter

import numpy as np
import pandas as pd
from scipy import stats

from cqs.analysis.criteria import effect_criteria
from cqs.analysis.design import build_design
from cqs.analysis.effects import PerQuery, main_effects
from cqs.analysis.score_table import LEVELS, QueryLabels, ScoreTable
from cqs.study.contrasts import Contrast, Roles
from cqs.study.design import Criteria

STUDIES = 2000
SEED = 1
LEVEL = 0.05
CONDITIONS = ["control", "rag", "pragmatics"]
PAIRS = {f"{x}_vs_{y}": (x, y) for y, x in itertools.combinations(CONDITIONS, 2)}
DESIGN = build_design(
    [Contrast.of(x, y) for x, y in PAIRS.values()],
    Roles().filled_in(CONDITIONS, []),
    None,
    [f"D{number}" for number in range(1, 7)],
    (0, 2),
    source="scores",
    conditions=CONDITIONS,
    judges=["first", "second", "third"],
    gate="D6",
    passes=6,
    thresholds=Criteria(),
)
SIDES = np.array([[CONDITIONS.index(name) for name in pair] for pair in PAIRS.values()]).T
IDS = [f"Q{number:02}" for number in range(39)]
STRATA = ["normal"] * 15 + ["edge"] * 24
LABELS = [QueryLabels(id_, s, None, s) for id_, s in zip(IDS, STRATA, strict=True)]
SHAPE = (len(IDS), len(PAIRS), len(DESIGN.judges), DESIGN.passes, 2)
QUERY, PAIR, JUDGE, PASS, POSITION = np.indices(SHAPE)
MAIN = "pragmatics_vs_control"

# The share of judgments kept, and the mean level on the scale of 0 to 2.
SCENARIOS = {"complete": (1.0, 1.1), "a third missing, near the ceiling": (2 / 3, 2.0)}

# Each of these should stay at or under 5%, and each coverage at 95%.
FALSE_POSITIVES = (
    "p < 0.05, all queries",
    "p < 0.05, normal queries",
    "p < 0.05, edge queries",
    "any of the three adjusted p < 0.05",
    "Friedman p < 0.05",
    "beats_rag passes",
)
COVERAGES = ("interval covers 0, all queries", "interval covers 0, normal queries")
NAIVE = "p < 0.05 with each judgment as a unit"


def null_study(rng, kept, level):
    """Answers differ and judges lean, but the conditions are exchangeable."""
    queries, conditions, judges, dimensions = len(IDS), len(CONDITIONS), len(DESIGN.judges), 6
    answers = (
        rng.normal(level, 0.25, (queries, 1, 1))  # how easy the query is
        + rng.normal(0, 0.2, (queries, conditions, 1))  # how well this answer came out
        + rng.normal(0, 0.3, (queries, conditions, dimensions))
    )
    tastes = rng.normal(0, 0.15, (queries, conditions, judges, dimensions))
    leniency, liking_for_a = rng.normal(0, 0.1, judges), rng.normal(0.04, 0.04, judges)
    side = (rng.integers(2, size=SHAPE[:2])[QUERY, PAIR] + PASS + POSITION) % 2
    condition = SIDES[side, PAIR]
    lean = leniency[JUDGE] + liking_for_a[JUDGE] * (POSITION == 0)
    seen = answers[QUERY, condition] + tastes[QUERY, condition, JUDGE] + lean[..., None]
    scores = np.rint(seen + rng.normal(0, 0.25, seen.shape)).clip(0, 2)
    keep = np.broadcast_to(rng.random((*SHAPE[:-1], 1)) < kept, SHAPE)
    codes = [
        part[keep] for part in (QUERY, PAIR, JUDGE, PASS, 0 * PASS, 0 * PASS, POSITION, condition)
    ]
    levels = [
        IDS,
        list(PAIRS),
        DESIGN.judges,
        range(1, 7),
        ["subject"],
        [1],
        ["A", "B"],
        CONDITIONS,
    ]
    index = pd.MultiIndex(levels, codes, names=LEVELS)
    return ScoreTable(DESIGN, LABELS, pd.DataFrame(scores[keep], index, DESIGN.dimensions))


def outcomes(table):
    found = main_effects(DESIGN, PerQuery.of(table))
    strata = found.pairs[MAIN]
    false_positives = (
        *(strata[name].p < LEVEL for name in ("all", "normal", "edge")),
        any(pair["all"].p_adjusted < LEVEL for pair in found.pairs.values()),
        found.friedman.p < LEVEL,
        effect_criteria(DESIGN, found)[0].status == "pass",
    )
    covered = [strata[name].ci[0] <= 0 <= strata[name].ci[1] for name in ("all", "normal")]
    own, totals = table.level("comparison") == MAIN, table.scores.to_numpy().sum(axis=1)
    x, y = (totals[own & (table.level("condition") == side)] for side in PAIRS[MAIN])
    results = (*false_positives, *covered, stats.ttest_rel(x, y).pvalue < LEVEL)
    return dict(zip((*FALSE_POSITIVES, *COVERAGES, NAIVE), map(int, results), strict=True))


def simulate(studies, kept, level):
    rng, counts = np.random.default_rng(SEED), Counter()
    for _ in range(studies):
        counts.update(outcomes(null_study(rng, kept, level)))
    return {name: count / studies for name, count in counts.items()}


def sampling_error(studies):
    """Half the width of a 95% interval around a rate of 5%."""
    return 1.96 * math.sqrt(LEVEL * (1 - LEVEL) / studies)


def misses(rates, studies):
    limit = LEVEL + sampling_error(studies)
    return [name for name in FALSE_POSITIVES if rates[name] > limit] + [
        name for name in COVERAGES if 1 - rates[name] > limit
    ]


def main():
    missed = []
    for scenario, settings in SCENARIOS.items():
        rates = simulate(STUDIES, *settings)
        print(
            f"{STUDIES:,} null studies, {scenario} (sampling error {sampling_error(STUDIES):.2%})"
        )
        for name, rate in rates.items():
            print(f"  {rate:7.2%}  {name}")
        missed += [f"{scenario}: {name}" for name in misses(rates, STUDIES)]
    for name in missed:
        print(f"Missed: {name}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
