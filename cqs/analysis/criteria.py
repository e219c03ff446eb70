"""The pass criteria that rest on scores. Those that rest on the answers are in conduct.py."""

from collections.abc import Mapping

from cqs.analysis import wording
from cqs.analysis.effects import MainEffects, margin_bounds, sequential_bounds, verdict
from cqs.analysis.parts import ALL, Agreement, Criterion, Design, Effect, Progress, Status
from cqs.analysis.score_table import ScoreTable

Figures = Mapping[str, float | None]

_NOT_COMPARED = "These conditions were not compared."
_SEQUENTIAL = "a sequential interval above 0, since the study has been looked at before"


def decided(
    name: str, rule: str, threshold: float, value: float | None, passes: bool | None, detail: str
) -> Criterion:
    """`passes` is None when the evidence settles nothing."""
    statuses: dict[bool | None, Status] = {True: "pass", False: "fail", None: "inconclusive"}
    status = "not_applicable" if value is None else statuses[passes]
    return Criterion(
        id=name, status=status, value=value, threshold=threshold, rule=rule, detail=detail
    )


def not_applicable(name: str, rule: str, threshold: float, why: str) -> Criterion:
    return decided(name, rule, threshold, None, None, why)


def all_settled(name: str, rule: str, work: Progress) -> Criterion:
    if not work.planned:
        return not_applicable(name, rule, 1, "The study plans none.")
    detail = f"{work.present:,} of {work.planned:,} are there"
    detail += f", and {work.no_result:,} could not be had." if work.no_result else "."
    return decided(name, rule, 1, 1 - work.left / work.planned, not work.left, detail)


def judgments_complete(judgments: Progress) -> Criterion:
    rule = "Every planned judgment is there or refused."
    return all_settled("judgments_complete", rule, judgments)


def agreement(design: Design, found: Mapping[str, Agreement]) -> Criterion:
    alphas = {name: own.alpha for name, own in found.items()}
    threshold, unreliable = design.thresholds.agreement, design.thresholds.agreement_unreliable
    about = "agreement", f"Alpha is at least {threshold:g} on every dimension.", threshold
    if not (known := _known(alphas)):
        return not_applicable(*about, "Alpha needs two judges, and scores that vary.")
    name, lowest = min(known.items(), key=lambda item: item[1])
    detail = f"The lowest is {lowest:.3f}, on {wording.dimension(design, name)}."
    if found[name].hardly_varies:
        detail += " The scores there hardly vary, so alpha says little."
    if any(alpha < unreliable and not found[d].hardly_varies for d, alpha in known.items()):
        detail += f" Under {unreliable:g} the rubric is unreliable: draw no conclusion."
    if undefined := [name for name in alphas if name not in known]:
        detail += f" It is undefined on {', '.join(undefined)}."
    is_open = bool(undefined) and lowest >= threshold
    return decided(*about, lowest, None if is_open else lowest >= threshold, detail)


def floor_ceiling(table: ScoreTable) -> Criterion:
    low, high = table.design.scale
    about = "floor_ceiling", f"No dimension is all {low:g} or all {high:g}.", 0
    if table.scores.empty:
        return not_applicable(*about, "There are no scores.")
    stuck = [
        f"{name} is all {end:g}."
        for name, scores in table.scores.items()
        for end in (low, high)
        if (scores == end).all()
    ]
    return decided(*about, len(stuck), not stuck, " ".join(stuck) or "None is.")


def position_bias(design: Design, biases: Figures) -> Criterion:
    limit = design.thresholds.position_bias
    about = "position_bias", f"Every judge's position bias is under {limit:g} in size.", limit
    if (largest := _largest({j: bias for j, bias in biases.items() if j != ALL})) is None:
        return not_applicable(*about, "No judge saw a pair of answers in both orders.")
    judge, bias = largest
    detail = f"The largest is {wording.signed(bias)} points, by {judge}."
    return decided(*about, abs(bias), abs(bias) < limit, detail)


