"""Scores by the user's own experts, to check the panel against. See docs/validity.md."""

from cqs.calibration.ratings import Rating, read_ratings

__all__ = ["Rating", "read_ratings"]
