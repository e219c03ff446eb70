"""Which conditions are compared, and which of them the criteria are about."""

import itertools
from collections.abc import Collection, Sequence
from typing import Annotated, Self

from pydantic import BaseModel

from cqs.files.text import nearest
from cqs.files.validation import AnyCase, Settings, Text

Name = Annotated[Text, AnyCase]


class Contrast(BaseModel, frozen=True):
    name: str
    x: str
    y: str
    primary: bool = True  # false if it was added after the first answer, and is exploratory

    @classmethod
    def of(cls, x: str, y: str) -> Self:
        return cls(name=f"{x}_vs_{y}", x=x, y=y)

    @property
    def sides(self) -> frozenset[str]:
        return frozenset((self.x, self.y))


class Roles(Settings):
    treatment: Name | None = None
    control: Name | None = None
    rival: Name | None = None  # stands for RAG

    def filled_in(self, conditions: Sequence[str], retrieving: Collection[str]) -> "Roles":
        """By default the last condition, the first, and one between them."""
        free = [c for c in conditions if c not in (self.treatment, self.control, self.rival)]
        treatment = self.treatment or free.pop()
        control = self.control or free.pop(0)
        between = [name for name in free if name in retrieving] or free
        return Roles(
            treatment=treatment, control=control, rival=self.rival or next(iter(between), None)
        )

    def check(self, conditions: Sequence[str]) -> None:
        named = self.model_dump(exclude_none=True)
        for role, name in named.items():
            if name not in conditions:
                raise ValueError(
                    f"the {role} '{name}' is no condition. {nearest(name, conditions)}"
                )
        if len(set(named.values())) < len(named) or (self.rival and len(conditions) < 3):
            raise ValueError("each role needs a condition of its own.")


def every_pair(conditions: Sequence[str], roles: Roles) -> list[Contrast]:
    """The later condition is x, with the treatment counted last and the control first."""
    ordered = sorted(conditions, key=lambda c: (c == roles.treatment) - (c == roles.control))
    return [Contrast.of(x, y) for y, x in itertools.combinations(ordered, 2)]


def named_contrasts(names: Sequence[str], conditions: Sequence[str]) -> list[Contrast]:
    possible = {f"{x}_vs_{y}": (x, y) for x, y in itertools.permutations(conditions, 2)}
    contrasts: list[Contrast] = []
    for name in names:
        if name not in possible:
            raise ValueError(f"'{name}' is not x_vs_y of two conditions. {nearest(name, possible)}")
        contrast = Contrast.of(*possible[name])
        if any(contrast.sides == earlier.sides for earlier in contrasts):
            raise ValueError(f"{contrast.x} and {contrast.y} are compared twice. Keep one.")
        contrasts.append(contrast)
    return contrasts
