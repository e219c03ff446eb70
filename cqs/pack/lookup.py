"""An open pack, with its ancestors: guidance by topic, and what its thread edges lead to."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from cqs.files.hashing import hash_json
from cqs.files.text import fold_name
from cqs.pack.contents import Contents, Edge, Item
from cqs.pack.database import read_ancestors, read_database
from cqs.pack.topics import TopicIndex

MAX_DEPTH = 3
MAX_RELATED = 4


@dataclass(frozen=True)
class Publication:
    document: str
    title: str | None
    url: str | None


class Pack:
    def __init__(self, lineage: list[Contents]) -> None:
        """`lineage` is a pack and then its ancestors. Of two items with one id, the first wins."""
        self._lineage = lineage
        self._items: dict[str, Item] = {}
        self._owners: dict[str, str] = {}
        self._ids_by_trigger: dict[str, list[str]] = defaultdict(list)
        self._edges: dict[str, list[Edge]] = defaultdict(list)
        for pack in lineage:
            for item in pack.items:
                if self._items.setdefault(item.context_id, item) is item:
                    self._owners[item.context_id] = fold_name(pack.pack_id)
                    for trigger in item.triggers:
                        self._ids_by_trigger[trigger].append(item.context_id)
            for edge in pack.edges:
                self._edges[edge.origin].append(edge)

    @cached_property
    def texts(self) -> dict[str, str]:
        return {context_id: item.text for context_id, item in self._items.items()}

    @cached_property
    def topics(self) -> list[str]:
        return sorted(self._ids_by_trigger)

    @cached_property
    def main_topics(self) -> list[str]:
        """Each item's first trigger: a short list that still finds all that `topics` does."""
        return sorted({item.triggers[0] for item in self._items.values() if item.triggers})

    @cached_property
    def content_hash(self) -> str:
        """SHA-256 of what the pack and its ancestors say, not of how SQLite stored it."""
        return hash_json([pack.logical() for pack in self._lineage])

    @cached_property
    def publications(self) -> list[Publication]:
        """Each cited document once, in the order of their ids."""
        cited: dict[str, dict[str, Any]] = {}
        for item in self._items.values():
            for source in item.sources:
                cited[source["document"]] = {**source, **cited.get(source["document"], {})}
        return [
            Publication(document, source.get("title"), source.get("url"))
            for document, source in sorted(cited.items())
        ]

    def lookup(self, topics: Iterable[str], domain: str | None = None) -> dict[str, Any]:
        """Guidance on the topics, in their order. A `domain` that names no pack is ignored."""
        ids = dict.fromkeys(
            context_id
            for topic in topics
            for trigger in self._index.triggers_in(topic)
            for context_id in self._ids_by_trigger[trigger]
        )
        only = fold_name(domain or "")
        narrowed = any(fold_name(pack.pack_id) == only for pack in self._lineage)
        matches = [self._items[i] for i in ids if not narrowed or self._owners[i] == only]
        return {
            "guidance": [_guidance(item) for item in matches],
            "related": list(islice(self._nearest_first(matches), MAX_RELATED)),
            "sources": _distinct_sources(matches),
        }

    @cached_property
    def _index(self) -> TopicIndex:
        return TopicIndex(self.topics)

    def _nearest_first(self, matches: list[Item]) -> Iterator[dict[str, Any]]:
        level = [item.context_id for item in matches]
        seen = set(level)
        for depth in range(1, MAX_DEPTH + 1):
            edges = [edge for origin in level for edge in self._edges.get(origin, ())]
            level = []
            for edge in edges:
                if edge.target in self._items and edge.target not in seen:
                    seen.add(edge.target)
                    level.append(edge.target)
                    yield {
                        "context_id": edge.target,
                        "text": self._items[edge.target].text,
                        "edge_type": edge.edge_type,
                        "depth": depth,
                    }


def open_pack(path: Path | str) -> Pack:
    """Read a compiled pack and its ancestors. No file is changed or kept open."""
    contents = read_database(Path(path))
    return Pack([contents, *read_ancestors(contents, Path(path).parent)])


def _guidance(item: Item) -> dict[str, Any]:
    return {
        "context_id": item.context_id,
        "text": item.text,
        "latitude": item.latitude,
        "provenance": json.dumps(item.provenance, ensure_ascii=False),
        "tags": list(item.triggers),
    }


def _distinct_sources(items: list[Item]) -> list[dict[str, Any]]:
    cited = [
        {"document": source["document"], "section": source.get("section")}
        for item in items
        for source in item.sources
    ]
    return list({json.dumps(source): source for source in cited}.values())
