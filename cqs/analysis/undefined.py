"""Why figures are null, gathered in one place for the report."""

from collections.abc import Iterator
from typing import Any

from cqs.analysis.panel import NO_JUDGMENTS, ONE_ORDER, SCORES_SINGLY
from cqs.analysis.parts import ALL
from cqs.analysis.results import Analysis

_NO_SCORES = "The condition has no scores."
_NEEDS_ANSWERS = "A scores file holds no answers."
# For the nulls that stand outside any block with a `reason` of its own, by top-level key.
_REASONS = {
    "means": _NO_SCORES,
    "dimension_means": _NO_SCORES,
    "by_category": _NO_SCORES,
    "by_difficulty": _NO_SCORES,
    "vendor_bias": "It needs this judge and another on the same comparison.",
    "kendall_w": "It needs two judges of the same three answers, and scores that vary.",
    "answers": _NEEDS_ANSWERS,
    "costs": _NEEDS_ANSWERS,
    "length": _NEEDS_ANSWERS,
    "subjects": "The answers have no price.",
    "corrected": "Rating every query of the study would not be enough.",
    "calibration": "No person has checked the panel on these answers.",
}
_DESCRIPTIONS = {"design", "counts", "criteria", "queries"}  # a null there is no undefined figure


def why_undefined(analysis: Analysis) -> dict[str, str]:
    design = analysis.design
    no_friedman = (
        "Friedman's test needs three conditions or more."
        if len(design.frozen_conditions) < 3
        else "Friedman's test needs two queries scored in every condition, and scores that vary."
    )
    reasons = _REASONS | {
        "friedman": no_friedman,
        "sensitivity": no_friedman,
        "gate_rate": _NO_SCORES if design.gate else "No dimension is a gate.",
        f"position_bias.{ALL}": "No judge saw a pair of answers in both orders.",
    }
    for name, agreement in analysis.agreement.items():
        reasons[f"alpha.{name}"] = agreement.reason
    for name, judge in analysis.judges.items():
        if judge.vendor is None:
            reasons[f"judges.{name}"] = "A scores file does not name its judges' vendors."
        unseen = NO_JUDGMENTS if judge.mean is None else ONE_ORDER
        reasons[f"position_bias.{name}"] = SCORES_SINGLY if judge.scores_singly else unseen
    return dict(_explained(analysis.model_dump(exclude=_DESCRIPTIONS), "", "", reasons))


def _explained(
    value: Any, path: str, why: str, reasons: dict[str, str]
) -> Iterator[tuple[str, str]]:
    why = reasons.get(path, why)
    if value is None:
        yield path, why
    elif isinstance(value, dict | list):
        own = value.get("reason") if isinstance(value, dict) else None
        if own and isinstance(own, str):
            yield path, own
            return
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _explained(item, f"{path}.{key}" if path else str(key), why, reasons)
