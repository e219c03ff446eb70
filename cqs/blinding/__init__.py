"""Removes the cues that tell a judge which condition wrote an answer. See docs/validity.md."""

from cqs.blinding.blinder import Blinder

__all__ = ["Blinder"]
