"""Ranking a corpus's chunks for a question, by meaning and by words."""

import io
import re
from pathlib import Path, PurePosixPath
from zipfile import is_zipfile

import faiss
import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from pydantic import TypeAdapter
from rank_bm25 import BM25Plus

from cqs.conditions.rag.chunks import read_chunks
from cqs.conditions.rag.embedder import Embedder
from cqs.files.text import word_stem
from cqs.files.writing import write_atomically
from cqs.runs.records import Chunk

Scores = NDArray[np.float64]  # one for each chunk

DENSE_WEIGHT = 0.7

_CHUNKS = TypeAdapter(list[Chunk])
_WORD = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+")
# Words of asking are rare in a handbook, so BM25 would take them for the question's subject.
_SKIPPED = frozenset(Path(__file__).with_name("skipped_words.txt").read_text("utf-8").split())
# People write "five-year" where publications write "5-year".
_DIGITS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}


class ChunkIndex:
    def __init__(self, folder: Path, embedder: Embedder, store: Path) -> None:
        """Read it from `store`, or build it there while other processes wait for it."""
        path = store / "index.npz"
        store.mkdir(parents=True, exist_ok=True)
        with FileLock(store / "lock"):
            if not is_zipfile(path):  # missing, or cut short in a copy of the cache
                write_atomically(path, _build(folder, embedder))
        with np.load(path) as stored:
            self.chunks = _CHUNKS.validate_json(stored["chunks"].tobytes())
            self._owners = stored["owners"]  # for each vector, the chunk that it is a window of
            vectors = stored["vectors"]
        self._embedder = embedder
        self._vectors = faiss.IndexFlatIP(vectors.shape[1])
        self._vectors.add(vectors)
        texts = [_stems(f"{_heading(chunk)} {chunk.text}") or [""] for chunk in self.chunks]
        # With no delta this is plain BM25, but a word in most of the texts never counts against.
        self._bm25 = BM25Plus(texts, delta=0)

    def dense_scores(self, question: str) -> Scores:
        """The cosine of each chunk's nearest window."""
        vector = self._embedder.embed_question(question)
        cosines, windows = self._vectors.search(vector, self._vectors.ntotal)
        scores = np.full(len(self.chunks), -1.0)
        np.maximum.at(scores, self._owners[windows[0]], cosines[0])
        return scores

    def bm25_scores(self, question: str) -> Scores:
        return np.asarray(self._bm25.get_scores(_stems(question)))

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


def _stems(text: str) -> list[str]:
    words = _WORD.findall(text.casefold())
    return [_DIGITS.get(word) or word_stem(word) for word in words if word not in _SKIPPED]
