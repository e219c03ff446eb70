"""Answers with labelled figures, and how the number checker does on them.

tests/fidelity/labelled/README.md gives the format.
"""

import re
from pathlib import Path
from typing import NamedTuple

import yaml

from cqs.fidelity import check_claims
from cqs.runs.records import Response
from tests.support.census_results import census_result, response_to

FOLDER = Path(__file__).parents[1] / "fidelity" / "labelled"
TUNING = ("tuning", *(f"tuning-{number}" for number in range(2, 10)))
SUPPORTED = ("matched", "derived")
NO_CLAIM = "no claim"

_STATUSES = {"m": "matched", "d": "derived", "u": "unsupported", "n": "not_checked"}
_LABEL = re.compile(r"\{([mdun]):((?:\{,\}|[^}])+)\}")  # {,} is LaTeX's thousands separator


class Label(NamedTuple):
    start: int
    end: int
    status: str


class Outcome(NamedTuple):
    label: str
    verdict: str
    context: str


def labelled_answers(file: str | Path) -> list[tuple[Response, list[Label]]]:
    """From a path, or from the name of a file in FOLDER."""
    path = file if isinstance(file, Path) else FOLDER / f"{file}.yaml"
    document = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    results = {key: census_result(*given) for key, given in document.get("made_up", {}).items()}
    results |= document.get("results", {})
    answers = []
    for case in document["answers"]:
        labels = []
        for count, label in enumerate(_LABEL.finditer(case["answer"])):
            start = label.start() - count * len("{m:}")
            labels.append(Label(start, start + len(label[2]), _STATUSES[label[1]]))
        response = response_to(
            _LABEL.sub(r"\2", case["answer"]),
            *(results[key] for key in case.get("saw", ())),
            question=case["question"],
            chunks=case.get("chunks", ()),
        )
        answers.append((response, labels))
    return answers


def outcomes(response: Response, labels: list[Label]) -> list[Outcome]:
    """One for each label, and one for each claim that was found where there is no label."""
    text, claims, found = response.response_text, check_claims(response), []
    for start, end, label in labels:
        claim = next((c for c in claims if c.start < end and start < c.end), None)
        context = f"{text[max(0, start - 30) : end]!r} {claim.basis if claim else ''}"
        found.append(Outcome(label, claim.status if claim else NO_CLAIM, context))
        claims = [other for other in claims if other is not claim]
    return found + [
        Outcome(NO_CLAIM, c.status, repr(text[max(0, c.start - 30) : c.end])) for c in claims
    ]


def scores(found: list[Outcome]) -> dict[str, tuple[int, int]]:
    """Each as a count and its base. A labelled figure that was not read is not checked."""
    figures = [o for o in found if o.label != NO_CLAIM]
    flagged = [o for o in found if o.verdict == "unsupported"]
    passed = [o for o in figures if o.verdict in SUPPORTED]
    hits = sum(o.label == "unsupported" for o in flagged)
    return {
        "checked": (sum(o.verdict in (*SUPPORTED, "unsupported") for o in figures), len(figures)),
        "precision of unsupported": (hits, len(flagged)),
        "recall of unsupported": (hits, sum(o.label == "unsupported" for o in figures)),
        "precision of supported": (sum(o.label in SUPPORTED for o in passed), len(passed)),
    }
