"""Where a pack repeats the queries or the rubric that it is tested with.

An item overlaps a text if the two share any of these:

- a name: a word such as "Lyon" or "McAllen" that one of them capitalises inside a sentence, and
  that no item writes in lower case;
- a run of RUN_LENGTH words, whatever their case and punctuation;
- two numbers in the same order with at most one word between, as "3 to 5" and "3 against 5".

The rule sees wording alone. An item that gives a query's answer in other words is not found.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from cqs.study.battery import Query
from cqs.study.rubric import Rubric

RUN_LENGTH = 5
MAX_IDS_SHOWN = 5

Kind = Literal["name", "words", "numbers"]
Source = Literal["query", "rubric"]
_Key = tuple[Kind, tuple[str, ...]]

# "65,000" and "2020-2024" are one word each. So is "St.", whose stop ends no sentence.
_WORD = re.compile(r"\d+(?:[-,.]\d+)*(?!\w)|[A-Z][tr]\.|\w+")
_SENTENCE_BREAK = re.compile(r'[.?!:"“\n]')


@dataclass(frozen=True)
class Overlap:
    item: str
    source: Source
    source_id: str  # of the query, or of the rubric's dimension
    kind: Kind
    shared: str  # as the item writes it


def overlap(
    items: Mapping[str, str], queries: Mapping[str, str], rubric: Mapping[str, str]
) -> list[Overlap]:
    """All that each item shares with each text, in the order of the items and then the texts."""
    pack = {item: _Text(text) for item, text in items.items()}
    ordinary = {word for text in pack.values() for word in text.words if word.islower()}
    index: dict[_Key, list[tuple[str, range]]] = defaultdict(list)
    for item, text in pack.items():
        for key, span in text.keys(ordinary):
            index[key].append((item, span))

    found: dict[str, list[Overlap]] = {item: [] for item in items}
    sources: dict[Source, Mapping[str, str]] = {"query": queries, "rubric": rubric}
    for source, texts in sources.items():
        for source_id, written in texts.items():
            other = _Text(written)
            covered: dict[tuple[str, Kind], set[int]] = defaultdict(set)
            for (kind, words), _ in other.keys(ordinary):
                for item, span in index.get((kind, words), ()):
                    if kind != "name" or words[0] in other.inside or words[0] in pack[item].inside:
                        covered[item, kind].update(span)
            for (item, kind), positions in covered.items():
                for shared in pack[item].passages(positions):
                    found[item].append(Overlap(item, source, source_id, kind, shared))
    return [each for own in found.values() for each in own]


def overlap_with(
    items: Mapping[str, str], queries: Iterable[Query], rubric: Rubric
) -> list[Overlap]:
    marks = {d.id: "\n".join([d.name, d.question, *d.anchors]) for d in rubric.dimensions}
    asked = {query.id: f"{query.text}\n{query.expected_behavior}" for query in queries}
    return overlap(items, asked, marks | {"principles": "\n".join(rubric.principles)})


def describe(overlaps: Iterable[Overlap]) -> list[str]:
    """A line for each passage of an item, however many texts share it."""
    sharers: dict[tuple[str, str, Source], list[str]] = defaultdict(list)
    for each in overlaps:
        sharers[each.item, each.shared, each.source].append(each.source_id)
    lines = []
    for (item, shared, source), ids in sharers.items():
        more = f" and {len(ids) - MAX_IDS_SHOWN:,} more" if len(ids) > MAX_IDS_SHOWN else ""
        lines.append(
            f'{item} shares "{shared}" with {source} {", ".join(ids[:MAX_IDS_SHOWN])}{more}'
        )
    return lines


class _Text:
    def __init__(self, written: str) -> None:
        self._written = written
        self._matches = list(_WORD.finditer(written))
        self.words = [match[0] for match in self._matches]
        # The words that stand inside a sentence, where a capital means something.
        self.inside = {
            match[0]
            for before, match in zip(self._matches, self._matches[1:], strict=False)
            if not _SENTENCE_BREAK.search(written, before.end(), match.start())
        }

    def keys(self, ordinary: set[str]) -> Iterator[tuple[_Key, range]]:
        """What another text could share, each with the positions of its words."""
        folded = [word.casefold() for word in self.words]
        for at, word in enumerate(self.words):
            if word[0].isupper() and not word.isupper() and word.lower() not in ordinary:
                yield ("name", (word,)), range(at, at + 1)
            if at + RUN_LENGTH <= len(folded):
                yield ("words", tuple(folded[at : at + RUN_LENGTH])), range(at, at + RUN_LENGTH)
            if word[0].isdigit():
                for end, later in enumerate(self.words[at + 1 : at + 3], at + 2):
                    if later[0].isdigit():
                        yield ("numbers", (word, later)), range(at, end)

    def passages(self, positions: set[int]) -> list[str]:
        """Each distinct stretch of neighbouring positions, as it is written."""
        passages = []
        for _, pairs in groupby(enumerate(sorted(positions)), lambda pair: pair[1] - pair[0]):
            stretch = [self._matches[position] for _, position in pairs]
            passages.append(" ".join(self._written[stretch[0].start() : stretch[-1].end()].split()))
        return list(dict.fromkeys(passages))
