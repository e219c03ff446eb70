"""What shapes each record. Its hash is the record's `config_hash`.

Stored runs are compared with these hashes, so a later release must keep them as they are for
the same study: give a new setting the default None, which is left out.
"""

from collections.abc import Mapping
from typing import Any

from cqs.files.hashing import hash_json
from cqs.runs.manifest import Manifest
from cqs.runs.tasks import AnswerTask, JudgeTask
from cqs.study.battery import Query
from cqs.types import AnswerId, draw_of

# How the server is reached and tried, which changes no reply.
_SERVER_OPERATIONAL = {"env", "folder", "outage_pattern", "preflight", "timeout_s"}


def data_inputs(manifest: Manifest) -> dict[str, Any]:
    """What decides the figures that a tool returns."""
    study = manifest.study
    inputs: dict[str, Any] = {
        "server": study.server.model_dump(exclude=_SERVER_OPERATIONAL, exclude_none=True)
    }
    if not study.server.is_users_own:
        inputs["census"] = manifest.hashes.census or study.census
    return inputs


def condition_inputs(manifest: Manifest, name: str, subject: str) -> dict[str, Any]:
    """Only what this condition can see, so that a pack edit leaves the other conditions valid."""
    study, condition = manifest.study, manifest.study.conditions[name]
    settings = condition.model_dump(exclude={"base_prompt", "pack", "corpus"}, exclude_none=True)
    inputs: dict[str, Any] = {
        "base_prompt": condition.base_prompt or study.base_prompt,
        "conditions": {name: settings},
        "subject": study.all_subjects()[subject].shaping(),
    }
    own = manifest.inputs_of(name)
    if condition.tools:
        inputs |= data_inputs(manifest)
    if study.is_guided(name):
        inputs["pack"] = own.guidance or manifest.hashes.guidance
    if condition.reads_corpus:
        inputs["corpus"] = own.corpus if condition.corpus else manifest.hashes.corpus
    if condition.reads_pack:
        inputs["items"] = list(manifest.items_read(name).items())
    if condition.rubric_in_prompt:
        inputs["rubric"] = study.rubric.model_dump(include={"dimensions", "principles"})
    return inputs


def judge_inputs(manifest: Manifest, name: str) -> dict[str, Any]:
    study = manifest.study
    return {
        "judges": {name: study.judges[name].shaping()},
        "judge_prompt": study.judge_prompt,
        "rubric": study.rubric.model_dump(exclude_defaults=True),
        "latest_release": manifest.release_told,
        "judge_date": manifest.judge_date.isoformat(),
        "seed": study.seed,
    }


class Fingerprints:
    """The `config_hash` that each record of this manifest must have."""

    def __init__(self, manifest: Manifest, texts: Mapping[AnswerId, str]) -> None:
        """`texts` has the hash of each answer's text, and may grow."""
        study = manifest.study
        self._conditions = {
            (c, s): hash_json(condition_inputs(manifest, c, s))
            for c in study.conditions
            for s in manifest.subjects
        }
        self._judges = {name: hash_json(judge_inputs(manifest, name)) for name in study.judges}
        self._study, self._texts, self._drawn_out = study, texts, manifest.drawn_out
        self._data = hash_json(data_inputs(manifest))

    def of_answer(self, task: AnswerTask) -> str:
        query, condition, subject, repeat = task.key
        draw = [*draw_of(subject, repeat), *sorted(self._drawn_out(task.key))]
        closing = filter(None, [self._study.closing_instruction(task.query)])
        return hash_json(
            [self._conditions[condition, subject], query, task.query.text, *draw, *closing]
        )

    def of_fact_sheet(self, query: Query) -> str:
        return hash_json([query.id, query.facts, query.lookups, self._data])

    def of_judgment(self, task: JudgeTask) -> str:
        query, comparison, judge, pass_number, subject, repeat = task.key
        answers = [self._texts.get(answer) for answer in task.answers]
        asked = [[query, comparison, judge, pass_number], task.order, task.query.text, answers]
        if self._study.has_fact_sheet(task.query):
            asked.append(self.of_fact_sheet(task.query))
        return hash_json([self._judges[judge], *asked, *draw_of(subject, repeat)])
