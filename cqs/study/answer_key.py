"""A query's computed answer, and the line in which a model states its own."""

import re
import unicodedata
from decimal import Decimal
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, NonNegativeFloat, model_validator

from cqs.files.validation import Settings

LABEL = "ANSWER:"
_SCALES = {"thousand": 3, "million": 6, "billion": 9}
_NUMBER = (
    r"(?:about |approximately |[~≈] ?)?([-+]?) ?[$€£]? ?(-?)"
    rf"((?:\d{{1,3}}(?:,\d{{3}})+|\d+)(?:\.\d+)?|\.\d+)(?: ?({'|'.join(_SCALES)}))? ?%?"
)
_UNIT = r"(?: (?!or\b)[a-z]+){0,3}"
_PLUS_OR_MINUS = r"(?:(?:moe|margin of error)(?: of|:| =)? ?±?|±)"
_FIGURES = re.compile(
    rf"{_NUMBER}{_UNIT}(?:,? ?\(?{_PLUS_OR_MINUS} ?{_NUMBER}{_UNIT}(?:[,;][^()]*(?=\)))?\)?)?"
)
# A careful answer qualifies its last line, and must not lose its mark for that.
_REMARK = re.compile(
    rf"\.? ?\((?!{_PLUS_OR_MINUS} ?\$?\.?\d)[^()]*\)$| - (?!or\b|{_PLUS_OR_MINUS})[a-z]+ .*"
    r"|,? (?:at (?:the |a )?)?90 ?% (?:confidence|ci|moe)(?: level| interval)?(?=\)?$)"
)
_SPELLINGS = {
    r"\\(?:boxed|text\w*|mathbf)|[*_`{}]|\\[,!()\[\]]|\\(?=[$%])": "",  # Markdown and LaTeX
    r"\u2014": " - ",
    r"[\u2010-\u2015\u2212]": "-",
    r"\+ ?/ ?-|\+-|\\pm|plus or minus": "±",
    r"\bcan(?:['’]| no)t\b": "cannot",
}
_WORDS = re.compile(r"[^\W\d_][^\d]*")


class Stated(NamedTuple):
    """What follows `ANSWER:`. A figure keeps the digits that it was written with."""

    choice: str | None = None
    value: Decimal | None = None
    margin: Decimal | None = None


def read_stated(text: str) -> Stated | None:
    text = unicodedata.normalize("NFKC", text).casefold()
    for written, meant in _SPELLINGS.items():
        text = re.sub(written, meant, text)
    text = _REMARK.sub("", " ".join(text.split()).rstrip(" .")).strip("\"'“” .").rstrip("$ ")
    if figures := _FIGURES.fullmatch(text):
        return Stated(None, _figure(*figures.groups()[:4]), _figure(*figures.groups()[4:]))
    return Stated(" ".join(text.replace("-", " ").split())) if _WORDS.fullmatch(text) else None


def offered_choices(instruction: str) -> set[str]:
    forms = map(read_stated, re.split(rf"{LABEL}|[|\n]", instruction))
    return {form.choice for form in forms if form and form.choice}


def _figure(sign: str, later_sign: str, digits: str | None, scale: str | None) -> Decimal | None:
    if digits is None:
        return None
    return Decimal((later_sign or sign) + digits.replace(",", "")).scaleb(
        _SCALES.get(scale or "", 0)
    )


def _as_typed(value: Any) -> Any:
    """A number may have commas or a unit, and a choice any letter case."""
    stated = read_stated(value) if isinstance(value, str) else None
    if stated is None or stated.margin is not None:
        return value
    return stated.choice or float(stated.value or 0)


Figure = Annotated[float, BeforeValidator(_as_typed)]
Choice = Annotated[str, BeforeValidator(_as_typed)]


class AnswerKey(Settings):
    value: Figure | None = None
    margin: Figure | None = None
    tolerance: NonNegativeFloat = 0  # beyond rounding, for the value and the margin
    choice: Choice | None = None
    naive: Annotated[float | str | None, BeforeValidator(_as_typed)] = None  # the trap's answer

    @model_validator(mode="before")
    @classmethod
    def _from_a_cell(cls, data: Any) -> Any:
        """A spreadsheet gives the key as the model is to state it."""
        if not isinstance(data, str):
            return data
        if (stated := read_stated(data)) is None:
            raise ValueError("should be a figure, `figure ± margin`, or a choice such as `yes`.")
        return stated._asdict()

    @model_validator(mode="after")
    def _is_one_answer(self) -> Self:
        if (self.value is None) == (self.choice is None):
            raise ValueError("give either `value` or `choice`.")
        if self.choice and self.margin is not None:
            raise ValueError("`margin` goes with `value`, not with `choice`.")
        if self.naive is not None and self.naive in (self.value, self.choice):
            raise ValueError("`naive` is the wrong answer of a trap, so it must not be the key.")
        return self

    def __str__(self) -> str:
        figures = (f"{part:,.10g}" for part in (self.value, self.margin) if part is not None)
        return self.choice or " ± ".join(figures)
