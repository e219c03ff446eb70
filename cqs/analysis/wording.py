"""How numbers and names are written, the same way in every sentence, table and figure."""

import re
from collections.abc import Iterable

from cqs.analysis.parts import Design, Effect
from cqs.analysis.results import Analysis

UNDEFINED = "n/a"
# Control characters, and those that reverse the direction of the text that follows.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]+")
_OWN_CONDITIONS = ("pragmatics", "control", "treatment")
_SPOKEN = {
    "rag": "RAG",
    "rag_on_pack": "RAG-on-pack",
    "pack_in_prompt": "pack-in-prompt",
    "rubric_in_prompt": "rubric-in-prompt",
}


def one_line(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text).strip()


def number(value: float | None, digits: int = 2, sign: str = "") -> str:
    if value is None:
        return UNDEFINED
    if round(value, digits) == 0:
        value, sign = 0, ""
    return f"{value:{sign},.{digits}f}".replace("-", "−")


def count(value: float | None) -> str:
    return number(value, 0)


def fine(value: float | None) -> str:
    return number(value, 3)


def signed(value: float | None) -> str:
    return number(value, sign="+")


def brief(value: float | None) -> str:
    """For thresholds and scales, which are round numbers."""
    return UNDEFINED if value is None else f"{value:g}".replace("-", "−")


def interval(bounds: tuple[float, float] | None) -> str:
    return f"{number(bounds[0])} to {number(bounds[1])}" if bounds else UNDEFINED


def scale(bounds: tuple[float, float]) -> str:
    return f"{brief(bounds[0])} to {brief(bounds[1])}"


def share(value: float | None) -> str:
    if value is None:
        return UNDEFINED
    # "100%" and "0%" are kept for all and none.
    is_near_an_end = 0 < value < 0.01 or 0.99 < value < 1
    return number(100 * value, 2 if is_near_an_end else 0) + "%"


def share_interval(bounds: tuple[float, float] | None) -> str:
    return " to ".join(map(share, bounds)) if bounds else UNDEFINED


def gap(value: float | None) -> str:
    """Between two shares, in percentage points."""
    return number(None if value is None else 100 * value, 1, "+")


def gap_interval(bounds: tuple[float, float] | None) -> str:
    return " to ".join(map(gap, bounds)) if bounds else UNDEFINED


def points(amount: float) -> str:
    return f"{brief(amount)} point{'' if amount == 1 else 's'}"


def dollars(value: float | None) -> str:
    if value is None:
        return UNDEFINED
    return ("−$" if value < 0 else "$") + number(abs(value), 4 if 0 < abs(value) < 0.1 else 2)


def p_value(p: float | None) -> str:
    if p is None:
        return UNDEFINED
    if p < 0.001:
        return "< 0.001"
    # Show on which side of 0.05 it lies: 0.0496 is not 0.050.
    digits = next((digits for digits in range(3, 9) if round(p, digits) != 0.05), 3)
    return f"{p:.{digits}f}"


def p_is(p: float | None) -> str:
    text = p_value(p)
    return f"p {text}" if text.startswith("<") else f"p = {text}"


def counted(amount: int, singular: str, plural: str = "") -> str:
    return f"{amount:,} {singular if amount == 1 else plural or singular + 's'}"


def queries(amount: int) -> str:
    return counted(amount, "query", "queries")


def difference(effect: Effect) -> str:
    return f"{signed(effect.delta)} points on {queries(effect.n)}"


def margin_level(design: Design) -> str:
    """Of the interval that is held against the margin."""
    level = 100 - 200 * design.thresholds.significance
    return "sequential" if design.look > 1 else f"{brief(level)}%"


def listed(items: Iterable[str], most: int = 12) -> str:
    names = list(items)
    if len(names) > most:
        names[most:] = [f"{len(names) - most:,} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def condition(name: str) -> str:
    return _SPOKEN.get(name, name)


def opening(name: str) -> str:
    """A condition at the start of a sentence. Other people's names keep their letter case."""
    text = condition(name)
    return text[0].upper() + text[1:] if name in (*_OWN_CONDITIONS, *_SPOKEN) else text


def dimension(design: Design, name: str) -> str:
    """A rubric's id, such as D1, means nothing to a reader by itself."""
    spoken = design.dimension_names.get(name, name)
    return f"{name} {spoken}" if re.search(r"\d", name) and spoken != name else spoken


def dimensions(design: Design, names: Iterable[str]) -> str:
    return ", ".join(dimension(design, name) for name in names)


def comparison(design: Design, name: str) -> str:
    label = " vs ".join(map(condition, design.comparisons[name]))
    return f"{label} (exploratory)" if name in design.exploratory else label


def comparisons(analysis: Analysis) -> dict[str, str]:
    """Each comparison's label by its name, the research question's first."""
    design = analysis.design
    return {name: comparison(design, name) for name in (*design.headline, *design.comparisons)}


def criterion(design: Design, name: str) -> str:
    rival, control = condition(design.roles.rag or "its rival"), condition(design.roles.control)
    return {
        "responses_complete": "All answers present",
        "judgments_complete": "All judgments present",
        "tool_use": "Tools were used",
        "no_contamination": "No guidance leaked",
        "latency": "Answers were quick",
        "agreement": "Judges agree",
        "floor_ceiling": "No floor or ceiling",
        "position_bias": "Low position bias",
        "vendor_bias": "Low vendor bias",
        "beats_rag": f"Beats {rival}",
        "edge_superiority": f"Beats {control} on edge queries",
        "normal_equivalence": f"Equals {control} on normal queries",
        "no_harm": "No harm on normal queries",
        "groundedness_gate": f"Fewer failures of {dimension(design, design.gate or 'the gate')}",
        "dimension_effects": "Gains on dimensions",
    }[name]
