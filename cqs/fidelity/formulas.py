"""Arithmetic that the answer writes out, as in "√(311² + 396²) ≈ 504"."""

import ast
import math
import re
from operator import add, mul, sub, truediv

from cqs.fidelity.figures import Figure

_STEP = re.compile(r"([^=≈:\n]*)\s*(?:[=≈]|\\approx)(?:sqrt|frac|[^=≈a-zA-Z\n])*\Z")
_SYMBOLS = (
    (r"\\left|\\right|[$%±]|(?:,|\{,\})(?=\d{3})", ""),
    (r"\\[dt]?frac\{(.*?)\}\{(.*)\}", r"((\1)/(\2))"),
    (r"\\?sqrt|√ ?([\d.]+)", lambda root: f"√({root[1]})" if root[1] else "√"),
    (r"\\times|\\cdot| x ", "*"),
    (r"\|(.*?)\|", r"(\1)"),
)
_SIGNS = str.maketrans("−–×·÷[{]}", "--**/(())") | {ord("²"): "^2"}
_OPERATORS = {ast.Add: add, ast.Sub: sub, ast.Mult: mul, ast.Div: truediv, ast.Pow: math.pow}


def terms_giving(figure: Figure, earlier: list[Figure], text: str) -> list[Figure]:
    """The terms of the formula before the figure, if it or a part of it comes to the figure."""
    before = text[max(0, figure.start - 300) : figure.start]
    if not re.search(r"[=≈]|approx", before) or not (step := _STEP.search(before)):
        return []
    offset, formula = figure.start - len(before), step[1]
    terms = [term for term in earlier if step.start() <= term.start - offset < step.end(1)]
    for written, meant in _SYMBOLS:
        formula = re.sub(written, meant, formula)
    formula = formula.translate(_SIGNS)
    formula = formula[len(formula.rstrip("0123456789.+-*/^√() ")) :].lstrip(" -*.)")
    try:
        tree = ast.parse(formula.replace("√", "sqrt").replace("^", "**"), mode="eval")
        parts = [abs(_value(n)) for n in ast.walk(tree) if isinstance(n, ast.BinOp | ast.Call)]
    except (SyntaxError, ValueError, ArithmeticError):
        return []
    # The terms were rounded for display, and the result may come from the unrounded ones.
    slack = figure.value * sum(min(1, t.high - t.low) / t.value / 2 for t in terms if t.value)
    values = (part * scale for part in parts for scale in (1, 100, 0.01))
    return terms if any(figure.low - slack <= v <= figure.high + slack for v in values) else []


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(int() | float() as number):
            return float(number)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return float(_OPERATORS[type(sign)](_value(left), _value(right)))
        case ast.Call(ast.Name("sqrt"), [argument]):
            return math.sqrt(_value(argument))
    raise ValueError("not arithmetic")
