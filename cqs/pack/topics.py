"""Matching a topic, however a model spells it, to a pack's triggers."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from cqs.files.text import word_stem

_WORD = re.compile(r"\d+|[^\W\d_]+")
_SAME_WORD = {"one": "1", "three": "3", "five": "5", "yr": "year", "yrs": "year"}


class TopicIndex:
    def __init__(self, triggers: Iterable[str]) -> None:
        self._triggers: dict[str, set[str]] = defaultdict(set)
        self._most_words = 1
        for trigger in triggers:
            words = _words(trigger)
            self._most_words = max(self._most_words, len(words))
            for key in _keys(words):
                self._triggers[key].add(trigger)

    def triggers_in(self, topic: str) -> list[str]:
        """The triggers that a topic is or holds, without those inside a longer one."""
        words = _words(topic)
        found: list[str] = []
        covered = 0
        for start in range(len(words)):
            # One word more than the longest trigger, as "non-response" splits "nonresponse".
            for end in range(min(len(words), start + self._most_words + 1), start, -1):
                if end > covered and (triggers := self._spelled_as(words[start:end])):
                    found += triggers
                    covered = end
        return found

    def _spelled_as(self, words: list[str]) -> list[str]:
        return sorted({t for key in _keys(words) for t in self._triggers.get(key, ())})


def _words(phrase: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", phrase).casefold()
    return [_SAME_WORD.get(word, word) for word in _WORD.findall(folded)]


def _keys(words: list[str]) -> set[str]:
    """Two keys, so that both "margins of error" and "topcoded" find their trigger."""
    return {"".join(map(word_stem, words)), word_stem("".join(words))}
