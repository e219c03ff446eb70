"""CPU time to check the figures of a study's 117 answers, and of an answer at the extremes.

The limits only catch a slowdown. What binds is the time of the whole analysis.
"""

import itertools
import sys
import time

from cqs.blinding import Blinder
from cqs.fidelity import check_claims
from cqs.study.loader import load_study
from tests.support.census_results import census_result, response_to
from tests.support.labelled_claims import labelled_answers


def seconds(function, inputs):
    started = time.process_time()
    for value in inputs:
        function(value)
    return time.process_time() - started


def main():
    answers = [response for response, _ in labelled_answers("tuning")]
    large = [r for r in answers if any(len(call.model_saw) > 20_000 for call in r.tool_calls)]
    small = [r for r in answers if r not in large]
    # Most questions are about one area. Here one answer in six saw 7,000 to 16,000 cells.
    study = [*itertools.islice(itertools.cycle(small), 97), *(large * 2)[:20]]
    huge = census_result(1, "tract", 10_000, ["B15003"])
    wrong = "\n".join(f"| {301 + i}.01 | {1000 + 7 * i:,} | {i % 89}.3% |" for i in range(1000))
    blind = Blinder(load_study("full"), ["ACS-MOE-001"]).blind
    cued = "According to the retrieved passages (ACS-MOE-001), the margin is ±612 [Passage 2]. "
    cases = [
        ("117 answers", seconds(check_claims, study), 1.5),
        (
            "2,000 wrong figures, 500,000 cells",
            seconds(check_claims, [response_to(wrong, huge)]),
            10,
        ),
        ("a rule of 100,000 dashes", seconds(check_claims, [response_to("-" * 10**5 + "| x")]), 1),
        ("blinding 117 answers", seconds(blind, [r.response_text for r in study]), 0.2),
        ("blinding 1 MB of cues", seconds(blind, [cued * 12_000]), 10),
        ("blinding 1 MB of brackets", seconds(blind, ["( [* " * 200_000 + cued]), 10),
    ]
    for name, spent, target in cases:
        print(f"{name}: {spent:.2f} s of CPU (at most {target} s)")
    return any(spent > target for _, spent, target in cases)


if __name__ == "__main__":
    sys.exit(main())
