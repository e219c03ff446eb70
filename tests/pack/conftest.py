import json
import sqlite3
from contextlib import closing

import pytest

# Written from the description of the original study's format, apart from our own schema.
ORIGINAL_SCHEMA = """
CREATE TABLE context (id INTEGER PRIMARY KEY AUTOINCREMENT, context_id TEXT UNIQUE, domain TEXT,
    category TEXT, latitude TEXT, context_text TEXT, triggers TEXT, provenance TEXT);
CREATE TABLE threads (from_context_id TEXT, to_context_id TEXT, edge_type TEXT);
CREATE TABLE packs (pack_id TEXT, pack_name TEXT, parent_pack TEXT, version TEXT,
    compiled_date TEXT);
CREATE TABLE pack_contents (pack_id TEXT, context_id TEXT);
CREATE TABLE provenance_catalog (context_id TEXT, source_index INTEGER, document TEXT,
    section TEXT, page TEXT, extraction_method TEXT, confidence TEXT, synthesis_note TEXT,
    limitations TEXT);
"""


@pytest.fixture
def original_db(tmp_path):
    """Writes `<pack_id>.db` without the product's compiler. `items` maps ids to triggers."""

    def write(pack_id, items, edges=(), parent=None, then=""):
        path = tmp_path / f"{pack_id}.db"
        path.unlink(missing_ok=True)
        source = {"document": "DOC-1", "page": 4, "extraction_method": "manual"}
        provenance = json.dumps({"sources": [source], "confidence": "grounded"})
        with closing(sqlite3.connect(path)) as db:
            db.executescript(ORIGINAL_SCHEMA)
            db.execute("INSERT INTO packs VALUES (?, 'Name', ?, '1', '2026')", (pack_id, parent))
            db.executemany(
                "INSERT INTO context VALUES (NULL, ?, ?, NULL, 'narrow', ?, ?, ?)",
                [
                    (
                        name,
                        pack_id,
                        f"Text of {name}.",
                        triggers and json.dumps(triggers),
                        provenance,
                    )
                    for name, triggers in items.items()
                ],
            )
            db.executemany("INSERT INTO threads VALUES (?, ?, 'relates_to')", edges)
            db.executescript(then)
            db.commit()
        return path

    return write
