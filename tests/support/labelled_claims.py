"""Answers with labelled figures, and how the number checker does on them.

python -m tests.support.labelled_claims
"""

import json
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import yaml

from cqs.fidelity import check_claims
from tests.support.census_results import census_result, response_to

FOLDER = Path(__file__).parents[1] / "fidelity" / "labelled"
STATUSES = {"m": "matched", "d": "derived", "u": "unsupported"}
NO_CLAIM = "no claim"

_LABEL = re.compile(r"\{([mdu]):([^}]+)\}")


class Outcome(NamedTuple):
    label: str
    verdict: str
    context: str


def labelled_answers(name):
    """Each response, with the start, the end and the label of each of its figures."""
    document = yaml.safe_load((FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))
    # Replies of the server on its made-up sample, frozen so that the labels stay true.
    results = json.loads((FOLDER / "replies.json").read_text(encoding="utf-8"))
    results |= {key: census_result(*given) for key, given in document["results"].items()}
    for case in document["answers"]:
        labels = []
        for count, label in enumerate(_LABEL.finditer(case["answer"])):
            start = label.start() - count * len("{m:}")
            labels.append((start, start + len(label[2]), STATUSES[label[1]]))
        response = response_to(
            _LABEL.sub(r"\2", case["answer"]),
            *(results[key] for key in case["saw"]),
            question=case["question"],
            chunks=case.get("chunks", ()),
        )
        yield response, labels


def outcomes(name):
    """A missed figure and a claim found where there is none both count against the checker."""
    found = []
    for response, labels in labelled_answers(name):
        text, claims = response.response_text, check_claims(response)
        for start, end, label in labels:
            claim = next((c for c in claims if c.start < end and start < c.end), None)
            context = f"{text[max(0, start - 30) : end]!r} {claim.basis if claim else ''}"
            found.append(Outcome(label, claim.status if claim else NO_CLAIM, context))
            claims = [other for other in claims if other is not claim]
        found += [
            Outcome(NO_CLAIM, c.status, repr(text[max(0, c.start - 30) : c.end])) for c in claims
        ]
    return found


def precision_and_recall(found):
    hits = sum(o.label == o.verdict == "unsupported" for o in found)
    flagged = sum(o.verdict == "unsupported" for o in found)
    return hits / flagged, hits / sum(o.label == "unsupported" for o in found)


def tuning_outcomes():
    return [o for path in sorted(FOLDER.glob("tuning*.yaml")) for o in outcomes(path.stem)]


if __name__ == "__main__":
    for name, results in (("held out", outcomes("held_out")), ("tuning", tuning_outcomes())):
        precision, recall = precision_and_recall(results)
        counts = dict(Counter(outcome.label for outcome in results))
        print(f"{name}: {counts}, precision {precision:.1%}, recall {recall:.1%}")
        for outcome in results:
            if outcome.label != outcome.verdict:
                print(f"  {outcome.label} read as {outcome.verdict}: {outcome.context}")
