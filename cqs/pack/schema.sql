CREATE TABLE context (
    id INTEGER PRIMARY KEY, context_id TEXT NOT NULL UNIQUE, domain TEXT NOT NULL, category TEXT,
    latitude TEXT NOT NULL, context_text TEXT NOT NULL, triggers TEXT, provenance TEXT);
CREATE TABLE threads (
    from_context_id TEXT NOT NULL, to_context_id TEXT NOT NULL, edge_type TEXT NOT NULL);
CREATE TABLE packs (
    pack_id TEXT PRIMARY KEY, pack_name TEXT NOT NULL, parent_pack TEXT, version TEXT NOT NULL,
    compiled_date TEXT NOT NULL);
CREATE TABLE pack_contents (pack_id TEXT NOT NULL, context_id TEXT NOT NULL);
CREATE TABLE provenance_catalog (
    context_id TEXT NOT NULL, source_index INTEGER NOT NULL, document TEXT NOT NULL, section TEXT,
    page TEXT, extraction_method TEXT, confidence TEXT NOT NULL, synthesis_note TEXT,
    limitations TEXT);