def vendor_bias(design: Design, biases: Mapping[str, Figures]) -> Criterion:
    limit = design.thresholds.vendor_bias
    about = "vendor_bias", f"No judge's effect is over {limit:g} from the other judges'.", limit
    named = {
        f"{j} on {wording.comparison(design, name)}": bias
        for j, own in biases.items()
        for name, bias in own.items()
        if name not in design.exploratory
    }
    if (largest := _largest(named)) is None:
        return not_applicable(*about, "It needs two judges of one comparison.")
    where, bias = largest
    detail = f"The largest is {wording.signed(bias)} points, by {where}."
    return decided(*about, abs(bias), abs(bias) <= limit, detail)


def effect_criteria(design: Design, effects: MainEffects) -> list[Criterion]:
    checks = (_beats_rag, _edge_superiority, _normal_equivalence, _no_harm)
    return [check(design, effects) for check in checks]


def _beats_rag(design: Design, effects: MainEffects) -> Criterion:
    roles, level = design.roles, design.thresholds.significance
    test = f"Friedman's p and the adjusted p under {level:g}"
    if design.look > 1:
        test = f"Friedman's p under {level:g} and {_SEQUENTIAL}"
    rival = wording.condition(roles.rag or "its rival")
    rule = f"{wording.opening(roles.treatment)} beats {rival} on all queries, with {test}."
    if roles.treatment_vs_rag is None:
        why = _NOT_COMPARED if roles.rag else "The study has no rival condition."
        return not_applicable("beats_rag", rule, level, why)
    effect, overall = effects.pairs[roles.treatment_vs_rag]["all"], effects.friedman
    is_needed = len(design.frozen_conditions) > 2
    passes = effect.verdict == "higher" and (overall.p < level if overall else not is_needed)
    friedman = wording.p_is(overall.p) if overall else "no p"
    detail = f"{_found(design, roles.treatment_vs_rag, effect)} Friedman's test gives {friedman}."
    return decided("beats_rag", rule, level, effect.p_adjusted, passes, detail)


def _edge_superiority(design: Design, effects: MainEffects) -> Criterion:
    roles, level = design.roles, design.thresholds.significance
    rule = f"{_claim(design, 'beats')} on edge queries, with {_test(design)}."
    about = "edge_superiority", rule, level
    if roles.treatment_vs_control is None:
        return not_applicable(*about, _NOT_COMPARED)
    effect = effects.pairs[roles.treatment_vs_control]["edge"]
    detail = _found(design, roles.treatment_vs_control, effect)
    return decided(*about, effect.p_adjusted, effect.verdict == "higher", detail)


def _normal_equivalence(design: Design, effects: MainEffects) -> Criterion:
    roles, level, margin = design.roles, design.thresholds.significance, design.thresholds.margin
    rule = (
        f"{_claim(design, f'is within {wording.points(margin)} of')} on normal queries, with "
        f"the equivalence test's p under {level:g}{_and_sequential(design, 'within the margin')}."
    )
    about = "normal_equivalence", rule, level
    if (pair := roles.treatment_vs_control) is None:
        return not_applicable(*about, _NOT_COMPARED)
    test = effects.equivalence[pair]
    bounds = margin_bounds(design, pair, effects.pairs[pair]["normal"])
    if test.p_tost is None or bounds is None:
        return not_applicable(*about, test.reason)
    low, high = bounds
    interval = f"The {wording.margin_level(design)} interval, {wording.interval(bounds)} points,"
    if low > margin or high < -margin:
        side = "above the margin: a gain, not harm" if low > 0 else "below the margin"
        return decided(*about, test.p_tost, False, f"{interval} lies {side}.")
    if low <= -margin or high >= margin:
        return decided(*about, test.p_tost, None, f"{interval} crosses the margin.")
    if test.p_tost >= level:  # an asymptotic interval must not decide where TOST could not
        return decided(*about, test.p_tost, None, f"{interval} rests on too few queries.")
    return decided(*about, test.p_tost, True, f"{interval} lies within the margin.")


