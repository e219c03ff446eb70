"""The RAG arm: a corpus, its sections, and the best of them for a question."""

from cqs.rag.corpus import corpus_hash
from cqs.rag.publications import corpus_folder
from cqs.rag.retrieval import retrieve

__all__ = ["corpus_folder", "corpus_hash", "retrieve"]
