"""The best chunks for each question, kept so that asking again loads no model."""

from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError

from cqs.conditions.rag.corpus import corpus_hash
from cqs.conditions.rag.embedder import Embedder
from cqs.files.hashing import hash_json
from cqs.files.writing import write_atomically
from cqs.runs.records import Chunk
from cqs.shipped import cache_dir
from cqs.study.design import Retrieval

if TYPE_CHECKING:
    from cqs.conditions.rag.index import ChunkIndex

# Raise it with any change to cleaning, sections, chunks, windows or ranking.
METHOD_VERSION = 3

_CHUNKS = TypeAdapter(list[Chunk])


def retrieve(folder: Path, retrieval: Retrieval, questions: list[str]) -> list[list[Chunk]]:
    """For each question, its `top_k` chunks, best first."""
    store = _store(folder, Embedder(retrieval))
    paths = {q: store / "results" / f"{hash_json([q, retrieval.top_k])}.json" for q in questions}
    found = {question: _read_result(path) for question, path in paths.items()}
    if missing := [question for question, best in found.items() if not best]:
        index = open_index(folder, retrieval)
        for question in missing:
            found[question] = index.best(index.scores(question), retrieval.top_k)
            write_atomically(paths[question], _CHUNKS.dump_json(found[question]))
    return [found[question] for question in questions]


def open_index(folder: Path, retrieval: Retrieval) -> "ChunkIndex":
    from cqs.conditions.rag.index import ChunkIndex

    embedder = Embedder(retrieval)
    return ChunkIndex(folder, embedder, _store(folder, embedder))


def _store(folder: Path, embedder: Embedder) -> Path:
    key = hash_json([corpus_hash(folder), embedder.name, embedder.version, METHOD_VERSION])
    return cache_dir() / "indexes" / key[:32]


def _read_result(path: Path) -> list[Chunk]:
    try:
        return _CHUNKS.validate_json(path.read_bytes())
    except (FileNotFoundError, ValidationError):
        return []
