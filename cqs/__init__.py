"""The Consultation Quality Score. These names are the public Python API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cqs.errors import CqsError

if TYPE_CHECKING:
    from cqs.analysis import analyze_run, analyze_scores
    from cqs.runs.folder import RunFolder
    from cqs.study.loader import load_study

__all__ = ["CqsError", "RunFolder", "analyze_run", "analyze_scores", "load_study"]

_HOMES = {
    "RunFolder": "cqs.runs.folder",
    "analyze_run": "cqs.analysis",
    "analyze_scores": "cqs.analysis",
    "load_study": "cqs.study.loader",
}


def __getattr__(name: str) -> Any:
    """Imported on first use, so that `cqs --help` does not wait for SciPy."""
    if name not in _HOMES:
        raise AttributeError(f"module 'cqs' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
