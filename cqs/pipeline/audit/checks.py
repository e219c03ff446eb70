"""The outcome of each thing that an audit looks at."""

from collections.abc import Iterable
from typing import Literal, NamedTuple


class Check(NamedTuple):
    name: str
    outcome: Literal["ok", "DIFFERS", "not checked"]
    details: tuple[str, ...] = ()

    @property
    def differs(self) -> bool:
        return self.outcome == "DIFFERS"

    def __str__(self) -> str:
        return "\n".join([f"{self.outcome:<12}{self.name}", *(f"{'':14}{d}" for d in self.details)])


def checked(name: str, differences: Iterable[str]) -> Check:
    details = tuple(differences)
    return Check(name, "DIFFERS" if details else "ok", details)


def not_checked(name: str, reason: str) -> Check:
    return Check(name, "not checked", (reason,))
