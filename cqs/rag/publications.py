"""The folder of publications that a pack cites."""

from pathlib import Path

from cqs import shipped
from cqs.study.design import Study


def corpus_folder(study: Study, fetch: bool = True) -> Path:
    return shipped.locate(study.corpus)
