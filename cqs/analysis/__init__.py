"""From the records of a run, or a file of scores, to `analysis.json`. See docs/method.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cqs.analysis.assemble import analyze_run, analyze_scores
    from cqs.analysis.results import Analysis

__all__ = ["Analysis", "analyze_run", "analyze_scores"]


def __getattr__(name: str) -> Any:
    """On first use, so that `cqs plan` gets its formulas without waiting for SciPy."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("cqs.analysis.assemble"), name)
