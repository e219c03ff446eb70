"""Checking a run's records against its study, so that nothing stale or foreign is pooled."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from cqs.errors import InputError
from cqs.files.jsonl import Place
from cqs.runs.changes import Change
from cqs.runs.state import RunState
from cqs.runs.tasks import EVERYTHING
from cqs.types import AnswerId, JudgmentId, draw_of

_FOREIGN = "Records of different studies are never pooled: move it to its own run, or delete it"
_STALE = "was made under other settings, or from other answers, than the run's own"


class Flaw(NamedTuple):
    # "stale" and "shown" are of hashes, and the others of what the record itself says.
    check: Literal["doubled", "foreign", "stale", "shown"]
    record: AnswerId | JudgmentId | None
    place: Place | str
    problem: str

    @property
    def name(self) -> str:
        if isinstance(self.record, AnswerId):
            query, condition, subject, repeat = self.record
            return " ".join([f"the answer to {query} under {condition}", *draw_of(subject, repeat)])
        return (
            f"{self.record.judge}'s judgment of {self.record.label}" if self.record else "a batch"
        )

    def __str__(self) -> str:
        return f"{self.place}: {self.name} {self.problem}."


def find_flaws(state: RunState) -> Iterator[Flaw]:
    for key, place in state.doubled:
        first = state.answers[key] if isinstance(key, AnswerId) else state.judgments[key]
        yield Flaw("doubled", key, place, f"is already at {first.place}. Delete one")
    yield from _of_answers(state)
    yield from _of_judgments(state)


def refuse_stale(state: RunState, changes: Iterable[Change] = ()) -> None:
    if stale := [flaw for flaw in find_flaws(state) if flaw.check in ("stale", "foreign")]:
        named = "; ".join(str(change) for change in changes if not change.is_harmless)
        raise InputError(
            f"{state.run.path}: {named or 'An answer or another record was edited or deleted'}. "
            f"That makes {len(stale)} of its records stale, such as {stale[0].name}.\n"
            f"Undo the change, or {way_forward(state)}"
        )


def way_forward(state: RunState) -> str:
    return (
        "start a new run that takes over all that is still valid: give `cqs all` or "
        f"`cqs generate` the study and --run NEW_FOLDER --reuse {state.run.path}"
    )


def _of_answers(state: RunState) -> Iterator[Flaw]:
    tasks = {task.key: task for task in EVERYTHING.answer_tasks(state.manifest)}
    for key, stored in state.answers.items():
        if key not in tasks:
            yield Flaw("foreign", key, stored.place, f"is not of this study. {_FOREIGN}")
        # The original study's records carry no hash, and nothing is ever added to them.
        elif state.manifest.imported_from:
            continue
        elif stored.config_hash != state.fingerprints.of_answer(tasks[key]):
            yield Flaw("stale", key, stored.place, _STALE)
        elif (shown := state.stored_shown(key)) and not shown.is_intact:
            problem = "is not stored as the judges read it. Restore the line"
            yield Flaw("shown", key, state.run.file("shown").name, problem)


def _of_judgments(state: RunState) -> Iterator[Flaw]:
    manifest, rubric = state.manifest, state.manifest.study.rubric
    tasks = {t.key: t for j in manifest.study.judges for t in EVERYTHING.judge_tasks(manifest, j)}
    for key, stored in state.judgments.items():
        task = tasks.get(key)
        if not task or set(stored.order) != set(task.order):
            yield Flaw("foreign", key, stored.place, f"is not of this study. {_FOREIGN}")
        elif not stored.scores:
            scale = f"{', '.join(rubric.ids)} from 0 to {rubric.top_score}"
            yield Flaw(
                "foreign", key, stored.place, f"does not fit the rubric: {scale}. {_FOREIGN}"
            )
        elif manifest.imported_from:
            continue
        elif (stored.config_hash, stored.order) != (
            state.fingerprints.of_judgment(task),
            task.order,
        ):
            yield Flaw("stale", key, stored.place, _STALE)
        elif stored.shown and stored.shown != tuple(map(state.shown_hash, task.answers)):
            problem = "read another text than shown.jsonl holds. Restore that file"
            yield Flaw("shown", key, stored.place, problem)
    if state.submissions:
        hashes = set(map(state.fingerprints.of_judgment, tasks.values()))
        for submission in (s for s in state.submissions if not hashes.issuperset(s.tasks)):
            yield Flaw("stale", None, str(submission.log), _STALE)
