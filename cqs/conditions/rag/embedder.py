"""The embedding model. Nothing here imports torch until a text is embedded."""

import logging
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from cqs.errors import InputError
from cqs.files.hashing import hash_file, hash_json
from cqs.study.design import Retrieval

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from sentence_transformers import SentenceTransformer

    Vectors = NDArray[np.float32]

T = TypeVar("T")

WINDOW_TOKENS = 200
_SPECIAL_TOKENS = 8  # room for what the model adds: start and end marks, a prefix
_COMMIT = re.compile(r"[0-9a-f]{40}")


class Embedder:
    def __init__(self, retrieval: Retrieval) -> None:
        self.name = retrieval.model
        # A branch or a folder can change under its name, so find what it stands for now.
        self.version = _exact_version(retrieval.model, retrieval.revision)

    @property
    def model(self) -> "SentenceTransformer":
        return _load(self.name, self.version)

    def embed_question(self, question: str) -> "Vectors":
        """One at a time: padding in a batch would change the last digits."""
        return self.model.encode_query(
            [question], normalize_embeddings=True, show_progress_bar=False
        )

    def embed_windows(self, windows: list[str]) -> "Vectors":
        return self.model.encode_document(
            windows, normalize_embeddings=True, show_progress_bar=False
        )

    def windows(self, heading: str, text: str) -> list[str]:
        """Overlapping parts that cover the text, each with the heading and short enough to be
        read to its end."""
        room = min(self.model.max_seq_length or WINDOW_TOKENS, WINDOW_TOKENS) - _SPECIAL_TOKENS
        in_heading = self._token_spans(heading)[-(room // 4) :]
        heading = heading[in_heading[0][0] :] if in_heading else ""
        room -= len(in_heading)
        spans = self._token_spans(text)
        if len(spans) <= room:
            return [f"{heading}\n{text}"]
        spare = len(spans) - room
        steps = -(-spare // (room * 7 // 8))
        starts = (spare * step // steps for step in range(steps + 1))
        return [f"{heading}\n{text[spans[at][0] : spans[at + room - 1][1]]}" for at in starts]

    def _token_spans(self, text: str) -> list[tuple[int, int]]:
        tokens = self.model.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)
        return list(tokens["offset_mapping"])


def _exact_version(name: str, revision: str | None) -> str:
    if (folder := Path(name)).is_dir():
        files = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
        return hash_json([hash_file(path) for path in files])
    if revision and _COMMIT.fullmatch(revision):
        return revision
    from huggingface_hub import hf_hub_download

    config = _cached_or_fetched(hf_hub_download, name, filename="config.json", revision=revision)
    return Path(config).parent.name


@cache
def _load(name: str, version: str) -> "SentenceTransformer":
    from sentence_transformers import SentenceTransformer
    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()
    return _cached_or_fetched(SentenceTransformer, name, revision=version, device="cpu")


def _cached_or_fetched(load: Callable[..., T], name: str, **options: object) -> T:
    """Try with no network first. The libraries fail with errors of many kinds."""
    from huggingface_hub import constants
    from huggingface_hub.utils.tqdm import disable_progress_bars

    constants.HF_HUB_DISABLE_TELEMETRY = True  # or it calls the hub even for a cached file
    disable_progress_bars()
    for library in ("huggingface_hub", "transformers", "sentence_transformers"):
        logging.getLogger(library).setLevel(logging.ERROR)
    for offline in (True, False):
        try:
            return load(name, local_files_only=offline, **options)
        except Exception as error:
            cause = str(error).strip().partition("\n")[0]
    raise InputError(
        f"The embedding model '{name}' cannot be loaded ({cause}). Check `retrieval.model` and "
        "`retrieval.revision` in the study. The first use needs to reach huggingface.co; "
        "without it, set `retrieval.model` to the full path of a folder that holds the model."
    )
