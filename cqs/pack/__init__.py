"""Packs of expert guidance: finding items in them, and compiling and checking their source."""

from cqs.pack.lookup import Pack, Publication, open_pack

__all__ = ["Pack", "Publication", "open_pack"]
