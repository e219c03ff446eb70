"""How the number checker does on a file of labelled answers, and its CPU time.

    python -m tests.bench.checked_numbers [FILE] [--errors] [--seed N]

The limits on time only catch a slowdown. What binds is the time of the whole analysis.
"""

import argparse
import random
import sys
import time
from itertools import cycle, islice
from pathlib import Path

from cqs.blinding import Blinder
from cqs.fidelity import check_claims
from cqs.study.loader import load_study
from tests.support.census_results import census_result, response_to
from tests.support.labelled_claims import SUPPORTED, TUNING, labelled_answers, outcomes, scores
from tests.support.planted_swaps import planted_swaps

GOALS = {"checked": 0.8, "precision of unsupported": 0.9, "swaps caught": 0.8}


def seconds(function, inputs):
    started = time.process_time()
    for value in inputs:
        function(value)
    return time.process_time() - started


def is_accurate(answers, seed, shows_errors):
    found = [outcome for answer in answers for outcome in outcomes(*answer)]
    draw = random.Random(seed)
    swaps = [(s, s.is_caught()) for answer in answers for s in planted_swaps(*answer, draw)]
    figures = scores(found) | {"swaps caught": (sum(caught for _, caught in swaps), len(swaps))}
    for sort in sorted({swap.sort for swap, _ in swaps}):
        results = [caught for swap, caught in swaps if swap.sort == sort]
        figures[f"  {sort}"] = sum(results), len(results)
    print(f"{len(answers)} answers")
    for name, (count, base) in figures.items():
        goal = f" (at least {GOALS[name]:.0%})" if name in GOALS else ""
        print(f"{name}: {count} of {base}, {count / (base or 1):.1%}{goal}")
    if shows_errors:
        for label, verdict, context in sorted(found):
            if label != verdict and not (label in SUPPORTED and verdict in SUPPORTED):
                print(f"{label} read as {verdict}: {context}")
        for (sort, response, planted), caught in swaps:
            if not caught:
                around = [response.response_text[max(0, at - 30) : at + 12] for at in planted[:2]]
                print(f"missed, {sort}: {around}")
    return all(figures[name][0] >= goal * figures[name][1] for name, goal in GOALS.items())


def is_fast(responses):
    many = [r for r in responses if any(len(call.model_saw) > 20_000 for call in r.tool_calls)]
    few = [r for r in responses if r not in many]
    # Most questions are about one area. Here one answer in six saw thousands of cells.
    study = [*islice(cycle(few or many), 97), *islice(cycle(many or few), 20)]
    large = census_result(1, "tract", 3_000, ["B15003"])
    huge = census_result(1, "tract", 10_000, ["B15003"])
    wrong = "\n".join(f"| {301 + i}.01 | {1000 + 7 * i:,} | {i % 89}.3% |" for i in range(1000))
    longest = max((response.response_text for response in responses), key=len)
    blind = Blinder(load_study("full"), ["ACS-MOE-001"]).blind
    cued = "According to the retrieved passages (ACS-MOE-001), the margin is ±612 [Passage 2]. "
    cases = [
        ("117 answers", check_claims, study, 1.5),
        ("the longest answer, 3,000 rows", check_claims, [response_to(longest, large)], 1),
        ("2,000 wrong figures, 500,000 cells", check_claims, [response_to(wrong, huge)], 10),
        ("a rule of 100,000 dashes", check_claims, [response_to("-" * 10**5 + "| x")], 1),
        ("blinding 117 answers", blind, [response.response_text for response in study], 0.2),
        ("blinding 1 MB of cues", blind, [cued * 12_000], 10),
        ("blinding 1 MB of sources", blind, ["(" + "Source: a.txt > b and c; " * 40_000], 10),
        ("blinding 1 MB of brackets", blind, ["( [* " * 200_000 + cued], 10),
    ]
    is_within = True
    for name, function, inputs, limit in cases:
        spent = seconds(function, inputs)
        print(f"{name}: {spent:.2f} s of CPU (at most {limit} s)")
        is_within &= spent <= limit
    return is_within


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("file", nargs="?", type=Path, help="by default, all the tuning files")
    parser.add_argument("--errors", action="store_true", help="list every wrong verdict")
    parser.add_argument("--seed", type=int, default=1, help="of the planted swaps")
    given = parser.parse_args()
    files = [given.file] if given.file else TUNING
    answers = [answer for file in files for answer in labelled_answers(file)]
    accurate = is_accurate(answers, given.seed, given.errors)
    return not (is_fast([response for response, _ in answers]) and accurate)


if __name__ == "__main__":
    sys.exit(main())
