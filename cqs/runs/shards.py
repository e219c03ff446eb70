"""Splitting a run among machines that do not talk to each other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

from cqs.errors import InputError

T = TypeVar("T")


@dataclass(frozen=True)
class Shard:
    """Query k, counted from 0 in the battery's order, belongs to shard k mod `count`."""

    index: int = 0
    count: int = 1

    @classmethod
    def parse(cls, text: str | None) -> Self:
        if text is None:
            return cls()
        parts = re.fullmatch(r"\s*([0-9]{1,5})\s*/\s*([0-9]{1,5})\s*", text)
        if not parts or int(parts[1]) >= int(parts[2]):
            raise InputError(f"--shard {text}: give I/N with I from 0 to N - 1, such as 0/4.")
        return cls(int(parts[1]), int(parts[2]))

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"

    @property
    def suffix(self) -> str:
        """What sets this shard's files apart."""
        return f".shard-{self.index}-of-{self.count}" if self.count > 1 else ""

    def select(self, items: Sequence[T]) -> list[T]:
        return list(items[self.index :: self.count])


WHOLE = Shard()
