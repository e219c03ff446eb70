"""Every pack that cqs has shipped, kept under its content hash for the runs that used it."""

from cqs import shipped
from cqs.pack.lookup import open_pack


def kept_pack(content_hash: str) -> str:
    return f"{shipped.PREFIX}packs/editions/{content_hash[:16]}.db"


def pack_as_it_was(location: str, content_hash: str | None) -> str:
    """Where a run's pack is now. A shipped pack that is no edition of ours was edited."""
    path = shipped.locate(location)
    if not (location.startswith(shipped.PREFIX) and content_hash and path.exists()):
        return location
    current = open_pack(path).content_hash
    are_ours = all(shipped.locate(kept_pack(own)).exists() for own in (current, content_hash))
    return kept_pack(content_hash) if are_ours and current != content_hash else location
