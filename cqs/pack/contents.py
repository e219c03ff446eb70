"""What one pack holds, whether it was read from source or from a database."""

from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class Item:
    context_id: str
    domain: str
    category: str | None
    latitude: str
    text: str
    triggers: list[str]
    provenance: dict[str, Any]
    place: str = field(compare=False)  # where it stands, for messages

    @property
    def sources(self) -> list[dict[str, Any]]:
        return list(self.provenance.get("sources") or [])


@dataclass(frozen=True)
class Edge:
    origin: str
    target: str
    edge_type: str
    place: str = field(compare=False)


@dataclass(frozen=True)
class Contents:
    pack_id: str
    pack_name: str
    parent_pack: str | None
    version: str
    items: list[Item]
    edges: list[Edge]
    placebo_of: str | None = None  # the name of the folder or database that this pack mirrors

    @property
    def size(self) -> str:
        counts = {"item": len(self.items), "edge": len(self.edges)}
        return ", ".join(f"{n} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items())

    def logical(self) -> dict[str, Any]:
        """All that can change a look-up or names the pack, and nothing about where it is kept."""
        where = ("place", "placebo_of")
        return asdict(self, dict_factory=lambda pairs: {k: v for k, v in pairs if k not in where})
