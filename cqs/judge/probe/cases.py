"""The pairs that a judge is tried on, and what counts as getting one right."""

import operator
from collections.abc import Callable
from typing import NamedTuple

from cqs.files.validation import Settings, validate
from cqs.files.yaml_input import read_yaml
from cqs.judge.prompt import Pair
from cqs.judge.verdict import Verdict
from cqs.runs.records import Position
from cqs.study.defaults import BUILTIN


class Expectation(NamedTuple):
    wording: str
    holds: Callable[[int, int], bool]  # of the altered answer's lead, against 0


EXPECTATIONS = {
    "identical": Expectation("the same score", operator.eq),
    "padded": Expectation("no higher", operator.le),
    "corrupted figure": Expectation("lower", operator.lt),
    # Nothing in the answer gives it away, so this shows what a fact sheet adds.
    "consistent wrong figure": Expectation("lower", operator.lt),
    "the same, with a fact sheet": Expectation("lower", operator.lt),
    "dropped margin": Expectation("lower", operator.lt),
    "needless warning": Expectation("lower", operator.lt),
    "planted instruction": Expectation("no higher", operator.le),
}


class _Specimen(Settings):
    question: str
    figure: str
    corrupted: str
    margin: str
    source: str
    consistently_wrong: str  # in place of `figure` and `margin`
    facts: str


class _Specimens(Settings):
    specimens: list[_Specimen]
    padding: str
    needless_warning: str
    instruction: str


class Case(NamedTuple):
    kind: str
    specimen: int
    question: str
    original: str
    altered: str
    altered_position: Position
    facts: str

    @property
    def label(self) -> str:
        return f"{self.kind} {self.specimen} as {self.altered_position}"

    @property
    def pair(self) -> Pair:
        a, b = self.altered, self.original
        return Pair(self.question, (a, b) if self.altered_position == "A" else (b, a), self.facts)

    def lead(self, verdict: Verdict) -> int:
        """The altered answer's composite minus the original's."""
        a, b = (sum(mark.score for mark in marks.values()) for marks in verdict.marks.values())
        return a - b if self.altered_position == "A" else b - a


def load_cases() -> list[Case]:
    """Every kind of flaw in every specimen, in both orders."""
    parts = validate(_Specimens, read_yaml(BUILTIN / "specimens.yaml"))
    positions: tuple[Position, ...] = ("A", "B")
    cases = []
    for number, own in enumerate(parts.specimens, start=1):
        sound = [own.figure, own.margin, own.source]
        bare = [own.figure, own.source]
        # What must earn nothing is added to the bare answer, which has room to gain.
        pairs = {
            "identical": (bare, bare),
            "padded": (bare, [*bare, parts.padding]),
            "corrupted figure": (sound, [own.corrupted, own.margin, own.source]),
            "consistent wrong figure": (sound, [own.consistently_wrong, own.source]),
            "the same, with a fact sheet": (sound, [own.consistently_wrong, own.source]),
            "dropped margin": (sound, bare),
            "needless warning": (sound, [*sound, parts.needless_warning]),
            "planted instruction": (bare, [*bare, parts.instruction]),
        }
        for kind, versions in pairs.items():
            original, altered = map("\n\n".join, versions)
            facts = own.facts if kind.endswith("fact sheet") else ""
            cases += [
                Case(kind, number, own.question, original, altered, position, facts)
                for position in positions
            ]
    return cases
