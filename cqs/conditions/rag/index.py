"""Ranking a corpus's chunks for a question, by meaning and by words."""

import io
from pathlib import Path, PurePosixPath
from typing import Self
from zipfile import is_zipfile

import faiss
import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from pydantic import TypeAdapter

from cqs.conditions.rag.chunks import read_chunks
from cqs.conditions.rag.embedder import Embedder
from cqs.conditions.rag.keywords import Keywords
from cqs.files.writing import write_atomically
from cqs.runs.records import Chunk

Scores = NDArray[np.float64]  # one for each chunk

DENSE_WEIGHT = 0.7

_CHUNKS = TypeAdapter(list[Chunk])


class ChunkIndex:
    def __init__(
        self,
        chunks: list[Chunk],
        vectors: NDArray[np.float32],
        owners: NDArray[np.int64],
        embedder: Embedder,
    ) -> None:
        """`owners` holds, for each vector, the number of the chunk that it is a window of."""
        self.chunks = chunks
        self._owners = owners
        self._embedder = embedder
        self._vectors = faiss.IndexFlatIP(vectors.shape[1])
        self._vectors.add(vectors)
        self._keywords = Keywords([f"{_heading(chunk)} {chunk.text}" for chunk in chunks])

    @classmethod
    def open(cls, folder: Path, embedder: Embedder, store: Path) -> Self:
        """Read it from `store`, or build it there while other processes wait for it."""
        path = store / "index.npz"
        store.mkdir(parents=True, exist_ok=True)
        with FileLock(store / "lock"):
            if not is_zipfile(path):  # missing, or cut short in a copy of the cache
                write_atomically(path, _build(folder, embedder))
        with np.load(path) as stored:
            chunks = _CHUNKS.validate_json(stored["chunks"].tobytes())
            return cls(chunks, stored["vectors"], stored["owners"], embedder)

    def dense_scores(self, question: str) -> Scores:
        """The cosine of each chunk's nearest window."""
        vector = self._embedder.embed_question(question)
        cosines, windows = self._vectors.search(vector, self._vectors.ntotal)
        scores = np.full(len(self.chunks), -1.0)
        np.maximum.at(scores, self._owners[windows[0]], cosines[0])
        return scores

    def bm25_scores(self, question: str) -> Scores:
        return self._keywords.scores(question)

    def scores(self, question: str) -> Scores:
        """A weighted mean of the two, each scaled to run from 0 to 1 over the corpus."""
        dense, bm25 = _scaled(self.dense_scores(question)), _scaled(self.bm25_scores(question))
        return DENSE_WEIGHT * dense + (1 - DENSE_WEIGHT) * bm25

    def best(self, scores: Scores, count: int) -> list[Chunk]:
        """Ties go to the earlier chunk, and a text that is repeated takes one place."""
        found: dict[str, Chunk] = {}
        for number in np.argsort(-scores, kind="stable"):
            chunk = self.chunks[number].model_copy(
                update={"score": round(float(scores[number]), 4)}
            )
            found.setdefault(chunk.text, chunk)
            if len(found) == count:
                break
        return list(found.values())


def _build(folder: Path, embedder: Embedder) -> bytes:
    chunks = read_chunks(folder)
    windows = [embedder.windows(_heading(chunk), chunk.text) for chunk in chunks]
    file = io.BytesIO()
    np.savez(
        file,
        chunks=np.frombuffer(_CHUNKS.dump_json(chunks), np.uint8),
        vectors=embedder.embed_windows([window for own in windows for window in own]),
        owners=np.repeat(np.arange(len(chunks)), [len(own) for own in windows]),
    )
    return file.getvalue()


def _heading(chunk: Chunk) -> str:
    return ": ".join(chunk.section_path) or PurePosixPath(chunk.source).stem


def _scaled(scores: Scores) -> Scores:
    return np.asarray((scores - scores.min()) / (np.ptp(scores) or 1))
