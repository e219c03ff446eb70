"""From the records of a run, or a file of scores, to `analysis.json`. See docs/method.md."""

from cqs.analysis.assemble import analyze_run, analyze_scores
from cqs.analysis.results import Analysis

__all__ = ["Analysis", "analyze_run", "analyze_scores"]
