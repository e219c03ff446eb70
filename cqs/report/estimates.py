"""Each comparison's result on all queries, by whichever measure and interval decide it."""

from typing import Literal, NamedTuple

from cqs.analysis import wording
from cqs.analysis.accuracy import AccuracyPair
from cqs.analysis.effects import is_within_margin, margin_bounds
from cqs.analysis.experts import Corrected
from cqs.analysis.parts import Effect, Sequential, Verdict
from cqs.analysis.results import Analysis

Outcome = Verdict | Literal["equivalent", "unconfirmed"]


class Estimate(NamedTuple):
    delta: float | None
    ci: tuple[float, float] | None
    verdict: Verdict


def main_effect(analysis: Analysis, name: str) -> Effect | AccuracyPair:
    """With no judges, of the share right."""
    if not analysis.design.judges and analysis.accuracy_pairs:
        return analysis.accuracy_pairs[name]
    return analysis.pairs[name]["all"]


def estimate(analysis: Analysis, name: str) -> Estimate:
    if not (found := corrected(analysis, name)):
        return uncorrected(analysis, name)
    return Estimate(found.delta, found.sequential_ci or found.ci, found.verdict)


def uncorrected(analysis: Analysis, name: str) -> Estimate:
    found: Sequential | Effect | AccuracyPair
    found = analysis.sequential[name] if analysis.sequential else main_effect(analysis, name)
    return Estimate(found.delta, found.ci, found.verdict)


def corrected(analysis: Analysis, name: str) -> Corrected | None:
    return (analysis.corrected or {}).get(name)


def status(analysis: Analysis, criterion_id: str) -> str:
    return next(found.status for found in analysis.criteria if found.id == criterion_id)


def equivalence_interval(analysis: Analysis, name: str) -> tuple[float, float] | None:
    return margin_bounds(analysis.design, name, analysis.pairs[name]["all"])


def tests_equivalence(analysis: Analysis, name: str) -> bool:
    """The test is the panel's, so it says nothing of a corrected difference."""
    return bool(analysis.equivalence_all) and not corrected(analysis, name)


def is_equivalent(analysis: Analysis, name: str) -> bool:
    effect = analysis.pairs[name]["all"]
    return tests_equivalence(analysis, name) and is_within_margin(analysis.design, name, effect)


def outcome(analysis: Analysis, name: str) -> Outcome:
    design, verdict = analysis.design, estimate(analysis, name).verdict
    if corrected(analysis, name):  # the criteria and the tests of equivalence are the panel's
        return verdict
    is_core = bool(design.judges) and name == design.roles.treatment_vs_rag
    if verdict == "higher" and is_core and status(analysis, "beats_rag") != "pass":
        return "unconfirmed"
    return "equivalent" if verdict == "not_shown" and is_equivalent(analysis, name) else verdict


def margin(analysis: Analysis) -> str:
    return wording.points(analysis.design.thresholds.margin)


def within_margin(analysis: Analysis, name: str) -> str:
    """The evidence for a comparison that is equivalent."""
    kind = wording.margin_level(analysis.design)
    bounds = wording.interval(equivalence_interval(analysis, name))
    return f"The {kind} interval, {bounds}, lies within the margin of {margin(analysis)}."


def figures(analysis: Analysis, name: str) -> str:
    if own := corrected(analysis, name):
        if own.sequential_ci:
            return stated(own.delta, own.sequential_ci, None, kind="sequential interval")
        return stated(own.delta, own.ci, own.p_adjusted)
    return uncorrected_figures(analysis, name)


def uncorrected_figures(analysis: Analysis, name: str) -> str:
    found, p = uncorrected(analysis, name), main_effect(analysis, name).p_adjusted
    if analysis.sequential:
        return stated(
            found.delta, found.ci, None, not analysis.design.judges, "sequential interval"
        )
    return stated(found.delta, found.ci, p, not analysis.design.judges)


def stated(
    delta: float | None,
    ci: tuple[float, float] | None,
    p_adjusted: float | None,
    is_share: bool = False,
    kind: str = "95% CI",
) -> str:
    parts = [f"{kind} {(wording.gap_interval if is_share else wording.interval)(ci)}"] if ci else []
    if p_adjusted is not None:
        parts.append(f"adjusted {wording.p_is(p_adjusted)}")
    size = f"{wording.gap(delta)} percentage" if is_share else wording.signed(delta)
    return f"{size} points ({'; '.join(parts) or 'no test'})"


def filled_means(analysis: Analysis, mark: str = "difference") -> str:
    if analysis.design.look > 1:
        return f"A {mark} is filled in if its sequential interval leaves out 0."
    level = wording.brief(analysis.design.thresholds.significance)
    return f"A {mark} is filled in if its adjusted p is under {level}."


def why_sequential(analysis: Analysis) -> list[str]:
    if (look := analysis.design.look) == 1:
        return []
    return [
        f"This is look {look}: the study grew after its result had been seen, and testing again "
        "finds effects that are not there. So verdicts follow the sequential interval, which is "
        "wider, allows for the number of comparisons, and holds however often one looks."
    ]
