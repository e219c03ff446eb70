"""The RAG condition: a corpus, its sections, and the best of them for a question."""

from cqs.conditions.rag.corpus import corpus_hash
from cqs.conditions.rag.publications import corpus_folder
from cqs.conditions.rag.retrieval import retrieve

__all__ = ["corpus_folder", "corpus_hash", "retrieve"]
