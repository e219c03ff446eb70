import itertools

import pytest


@pytest.fixture
def corpus(tmp_path):
    """Makes a new folder from {name: text or bytes}."""
    numbers = itertools.count()

    def make(files):
        folder = tmp_path / f"corpus{next(numbers)}"
        folder.mkdir()
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder

    return make


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CQS_CACHE", str(tmp_path / "cache"))
