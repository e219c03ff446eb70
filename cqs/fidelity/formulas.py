"""Arithmetic that the answer writes out, as in "√(311² + 396²) ≈ 504"."""

import ast
import math
import operator
import re
from collections.abc import Callable, Container

from cqs.fidelity.figures import Figure

MAX_LENGTH = 200

_EQUALS = re.compile(r"\s*(?:[=≈]|\\approx)[ *$~±+−\\-]*(?P<terms>(?:sqrt|[\d,.+−×/÷√($ -])*)\Z")
_GOES_ON = re.compile(r" ?[+−×/÷] ?[$\d]")
_SYMBOLS = [
    (re.compile(written), meant)
    for written, meant in (
        (r"\*\*|\\left|\\right|\\?[$%]", ""),
        (r"\\[dt]?frac\{(.*?)\}\{(.*?)\}", r"((\1)/(\2))"),
        (r"\\?sqrt", "√"),
        (r"√ ?([\d.]+)", r"√(\1)"),
        (r"\\times|\\cdot|[×·]| x ", "*"),
        (r"\\div|÷", "/"),
        (r"[−–]", "-"),
        (r"²", "^2"),
        (r"[\[{]", "("),
        (r"[\]}]", ")"),
        (r"(?<=\d),(?=\d{3})", ""),
    )
]
_ARITHMETIC = "0123456789.+-*/^√() "
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}


def worked_values(
    answer: str, figure: Figure, figures: list[Figure], traced: Container[Figure]
) -> list[float]:
    """What the formula before the figure comes to, if all its terms are traced. Where the figure
    is itself a term of the next step, it may be the value of any part."""
    start = max(0, figure.start - MAX_LENGTH)
    equals = _EQUALS.search(answer, start, figure.start)
    if not equals:
        return []
    start = max(start, *(answer.rfind(mark, start, equals.start()) + 1 for mark in "\n=≈:|"))
    terms = [other for other in figures if start <= other.start < equals.start()]
    text = ""
    for term in terms:
        text += answer[start : term.start] + (f"{term.value:f}" if term in traced else "?")
        start = term.end
    text += answer[start : equals.start()]
    for written, meant in _SYMBOLS:
        text = written.sub(meant, text)
    formula = text[len(text.rstrip(_ARITHMETIC + "?")) :].lstrip(" -*.")
    try:
        whole = ast.parse(formula.replace("√", "sqrt").replace("^", "**"), mode="eval").body
        is_a_term = equals["terms"] or _GOES_ON.match(answer, figure.end)
        parts = ast.walk(whole) if is_a_term else [whole]
        return [abs(_value(p)) for p in parts if terms and isinstance(p, ast.BinOp | ast.Call)]
    except (SyntaxError, ValueError, ArithmeticError):
        return []


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(int() | float() as number):
            return float(number)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left), _value(right))
        case ast.Call(ast.Name("sqrt"), [argument]):
            return math.sqrt(_value(argument))
    raise ValueError("not arithmetic")
