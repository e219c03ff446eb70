"""Marking an answer's closing line against its query's key."""

import re
from decimal import Decimal

from cqs.runs.records import Response
from cqs.study.answer_key import AnswerKey, Stated, offered_choices, read_stated
from cqs.study.battery import Query
from cqs.types import Grade

FEWEST_DIGITS = 3
_LABEL = re.compile(r"(?:^(?:[^\w\n]|_)*(?i:(?:final )?answer)|\bANSWER)[*_` ]*[:：]", re.MULTILINE)


def grade(query: Query, response: Response) -> Grade:
    if not (key := query.answer_key):
        return Grade({})
    _, *labelled = _LABEL.split(response.response_text)
    stated = read_stated(labelled[-1].lstrip("*_` \t\r\n").split("\n")[0]) if labelled else None
    # A choice that was not offered, such as a sentence, is in none of the forms.
    known = {key.choice, key.naive, *offered_choices(response.closing_instruction)}
    if stated is None or (stated.choice and stated.choice not in known):
        return Grade({"right": False, "unreadable": True, "naive": False})
    is_right = _is_right(key, stated)
    if isinstance(key.naive, float):
        is_naive = _matches(stated.value, key.naive, key.tolerance)
    else:
        is_naive = key.naive is not None and stated.choice == key.naive
    return Grade({"right": is_right, "unreadable": False, "naive": is_naive and not is_right})


def _is_right(key: AnswerKey, stated: Stated) -> bool:
    if key.value is None:
        return stated.choice == key.choice
    has_margin = key.margin is None or _matches(stated.margin, key.margin, key.tolerance)
    return has_margin and _matches(stated.value, key.value, key.tolerance)


def _matches(written: Decimal | None, true: float, tolerance: float) -> bool:
    """Whether it is the true figure, rounded to the digits written: three at least."""
    if written is None:
        return False
    exact = Decimal(repr(true)).normalize()
    last = _last_place(written if _last_place(written) < 0 else written.normalize())
    last = min(last, exact.adjusted() - FEWEST_DIGITS + 1)
    if _last_place(exact) < 0 and _last_place(written) < _last_place(exact):
        last = _last_place(exact)  # the key is rounded too, and more digits are no fault
    return abs(written - exact) <= max(Decimal(1).scaleb(last) / 2, Decimal(repr(tolerance)))


def _last_place(figure: Decimal) -> int:
    return int(figure.as_tuple().exponent)
