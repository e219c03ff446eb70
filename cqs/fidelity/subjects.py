"""What a sentence is about, and what a table is about, so that the two can be compared."""

import re
from functools import lru_cache

# The words for a subject, and how the numbers of its ACS tables begin, after the B, C or S.
_SUBJECTS = {
    "population": (r"popul|resident|people|person", ("01003", "01001", "0101")),
    "age": (r"ages?\b|older|younger|child|senior|elder", ("01001", "01002", "0101", "09")),
    "race": (r"rac[ei]|hispan|latin|white|black|asian|native|indian|minorit", ("02", "03")),
    "origin": (r"foreign|immigra|abroad|citizen", ("05",)),
    "commuting": (r"commut|dr[io]ve|transit|bus\b|walk|carpool|bi[kc]|work(?:er|.* home)", ("08",)),
    "households": (r"households|famil", ("11", "25003")),
    "education": (r"degree|bachelor|college|school|diploma|educat|graduat|master|doctor",
                  ("14", "15")),
    "language": (r"language|english|spanish|speak", ("16",)),
    "poverty": (r"pover|poor", ("17",)),
    "disability": (r"disab", ("18",)),
    "income": (r"income|earn|makes?\b|wage", ("19", "20")),
    "veterans": (r"veteran", ("21",)),
    "benefits": (r"snap\b|food stamp", ("22",)),
    "work": (r"(?:un)?employ|job|labor", ("23", "24")),
    "vacancy": (r"vacan|units|occupied|seasonal", ("25001", "25002", "25004")),
    "tenure": (r"own|homeown|rent(?:ers?|ed|al)?\b", ("25003", "2502")),
    "rent": (r"rents?\b", ("2506", "2507", "2503")),
    "value": (r"valu|price|homes? cost|worth|mortgage", ("2507", "2508", "2509")),
    "insurance": (r"(?:un)?insur|cover|medica|enroll", ("27",)),
    "internet": (r"broadband|internet|computer", ("28",)),
}  # fmt: skip
_WORDS = {subject: re.compile(words) for subject, (words, _) in _SUBJECTS.items()}
_WORD = re.compile(r"work\w* \w+ home|homes? cost|food stamp|[a-z]{3,}")
_TABLE = re.compile(r"\b[BCS](\d{4,5})")
VAGUE = frozenset({"population", "households"})  # what most subjects are counted in


def subjects_of_words(words: str) -> frozenset[str]:
    return frozenset().union(*map(_subjects_of_word, _WORD.findall(words)))


@lru_cache(maxsize=8192)
def _subjects_of_word(word: str) -> frozenset[str]:
    return frozenset(subject for subject, words in _WORDS.items() if words.match(word))


@lru_cache(maxsize=8192)
def subjects_of_variable(variable: str) -> frozenset[str]:
    """Empty for a profile's variables, or for a table that is not listed."""
    return frozenset(
        subject
        for table in _TABLE.findall(variable)
        for subject, (_, beginnings) in _SUBJECTS.items()
        if table.startswith(beginnings)
    )


@lru_cache(maxsize=8192)
def agreement(spoken: frozenset[str], variable: str) -> int:
    """1 if the words are about the variable, -1 if about something else, and else 0."""
    held = subjects_of_variable(variable)
    return 1 if spoken & held else -1 if held and spoken - VAGUE else 0
