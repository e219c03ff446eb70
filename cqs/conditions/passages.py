"""Each condition's corpus, and the tool that searches it."""

import threading
from pathlib import Path
from typing import Any

from cqs import shipped
from cqs.conditions.rag import corpus_folder
from cqs.conditions.rag.retrieval import open_index
from cqs.files.hashing import hash_json
from cqs.files.writing import write_atomically
from cqs.runs.manifest import Manifest
from cqs.runs.turns import ToolSpec
from cqs.study.design import PACK, SEARCH_TOOL, Retrieval

MAX_SEARCH_CHARACTERS = 2_000
SEARCH = ToolSpec(
    name=SEARCH_TOOL,
    description="Search the reference documents. Returns the passages that match best.",
    input_schema={
        "type": "object",
        "properties": {"query": {"type": "string", "description": "What to look for, in words."}},
        "required": ["query"],
    },
)


def corpus_of(manifest: Manifest, condition: str) -> Path:
    study, own = manifest.study, manifest.study.conditions[condition]
    if own.corpus != PACK:
        return corpus_folder(study.model_copy(update={"corpus": own.corpus or study.corpus}))
    texts = list(manifest.items_read(condition).values())
    folder = shipped.cache_dir() / "items" / hash_json(texts)[:32]
    for number, text in enumerate(texts, start=1):
        if not (path := folder / f"note-{number}.md").exists():
            write_atomically(path, text)
    return folder


class Search:
    def __init__(self, manifest: Manifest, condition: str) -> None:
        retrieval = manifest.study.conditions[condition].retrieval or Retrieval()
        self._index = open_index(corpus_of(manifest, condition), retrieval)
        self._top_k = retrieval.top_k
        self._one_at_a_time = threading.Lock()  # a tokenizer cannot be shared between threads

    def __call__(self, arguments: dict[str, Any]) -> dict[str, Any]:
        if not (isinstance(query := arguments.get("query"), str) and query.strip()):
            return {"error": "Give `query`: a few words on what to look for."}
        with self._one_at_a_time:
            scores = self._index.scores(query[:MAX_SEARCH_CHARACTERS])
        best = self._index.best(scores, self._top_k)
        return {
            "passages": [c.model_dump(include={"source", "section_path", "text"}) for c in best]
        }
