"""A pack as an SQLite file, in the schema of the original study, with its ancestors beside it."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from cqs.errors import InputError
from cqs.files.text import require_file
from cqs.pack.contents import Contents, Edge, Item

MAX_MB = 100
_REBUILD = "Compile it from its source with `cqs pack build SOURCE`."
_SCHEMA = Path(__file__).with_name("schema.sql")


def read_database(path: Path) -> Contents:
    require_file(path, MAX_MB)
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            return _read_tables(db, path)
    except sqlite3.Error as error:
        raise InputError(f"{path} is not a guidance pack ({error}). {_REBUILD}") from None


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


def _read_tables(db: sqlite3.Connection, path: Path) -> Contents:
    # A file may list its ancestors too; its own row is the one that is nobody's parent.
    packs = db.execute(
        "SELECT pack_id, pack_name, parent_pack, version FROM packs ORDER BY"
        " pack_id IN (SELECT parent_pack FROM packs WHERE parent_pack IS NOT NULL), pack_id"
    ).fetchall()
    if not packs or not isinstance(packs[0][0], str):
        raise InputError(f"{path}: the table `packs` gives no pack_id. {_REBUILD}")
    items = db.execute(
        "SELECT rowid, context_id, domain, category, latitude, context_text, triggers, provenance"
        " FROM context ORDER BY rowid"
    )
    edges = db.execute(
        "SELECT rowid, from_context_id, to_context_id, edge_type FROM threads ORDER BY rowid"
    )
    pack_id, pack_name, parent_pack, version = packs[0]
    return Contents(
        pack_id,
        pack_name,
        parent_pack,
        version,
        [_item(f"{path}, context row {row}", cells) for row, *cells in items],
        [Edge(a, b, kind, f"{path}, threads row {row}") for row, a, b, kind in edges],
        _placebo_of(db),
    )


def _placebo_of(db: sqlite3.Connection) -> str | None:
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'placebo'").fetchone():
        return None
    row = db.execute("SELECT placebo_of FROM placebo").fetchone()
    return str(row[0]) if row and row[0] else None


def _item(place: str, cells: list[Any]) -> Item:
    context_id, domain, category, latitude, text, stored_triggers, stored_provenance = cells
    if not all(isinstance(cell, str) for cell in (context_id, domain, latitude, text)):
        raise InputError(f"{place}: the id, domain, latitude and text must be text. {_REBUILD}")
    try:
        triggers = json.loads(stored_triggers or "null") or []
        provenance = json.loads(stored_provenance or "null") or {}
    except (ValueError, TypeError):
        raise InputError(f"{place}: triggers or provenance is not JSON. {_REBUILD}") from None
    if not _is_list_of(str, triggers):
        raise InputError(f"{place}: triggers must be a list of text. {_REBUILD}")
    if not isinstance(provenance, dict) or not _names_documents(provenance.get("sources") or []):
        raise InputError(f"{place}: each source in provenance must name a document. {_REBUILD}")
    return Item(context_id, domain, category, latitude, text, triggers, provenance, place)


def _is_list_of(kind: type, value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(member, kind) for member in value)


def _names_documents(sources: Any) -> bool:
    return _is_list_of(dict, sources) and _is_list_of(str, [s.get("document") for s in sources])


def database_bytes(pack: Contents) -> bytes:
    """The file's bytes. `compiled_date` is left empty, so that they depend on no clock."""
    tables: dict[str, list[tuple[Any, ...]]] = {
        "packs": [(pack.pack_id, pack.pack_name, pack.parent_pack, pack.version, "")],
        "context": [_context_row(row, item) for row, item in enumerate(pack.items, start=1)],
        "threads": [(edge.origin, edge.target, edge.edge_type) for edge in pack.edges],
        "pack_contents": [(pack.pack_id, item.context_id) for item in pack.items],
        "provenance_catalog": [row for item in pack.items for row in _catalog_rows(item)],
    }
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(_SCHEMA.read_text(encoding="utf-8"))
        if pack.placebo_of:  # no other pack has this table, so all keep the original's schema
            db.execute("CREATE TABLE placebo (placebo_of TEXT NOT NULL)")
            tables["placebo"] = [(pack.placebo_of,)]
        for table, rows in tables.items():
            for row in rows:
                db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        db.commit()
        return db.serialize()


def _context_row(row: int, item: Item) -> tuple[Any, ...]:
    as_json = [json.dumps(value, ensure_ascii=False) for value in (item.triggers, item.provenance)]
    return (row, item.context_id, item.domain, item.category, item.latitude, item.text, *as_json)


def _catalog_rows(item: Item) -> list[tuple[Any, ...]]:
    return [
        (
            item.context_id,
            index,
            *map(source.get, ("document", "section", "page", "extraction_method")),
            *map(item.provenance.get, ("confidence", "synthesis_note", "limitations")),
        )
        for index, source in enumerate(item.sources)
    ]
