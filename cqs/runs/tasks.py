"""The units of work in a study, and the part of them that one command takes on."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from cqs.errors import InputError
from cqs.runs.manifest import Manifest
from cqs.runs.shards import WHOLE, Shard
from cqs.study.battery import Query
from cqs.study.contrasts import Contrast
from cqs.study.loader import select_queries
from cqs.types import AnswerId, JudgmentId, draw_of

SHARED_EVERY = 5  # in a rotation, one pair in so many goes to every judge


class AnswerTask(NamedTuple):
    query: Query
    key: AnswerId

    @property
    def label(self) -> str:
        return self.key.label

    @property
    def question(self) -> str:
        return self.query.text


class JudgeTask(NamedTuple):
    query: Query
    key: JudgmentId
    answers: tuple[AnswerId, AnswerId]  # to show as A and as B

    @property
    def label(self) -> str:
        return self.key.label

    @property
    def question(self) -> str:
        return self.query.text

    @property
    def order(self) -> tuple[str, str]:
        return self.answers[0].condition, self.answers[1].condition

    @property
    def pass_pair(self) -> int:
        """Two passes, one in each order, are counterbalanced."""
        return (self.key.pass_number - 1) // 2


def order_shown(seed: int, key: JudgmentId, pair: Contrast) -> tuple[str, str]:
    """The first order is drawn for each pair of answers, and then alternates."""
    words = [str(seed), key.query, pair.name, *draw_of(key.subject, key.repeat)]
    draw = hashlib.sha256("/".join(words).encode()).digest()[0]
    return (pair.x, pair.y) if (draw + key.pass_number) % 2 else (pair.y, pair.x)


def has_turn(rotation: list[str], judge: str, turn: int) -> bool:
    if not rotation or turn % SHARED_EVERY == 0:
        return True
    return rotation[(turn - turn // SHARED_EVERY) % len(rotation)] == judge


def planned_judgments(manifest: Manifest) -> dict[str, int]:
    return {name: len(EVERYTHING.judge_tasks(manifest, name)) for name in manifest.study.judges}


@dataclass(frozen=True)
class Selection:
    """What --queries, --passes, --vendor and --shard leave of a study."""

    query_ids: list[str] | None = None
    passes: int | None = None
    vendor: str | None = None
    shard: Shard = WHOLE

    def queries(self, manifest: Manifest) -> list[Query]:
        chosen = {q.id for q in select_queries(manifest.queries, self.query_ids, "--queries")}
        return [query for query in self.shard.select(manifest.queries) if query.id in chosen]

    def judges(self, manifest: Manifest) -> list[str]:
        judges = manifest.study.judges
        if self.vendor is None:
            return list(judges)
        wanted = self.vendor.strip().lower()
        if names := [name for name, spec in judges.items() if wanted in (name, spec.vendor)]:
            return names
        raise InputError(
            f"--vendor {self.vendor}: the study '{manifest.study.name}' has no such judge. "
            f"Name one of {', '.join(judges)}, or another study with --study."
        )

    def answer_tasks(self, manifest: Manifest) -> list[AnswerTask]:
        """Query by query, so that a stop or a slow hour falls on every condition alike."""
        tasks = [
            AnswerTask(query, AnswerId(query.id, condition, subject, repeat))
            for query in self.queries(manifest)
            for repeat in range(1, manifest.study.repeats + 1)
            for subject in manifest.subjects
            for condition in manifest.study.conditions
        ]
        if manifest.halves:  # round by round, so that a stop falls on every query alike
            tasks = [task for task in tasks if manifest.answer_for(task.key) == task.key]
            tasks.sort(key=lambda task: task.key.repeat)
        return tasks

    def judge_tasks(self, manifest: Manifest, judge: str) -> list[JudgeTask]:
        """Two passes at a time, so that a day's quota buys a balanced view of every query."""
        study = manifest.study
        if self.passes is not None and self.passes > study.passes:
            raise InputError(
                f"--passes {self.passes}: the study has {study.passes}. "
                "To add passes, raise `passes` in the study file."
            )
        plan = manifest.preregistration
        # One judge gets all of a query's contrasts and subjects, so that its leniency cancels.
        places = {query_id: place for place, query_id in enumerate(plan.strata)}
        tasks = [
            JudgeTask(query, key, (manifest.answer_for(a), manifest.answer_for(b)))
            for query in self.queries(manifest)
            for repeat in range(1, study.repeats + 1)
            if has_turn(plan.rotation, judge, places.get(query.id, 0) + repeat - 1)
            for subject in manifest.subjects
            for pair in plan.contrasts
            for n in range(1, (self.passes or study.passes) + 1)
            for key in [JudgmentId(query.id, pair.name, judge, n, subject, repeat)]
            for a, b in [map(key.answer, order_shown(study.seed, key, pair))]
        ]
        return sorted(tasks, key=lambda task: task.pass_pair)


EVERYTHING = Selection()
