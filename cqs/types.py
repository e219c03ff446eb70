"""The vocabulary that every stage shares."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

SUBJECT = "subject"  # the name of a study's one answering model; the other callers are judges


class AnswerId(NamedTuple):
    query: str
    condition: str
    subject: str = SUBJECT
    repeat: int = 1

    @property
    def label(self) -> str:
        return " ".join([self.query, self.condition, *draw_of(self.subject, self.repeat)])


class JudgmentId(NamedTuple):
    query: str
    comparison: str
    judge: str
    pass_number: int
    subject: str = SUBJECT
    repeat: int = 1

    @property
    def label(self) -> str:
        """Among one judge's tasks."""
        draw = draw_of(self.subject, self.repeat)
        return " ".join([self.query, self.comparison, *draw, f"pass {self.pass_number}"])

    def answer(self, condition: str) -> AnswerId:
        return AnswerId(self.query, condition, self.subject, self.repeat)


def caller_of(subject: str) -> str:
    """No judge's name has a hyphen, so a subject and a judge may share a name."""
    return subject if subject == SUBJECT else f"{SUBJECT}-{subject}"


def is_subject(caller: str) -> bool:
    return caller.partition("-")[0] == SUBJECT


def draw_of(subject: str, repeat: int) -> list[str]:
    """Empty for the defaults, so that labels and hashes are those of format 1."""
    return [subject] * (subject != SUBJECT) + [f"repeat {repeat}"] * (repeat != 1)


class Given(NamedTuple):
    """All that one answer may be made from. Generating obeys it, and verifying recomputes it."""

    system_prompt: str  # before any retrieved passages
    tools: list[str]
    strip_keys: list[str]
    passages: int  # the most that are retrieved from the corpus
    withheld: frozenset[str] = frozenset()  # ids of items that are taken out of every result


class Span(Protocol):
    """A stretch of an answer that a grader marks."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def text(self) -> str: ...
    @property
    def status(self) -> str: ...
    @property
    def basis(self) -> str: ...
    @property
    def cells(self) -> Sequence[tuple[int, int, str]]: ...  # each a tool call, a row and a column
    @property
    def rows(self) -> Sequence[Mapping[str, object]]: ...  # that of each cell


class Grade(NamedTuple):
    """What a grader, which is pure and free, makes of one answer."""

    measures: Mapping[str, float]
    spans: Sequence[Span] = ()
