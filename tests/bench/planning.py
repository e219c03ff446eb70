"""The planner's power against the power seen, and false positives with repeats and with looks.

python -m tests.bench.planning
"""

import sys

import numpy as np
import pandas as pd

from cqs.analysis.design import build_design
from cqs.analysis.effects import effect, sequential
from cqs.analysis.score_table import LEVELS, QueryLabels, ScoreTable
from cqs.analysis.stats.planning import Components
from cqs.pipeline.assumptions import Noise, Size
from cqs.runs.tasks import has_turn
from cqs.study.contrasts import Contrast, Roles
from cqs.study.design import Criteria
from cqs.study.loader import load_study
from tests.bench.null_simulation import LEVEL, sampling_error

STUDIES = 2000
STUDIES_WITH_LOOKS = 10_000
STACKED = 250  # studies in one table, since averaging never crosses queries
LOOKS = (39, 59, 79, 99, 119)
PANEL = ("anthropic", "openai", "google")
SIDES = ["pragmatics", "control"]
NAME = "pragmatics_vs_control"
DESIGN = build_design(
    [Contrast.of(*SIDES)],
    Roles().filled_in(SIDES[::-1], []),
    None,
    ["total"],
    (0, 12),
    source="scores",
    conditions=SIDES[::-1],
    judges=list(PANEL),
    gate=None,
    passes=2,
    thresholds=Criteria(),
)
ASSUMED = Components()
LADDER = Size(39, 3, PANEL, True, 2)
# A size, and the number of contrasts that share the 5%.
CASES = [
    (Size(39, 1, PANEL, False, 2), 3),
    (Size(39, 3, PANEL[:1], False, 2), 3),
    (Size(78, 1, PANEL, True, 2), 3),
    (Size(20, 2, PANEL, True, 2), 1),
    (LADDER, 7),
]


def simulated_table(rng, size, true_effect, studies=1, noise=ASSUMED):
    """Whole-point scores, from judges who differ in leniency and like the first answer."""
    shape = (size.queries * studies, size.repeats, len(size.judges), size.passes)
    # Rounding both answers' scores adds a sixth to the variance between passes.
    variances = noise._replace(e=noise.e - 1 / 6)
    difference = true_effect + sum(
        rng.normal(0, variance**0.5, shape[:depth] + (1,) * (4 - depth))
        for depth, variance in enumerate(variances, 1)
    )
    query, repeat, judge, pass_, side = np.indices((*shape, 2))
    position = (rng.integers(2, size=shape[:2])[query, repeat] + pass_ + side) % 2
    level = 6 + rng.normal(0, 1, shape)[..., None] + 0.5 * judge + 0.3 * (position == 0)
    scores = np.rint(level + difference[..., None] * (0.5 - side))
    rotation = list(size.judges) * size.rotates
    turns = range(size.queries + size.repeats)
    is_seated = np.array([[has_turn(rotation, name, t) for name in size.judges] for t in turns])
    keep = is_seated[query % size.queries + repeat, judge]
    ids = [f"Q{number:06}" for number in range(shape[0])]
    passes, repeats = range(1, size.passes + 1), range(1, size.repeats + 1)
    levels = [ids, [NAME], size.judges, passes, ["subject"], repeats, ["A", "B"], SIDES]
    codes = [query, 0 * query, judge, pass_, 0 * query, repeat, position, side]
    index = pd.MultiIndex(levels, [code[keep] for code in codes], names=LEVELS)
    labels = [QueryLabels(id_, "normal", None, "normal") for id_ in ids]
    return ScoreTable(DESIGN, labels, pd.DataFrame({"total": scores[keep]}, index))


def differences(rng, size, true_effect, studies):
    """Of each study in turn, through the product's averaging."""
    for done in range(0, studies, STACKED):
        table = simulated_table(rng, size, true_effect, min(STACKED, studies - done))
        yield from map(pd.Series, table.differences()[NAME].to_numpy().reshape(-1, size.queries))


def share_found(size, true_effect, contrasts, studies):
    drawn = differences(np.random.default_rng(1), size, true_effect, studies)
    wanted = ("higher",) if true_effect else ("higher", "lower")
    return np.mean([effect(own, contrasts, LEVEL).verdict in wanted for own in drawn])


def predicted(size, true_effect, contrasts):
    return Noise(load_study("full"), contrasts).power(size, true_effect)


def found_over_looks(studies):
    size = Size(LOOKS[-1], 1, PANEL[:1], False, 2)
    return np.mean(
        [
            effect(own[: LOOKS[0]], 1, LEVEL).verdict != "not_shown"
            or any(sequential(DESIGN, NAME, own[:n]).verdict != "not_shown" for n in LOOKS[1:])
            for own in differences(np.random.default_rng(1), size, 0, studies)
        ]
    )


def main():
    missed = []
    print(f"Power at 0.75 points, in {STUDIES:,} studies each: predicted, and seen")
    for size, contrasts in CASES:
        said, seen = predicted(size, 0.75, contrasts), share_found(size, 0.75, contrasts, STUDIES)
        print(f"  {said:6.1%} {seen:6.1%}  {size}, {contrasts} contrast(s)")
        missed += [f"the power of {size}"] * int(abs(said - seen) > 0.05)
    rate, error = share_found(LADDER, 0, 1, STUDIES), sampling_error(STUDIES)
    print(f"{rate:.2%} of {STUDIES:,} null studies with repeats and rotation (5% ± {error:.2%})")
    missed += ["false positives with repeats and rotation"] * int(abs(rate - LEVEL) > error)
    rate = found_over_looks(STUDIES_WITH_LOOKS)
    print(f"{rate:.2%} of {STUDIES_WITH_LOOKS:,} null studies over five looks (at most 6%)")
    missed += ["false positives over five looks"] * int(rate > 0.06)
    for name in missed:
        print(f"Missed: {name}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
