"""Scoring texts by the words that they share with a question: BM25."""

import re
from functools import cache

import numpy as np
import snowballstemmer
from numpy.typing import NDArray
from rank_bm25 import BM25Plus

_WORD = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+")
# Words of asking are rare in a handbook, so BM25 would take them for the question's subject.
_ASKING = """
    a about am an and any anything are as at be been but by can could d did do does doesn don for
    from get give had has have how i if in is isn it its just know like ll m me much my need of ok
    okay on or our please re really s should so somebody someone t tell than that the their them
    there these they this those to ve want was we were what when where whether which who why will
    with would you your
"""
_SKIPPED = frozenset(_ASKING.split())
# People write "five-year" where the publications write "5-year".
_DIGITS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}


class Keywords:
    def __init__(self, texts: list[str]) -> None:
        # With no delta this is plain BM25, but a word in most of the texts never counts against.
        self._bm25 = BM25Plus([_stems(text) or [""] for text in texts], delta=0)

    def scores(self, question: str) -> NDArray[np.float64]:
        return np.asarray(self._bm25.get_scores(_stems(question)))


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in _WORD.findall(text.casefold()) if word not in _SKIPPED]


@cache
def _stem(word: str) -> str:
    return _DIGITS.get(word) or str(snowballstemmer.stemmer("english").stemWord(word))
