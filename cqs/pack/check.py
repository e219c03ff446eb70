"""Faults that a well-formed pack can still have, each with the place where it stands."""

from collections.abc import Iterator
from pathlib import Path

from cqs.files.text import nearest
from cqs.pack.contents import Contents
from cqs.pack.database import read_ancestors, read_database
from cqs.pack.lookup import Pack
from cqs.pack.source import database_beside, read_source


def check_pack(path: Path) -> tuple[Contents, list[str]]:
    """Read a source folder or a compiled pack, and list its problems."""
    contents, *ancestors = read_lineage(path)
    return contents, find_problems(contents, ancestors)


def is_database(path: Path) -> bool:
    return path.suffix.lower() == ".db" and not path.is_dir()


def read_lineage(path: Path) -> list[Contents]:
    """A source folder or a compiled pack, and then its ancestors."""
    if is_database(path):
        contents = read_database(path)
        ancestors = read_ancestors(contents, path.parent)
    else:
        contents = read_source(path)
        ancestors = read_ancestors(contents, database_beside(path).parent, read_source)
    return [contents, *ancestors]


def find_problems(contents: Contents, ancestors: list[Contents]) -> list[str]:
    pack = Pack([contents, *ancestors])
    return [
        *_duplicate_ids(contents, ancestors),
        *_dangling_edges(contents, pack),
        *_missing_provenance(contents),
        *_unreachable_items(contents, pack),
    ]


def _duplicate_ids(contents: Contents, ancestors: list[Contents]) -> Iterator[str]:
    first = {item.context_id: item for ancestor in ancestors for item in ancestor.items}
    for item in contents.items:
        if (earlier := first.setdefault(item.context_id, item)) is not item:
            yield (
                f"{item.place}: duplicate id: {item.context_id} is also at {earlier.place}. "
                "Give one of them a new id."
            )


def _dangling_edges(contents: Contents, pack: Pack) -> Iterator[str]:
    for edge in contents.edges:
        for end in dict.fromkeys((edge.origin, edge.target)):
            if end not in pack.texts:
                yield (
                    f"{edge.place}: dangling edge from {edge.origin} to {edge.target}: "
                    f"no item has the id {end}. {nearest(str(end), pack.texts)}"
                )


def _missing_provenance(contents: Contents) -> Iterator[str]:
    for item in contents.items:
        if not item.sources:
            yield (
                f"{item.place}: missing provenance: {item.context_id} cites nothing. "
                "Name a document under provenance.sources."
            )


def _unreachable_items(contents: Contents, pack: Pack) -> Iterator[str]:
    """Ask for every trigger, so that the look-up's own limits decide what is reachable."""
    reached: set[str] = set()
    for topic in pack.topics:
        found = pack.lookup([topic])
        reached.update(entry["context_id"] for entry in found["guidance"] + found["related"])
    for item in contents.items:
        if item.context_id not in reached:
            yield (
                f"{item.place}: unreachable item: no topic returns {item.context_id}. "
                "Give it a trigger, or an edge from an item that has one."
            )
