"""Finding variables by the words that people use for them."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cqs.census.data import load
from cqs.census.source import Variable, table_of
from cqs.files.text import word_stem

_WORDS = load("vocabulary")
_SYNONYMS = [(re.compile(rf"\b(?:{words})\b"), said) for words, said in _WORDS["synonyms"].items()]
_BOILERPLATE = re.compile("|".join(_WORDS["boilerplate"]))
_FILLER = frozenset(_WORDS["filler"])
_QUALIFIERS = frozenset(_WORDS["qualifiers"])
_CODE = re.compile(r"\b(?:[BCS]|DP)[0-9]{2,6}[A-Z]{0,3}(?:_\w+)?\b")

# A profile pairs each line with a percent. For these lines one of the two is always "(X)".
_HAS_NO_PERCENT = re.compile(r"!!(Median|Mean|Average|Per capita)[^!]*$")
_HAS_NO_COUNT = re.compile(r"!!PERCENTAGE OF FAMILIES|!!Unemployment Rate$")

_LEAST_COVERAGE = 0.5  # of the best match's
_COMMON_TABLE_BONUS = 1.5
_HEADLINE_BONUS = 1.4
_EMPTY_LINE_PENALTY = 0.3
_UNASKED_WORD_COST = 0.12
_TITLE_WORD_SHARE = 0.5


class _Entry(NamedTuple):
    label: frozenset[str]
    title: frozenset[str]
    prior: float


class VariableSearch:
    """Ranks estimates by how much of the query they cover, and how little else they say."""

    def __init__(self, catalogue: Mapping[str, Variable]) -> None:
        self._entries: dict[str, _Entry] = {}
        self._postings: dict[str, set[str]] = defaultdict(set)
        for code, (label, concept) in sorted(catalogue.items()):
            if code.endswith("E"):
                own = frozenset().union(*map(_terms, label.split("!!")))
                self._entries[code] = _Entry(own, _terms(concept), _prior(code, label))
                for term in own | _terms(concept):
                    self._postings[term].add(code)

    def search(self, query: str) -> list[str]:
        """The codes of the estimates that match, best first."""
        named = _CODE.findall(query.upper())
        starts = tuple(re.sub("M$", "E", name) if "_" in name else f"{name}_" for name in named)
        if listed := [code for code in self._entries if code.startswith(starts)]:
            return listed

        for words, said in _WORDS["query_synonyms"].items():
            query = re.sub(rf"\b(?:{words})\b", said, query, flags=re.IGNORECASE)
        terms = _terms(query)
        postings = {term: self._postings.get(term, set()) for term in sorted(terms)}
        candidates = set().union(*(postings[term] for term in terms - _QUALIFIERS or terms))
        covered = dict.fromkeys(candidates, 0.0)
        for codes in postings.values():
            rarity = math.log(1 + len(self._entries) / (len(codes) or 1))
            for code in codes & candidates:
                covered[code] += rarity
        least = _LEAST_COVERAGE * max(covered.values(), default=0)
        scores = {c: w**2 * self._focus(c, terms) for c, w in covered.items() if w >= least}
        return sorted(scores, key=lambda code: (-scores[code], code))

    def _focus(self, code: str, terms: frozenset[str]) -> float:
        label, title, prior = self._entries[code]
        unasked = len(label - terms) + _TITLE_WORD_SHARE * len(title - label - terms)
        return prior / (1 + _UNASKED_WORD_COST * unasked)


def _prior(code: str, label: str) -> float:
    prior = _COMMON_TABLE_BONUS if table_of(code) in _WORDS["common_tables"] else 1
    if code in _WORDS["headline_variables"]:
        return prior * _HEADLINE_BONUS
    always_empty = _HAS_NO_PERCENT if code.endswith("PE") else _HAS_NO_COUNT
    if code.startswith("DP") and always_empty.search(label):
        return prior * _EMPTY_LINE_PENALTY
    return prior


def varied(ranked: list[str], limit: int, per_table: int) -> list[str]:
    """The best codes, with no table crowding out the others while others match."""
    seen: Counter[str] = Counter()
    first: list[str] = []
    rest: list[str] = []
    for code in ranked:
        seen[table_of(code)] += 1
        (first if seen[table_of(code)] <= per_table else rest).append(code)
    return (first + rest)[:limit]


@lru_cache(maxsize=50_000)
def _terms(text: str) -> frozenset[str]:
    text = _BOILERPLATE.sub(" ", text.casefold().replace("’", "'"))
    for pattern, said in _SYNONYMS:
        text = pattern.sub(said, text)
    return frozenset(
        word_stem(word) for word in re.findall(r"[^\W_]+", text) if word not in _FILLER
    )
