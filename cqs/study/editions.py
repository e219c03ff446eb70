"""The shipped battery as earlier releases had it, for the runs that began with it."""

from cqs import shipped
from cqs.files.hashing import hash_file


def battery_as_it_was(location: str, edition: int, file_hash: str | None) -> str:
    folder, _, name = location.rpartition("/")
    kept = f"{folder}/editions/{edition}/{name}"
    is_kept = location.startswith(shipped.PREFIX) and shipped.locate(kept).exists()
    return kept if is_kept and hash_file(shipped.locate(kept)) == file_hash else location
