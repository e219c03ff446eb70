"""Where the product's own data and its cache live, in a checkout, an image or a wheel."""

import os
from pathlib import Path

PREFIX = "cqs:"

_PACKAGE = Path(__file__).resolve().parent
# A wheel has no top level of its own, so it carries packs/ and battery/ inside the package.
TOP = _PACKAGE / "_top" if (_PACKAGE / "_top").is_dir() else _PACKAGE.parent


def locate(location: str) -> Path:
    """Find a study's path. `cqs:packs/acs.db` names shipped data wherever it is installed."""
    return TOP / location.removeprefix(PREFIX) if location.startswith(PREFIX) else Path(location)


def cache_dir() -> Path:
    """The folder for what can be rebuilt: indexes, imported downloads, fetched publications."""
    if chosen := os.environ.get("CQS_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cqs"
