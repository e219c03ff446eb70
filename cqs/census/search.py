"""Finding variables by the words that people use for them."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache

import snowballstemmer

from cqs.census.source import Variable, table_of
from cqs.census.titles import COMMON_TABLES

# Everyday words, and the words that the Census Bureau's labels use for them.
_SYNONYMS = {
    r"uninsured|(no|without|lack\w*) (health )?insurance": "no health insurance",
    r"insured": "health insurance",
    r"rates?|percentages?|shares?|proportions?|fractions?": "percent",
    r"(home|house|housing|property) (values?|prices?)": "value",
    r"home ?owner(s|ship)?": "owner occupied",
    r"commut(e|es|ing) times?|commutes?": "travel time work",
    r"immigrants?": "foreign born",
    r"multiracial": "two more races",
    r"jobless(ness)?": "unemployed",
    r"unemployment": "unemployed",
    r"average": "mean",
    r"typical": "median",
    r"poor": "poverty",
    r"college graduates?": "bachelor degree",
    r"residents|people|persons": "population",
}
_PATTERNS = [(re.compile(rf"\b(?:{words})\b"), said) for words, said in _SYNONYMS.items()]
_BOILERPLATE = re.compile(
    r"\(in \d{4} inflation-adjusted dollars\)|(in )?the past 12 months|for whom poverty status is "
    r"determined|whose income|in the united states|'s\b"
)
_FILLER = frozenset(
    {"a", "acs", "all", "and", "by", "characteristics", "dollars", "estimate", "for", "how", "in"}
    | {"is", "many", "number", "of", "or", "selected", "status", "the", "to", "total", "with"}
)
_CODE = re.compile(r"\b(?:[BCS]|DP)[0-9]{2,6}[A-Z]{0,3}(?:_\w+)?\b")

_COMMON_TABLE_BONUS = 1.5
_UNASKED_WORD_COST = 0.12
_LOCAL_WORD_SHARE = 0.5


class Index:
    """Ranks estimates by how much of the query they cover, and how little else they say."""

    def __init__(self, catalogue: Mapping[str, Variable]) -> None:
        self._codes = sorted(code for code in catalogue if code.endswith("E"))
        self._words: dict[str, tuple[frozenset[str], frozenset[str]]] = {}
        self._postings: dict[str, list[str]] = defaultdict(list)
        for code in self._codes:
            label, concept = catalogue[code]
            own = frozenset().union(*map(_terms, label.split("!!")))
            self._words[code] = own, _terms(concept)
            for term in own | _terms(concept):
                self._postings[term].append(code)

    def search(self, query: str) -> list[str]:
        """The codes of the estimates that match, best first."""
        if named := _CODE.findall(query.upper()):
            stems = tuple(re.sub("M$", "E", name) if "_" in name else f"{name}_" for name in named)
            if listed := [code for code in self._codes if code.startswith(stems)]:
                return listed
        terms = _terms(query)
        weights = {
            term: math.log(1 + len(self._codes) / len(self._postings[term]))
            for term in sorted(terms)
            if term in self._postings
        }
        covered: dict[str, float] = defaultdict(float)
        for term, weight in weights.items():
            for code in self._postings[term]:
                covered[code] += weight
        scores = {code: share**2 * self._focus(code, terms) for code, share in covered.items()}
        return sorted(scores, key=lambda code: (-round(scores[code], 9), code))

    def _focus(self, code: str, terms: frozenset[str]) -> float:
        own, title = self._words[code]
        unasked = len(own - terms) + _LOCAL_WORD_SHARE * len(title - own - terms)
        bonus = _COMMON_TABLE_BONUS if table_of(code) in COMMON_TABLES else 1
        return bonus / (1 + _UNASKED_WORD_COST * unasked)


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
    for pattern, said in _PATTERNS:
        text = pattern.sub(said, text)
    return frozenset(_stem(word) for word in re.findall(r"[^\W_]+", text) if word not in _FILLER)


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))