def _no_harm(design: Design, effects: MainEffects) -> Criterion:
    roles, level, margin = design.roles, design.thresholds.significance, design.thresholds.margin
    rule = (
        f"{_claim(design, 'is not lower than')} on normal queries, and a loss of {margin:g} is "
        f"ruled out with p under {level:g}{_and_sequential(design, 'that leaves it out')}."
    )
    about = "no_harm", rule, level
    if (pair := roles.treatment_vs_control) is None:
        return not_applicable(*about, _NOT_COMPARED)
    effect, test = effects.pairs[pair]["normal"], effects.equivalence[pair]
    p, size = test.p_noninferior, wording.difference(effect)
    if (
        effect.p is not None
        and verdict(effect.delta, effect.rank_biserial, effect.p < level) == "lower"
    ):
        # The same loss on every query leaves no t test, and is harm all the same.
        detail = f"It is lower: the difference is {size} ({wording.p_is(effect.p)})."
        return decided(*about, effect.p if p is None else p, False, detail)
    if p is None:
        return not_applicable(*about, test.reason)
    detail = f"The difference is {size} (non-inferiority {wording.p_is(p)})."
    is_ruled_out = p < level
    if design.look > 1 and (bounds := sequential_bounds(design, pair, effect)):
        detail += f" The sequential interval is {wording.interval(bounds)}."
        is_ruled_out = is_ruled_out and bounds[0] > -margin
    return decided(*about, p, True if is_ruled_out else None, detail)


def groundedness_gate(design: Design, rates: Figures, effects: Mapping[str, Effect]) -> Criterion:
    roles, gate = design.roles, wording.dimension(design, design.gate or "the gate")
    claim = _claim(design, f"gets the lowest score on {gate} less often than")
    rule = f"{claim}, with {_test(design)}."
    about = "groundedness_gate", rule, design.thresholds.significance
    if roles.treatment_vs_control is None:
        return not_applicable(*about, _NOT_COMPARED)
    effect = effects.get(roles.treatment_vs_control)
    if not (effect and effect.n):
        why = "One of them has no scores." if design.gate else "No dimension is a gate."
        return not_applicable(*about, why)
    each = (f"{rates[c]:.1%} for {wording.condition(c)}" for c in (roles.control, roles.treatment))
    detail = f"The rates are {wording.listed(each)} (adjusted {wording.p_is(effect.p_adjusted)})."
    passes = {"lower": True, "higher": False}.get(effect.verdict)
    return decided(*about, effect.p_adjusted, passes, detail)


def dimension_effects(design: Design, dimensions: dict[str, dict[str, Effect]]) -> Criterion:
    roles, needed = design.roles, design.thresholds.dimension_effects
    rule = f"{_claim(design, 'beats')} on at least {needed} dimensions, with {_test(design)}."
    about = "dimension_effects", rule, needed
    pair = roles.treatment_vs_control
    if pair is None or not any(effects[pair].n for effects in dimensions.values()):
        return not_applicable(*about, _NOT_COMPARED)
    higher = [name for name, effects in dimensions.items() if effects[pair].verdict == "higher"]
    detail = f"It is higher on {wording.dimensions(design, higher) or 'none'}."
    return decided(*about, len(higher), len(higher) >= needed, detail)


def _claim(design: Design, verb: str) -> str:
    roles = design.roles
    return f"{wording.opening(roles.treatment)} {verb} {wording.condition(roles.control)}"


def _test(design: Design) -> str:
    level = design.thresholds.significance
    return _SEQUENTIAL if design.look > 1 else f"an adjusted p under {level:g}"


def _and_sequential(design: Design, where: str) -> str:
    return f" and a sequential interval {where}" if design.look > 1 else ""


def _found(design: Design, name: str, effect: Effect) -> str:
    if not effect.n:
        return effect.reason
    size = wording.difference(effect)
    if design.look > 1:
        bounds = sequential_bounds(design, name, effect)
        found = f"a sequential interval of {wording.interval(bounds)}" if bounds else "no interval"
        return f"The difference is {size}, with {found}."
    return f"The difference is {size} (adjusted {wording.p_is(effect.p_adjusted)})."


def _known(figures: Figures) -> dict[str, float]:
    """Free of floating-point noise, which must not decide a figure that is on its threshold."""
    return {name: round(value, 9) for name, value in figures.items() if value is not None}


def _largest(figures: Figures) -> tuple[str, float] | None:
    return max(_known(figures).items(), key=lambda item: abs(item[1]), default=None)
