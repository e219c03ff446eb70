"""Finding a pack's ancestors, which stand in the same folder as the pack."""

from collections.abc import Callable
from pathlib import Path

from cqs.errors import InputError
from cqs.pack.contents import Contents
from cqs.pack.database import read_database


def read_ancestors(
    child: Contents, folder: Path, read_source: Callable[[Path], Contents] | None = None
) -> list[Contents]:
    """The parent, its parent and so on, each from `<pack_id>.db`.

    Given `read_source`, an ancestor that has not been built is read from its source folder.
    """
    lineage = [child]
    while parent := lineage[-1].parent_pack:
        path = folder / f"{parent}.db"
        if path.parent == folder and path.is_file():
            contents = read_database(path)
        elif read_source and (folder / parent).is_dir():
            contents = read_source(folder / parent)
        else:
            raise InputError(
                f"The pack '{lineage[-1].pack_id}' has the parent '{parent}', but there is no "
                f"{parent}.db in {folder}. Build or copy the parent there, or remove parent_pack."
            )
        if any(contents.pack_id == pack.pack_id for pack in lineage):
            raise InputError(
                f"In {folder}, the pack '{contents.pack_id}' is its own ancestor. "
                "Correct parent_pack in its source and build it again."
            )
        lineage.append(contents)
    return lineage[1:]


def pack_files(path: Path) -> list[Path]:
    """A compiled pack, and those that it inherits from."""
    parents = read_ancestors(read_database(path), path.parent)
    return [path, *(path.with_name(f"{parent.pack_id}.db") for parent in parents)]
