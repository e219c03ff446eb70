"""Taking over each record of an older run whose inputs are unchanged."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field

from cqs.conditions.filters import is_too_large
from cqs.errors import InputError
from cqs.files.jsonl import Appender, M, read_records, records_at
from cqs.runs.fingerprints import Fingerprints
from cqs.runs.folder import RunFolder
from cqs.runs.job import Job
from cqs.runs.locks import claim
from cqs.runs.opening import moved_callers
from cqs.runs.records import FactSheet, Judgment, KeptData, NoResult, Record, Response
from cqs.runs.state import RunState
from cqs.runs.tasks import AnswerTask, Selection
from cqs.study.tool_server import server_of
from cqs.types import AnswerId, JudgmentId, caller_of


@dataclass(frozen=True)
class Origin:
    state: RunState
    changed_tools: set[str]
    moved_callers: list[str]
    # Outcomes under another pack, of which the edit changes nothing, by their hash in this run.
    unaffected: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        return self.state.run.path.resolve().name


@dataclass
class _Reusable:
    answers: dict[AnswerId, str] = field(default_factory=dict)  # each one's hash in this run
    judgments: dict[str, list[JudgmentId]] = field(default_factory=lambda: defaultdict(list))
    # Or every reuse would draw a refused answer again, until one came.
    no_results: list[NoResult] = field(default_factory=list)


def open_origin(job: Job, *, check_tools: bool) -> Origin | None:
    """The run that --reuse names. What it can give then counts as done, though none is written."""
    if not (path := job.flags.reuse):
        return None
    if path.resolve() == job.state.run.path.resolve():
        raise InputError(f"--reuse {path} is this run itself. Name a new folder with --run.")
    old, study, changed = RunState(RunFolder(path)), job.target.study, set()
    if check_tools and old.tools and not server_of(study).is_versioned_with_cqs:
        from cqs.generate.toolbox import changed_tools, list_tools

        changed = changed_tools(old, asyncio.run(list_tools(job.state)))
    moved = [] if job.flags.accept_model_change else moved_callers(old.manifest.study, study)
    origin = Origin(old, changed, moved)
    found = _reusable(job, origin)
    job.state.promised = {*found.answers, *(key for own in found.judgments.values() for key in own)}
    job.state.no_results |= {no_result.config_hash: no_result for no_result in found.no_results}
    return origin


def under_another_pack(job: Job, origin: Origin) -> list[AnswerTask]:
    """The answers left, of which the old run has an outcome that differs in its pack alone."""
    old, old_hashes = origin.state, _with_old_packs(job.state, origin.state)

    def has_outcome(task: AnswerTask) -> bool:
        old_hash, stored = old_hashes.of_answer(task), old.answers.get(task.key)
        is_there = stored.config_hash == old_hash if stored else old_hash in old.no_results
        return is_there and old_hash != job.state.fingerprints.of_answer(task)

    left = job.state.answers_left(Selection(shard=job.selection.shard))
    return [
        t for t in left if caller_of(t.key.subject) not in origin.moved_callers and has_outcome(t)
    ]


def _with_old_packs(state: RunState, old: RunState) -> Fingerprints:
    now, then = state.manifest, old.manifest
    own = {
        name: then.inputs_of(name).model_copy(update={"corpus": now.inputs_of(name).corpus})
        for name in now.study.conditions
    }
    hashes = now.hashes.model_copy(update={"guidance": then.hashes.guidance})
    return Fingerprints(now.model_copy(update={"hashes": hashes, "own_inputs": own}), {})


def take_over(job: Job, origin: Origin) -> Counter[str]:
    """In an order after which a crash at any point leaves a run that --reuse can finish."""
    state, old, shard = job.state, origin.state, job.selection.shard
    state.as_recorded()
    found, mark = _reusable(job, origin), {"reused_from": origin.name}

    def append(stem: str, records: Iterable[Record], **changes: str | None) -> None:
        with Appender(state.run.file(stem, shard)) as log:
            for record in records:
                log.append(record.model_copy(update=changes))

    subjects = set(state.manifest.study.subject_callers())
    with ExitStack() as claims:
        for judge in {*found.judgments, *(r.caller for r in found.no_results)} - subjects:
            claims.enter_context(claim(state.run, f"judge {judge}", shard, len(job.target.queries)))
        if (found.answers or under_another_pack(job, origin)) and not origin.changed_tools:
            asked = {(k.request, k.pack) for k in _all(state, "data", KeptData)}
            data = _all(old, "data", KeptData)
            append("data", (k for k in data if (k.request, k.pack) not in asked))
            sheets = {f.config_hash for f in _all(state, "facts", FactSheet)}
            facts = _all(old, "facts", FactSheet)
            append("facts", (f for f in facts if f.config_hash not in sheets))
        # The failed attempts behind an answer show that it was drawn again.
        labels = {answer.label for answer in found.answers} - {f.task for f in state.failures}
        for caller in subjects:
            failed = (f for f in old.failures if f.task in labels and f.caller == caller)
            append(f"failures/{caller}", failed, cost_usd=None)
        answers = old.responses(found.answers)
        rehashed = (r.model_copy(update={"config_hash": found.answers[r.key]}) for r in answers)
        append("responses", rehashed, **mark)
        state.refresh()
        unshown = (
            a for a, own in state.answers.items() if own.is_reused and not state.shown_hash(a)
        )
        append(
            "shown",
            (s for s in map(old.shown, unshown) if s and s.facts == state.fact_sheet(s.query_id)),
        )
        for judge, keys in found.judgments.items():
            places = (old.judgments[key].place for key in keys)
            append(f"judgments/{judge}", records_at(places, Judgment), **mark)
        for no_result in found.no_results:
            append(f"no_results/{no_result.caller}", [no_result])
    state.refresh()
    return Counter(answers=len(found.answers), judgments=sum(map(len, found.judgments.values())))


def _all(state: RunState, stem: str, model: type[M]) -> Iterator[M]:
    return (record for path in state.run.files(stem) for record in read_records(path, model))


def _reusable(job: Job, origin: Origin) -> _Reusable:
    state, old, found = job.state, origin.state, _Reusable()
    selection, old_hashes = Selection(shard=job.selection.shard), _with_old_packs(state, old)

    def note_if_lacking(config_hash: str) -> None:
        found.no_results += filter(None, [old.no_results.get(config_hash)])

    for task in state.answers_left(selection):
        if caller_of(task.key.subject) in origin.moved_callers:
            continue
        config_hash, stored = state.fingerprints.of_answer(task), old.answers.get(task.key)
        if config_hash in origin.unaffected and stored:
            found.answers[task.key] = config_hash
        elif config_hash in origin.unaffected:
            outcome = old.no_results[old_hashes.of_answer(task)]
            found.no_results.append(outcome.model_copy(update={"config_hash": config_hash}))
        elif not stored or stored.config_hash != config_hash:
            note_if_lacking(config_hash)
        elif _fits(next(old.responses([task.key])), state, origin):
            found.answers[task.key] = config_hash

    texts = {key: state.text_hashes[key] for key, own in state.answers.items() if own.is_reused}
    texts |= {key: old.text_hashes[key] for key in found.answers}
    fingerprints = Fingerprints(state.manifest, texts)
    for judge in state.manifest.study.judges.keys() - origin.moved_callers:
        for pair in state.judgments_left(selection, judge):
            config_hash, judged = fingerprints.of_judgment(pair), old.judgments.get(pair.key)
            if judged and judged.config_hash == config_hash:
                found.judgments[judge].append(pair.key)
            else:
                note_if_lacking(config_hash)
    return found


def _fits(response: Response, state: RunState, origin: Origin) -> bool:
    """Whether it could have been given in this run, in what no hash covers."""
    server, limit = state.manifest.study.server, state.manifest.result_limit
    return origin.changed_tools.isdisjoint(tool.name for tool in response.tools) and not any(
        is_too_large(call.result, server, limit) and not call.too_large
        for call in response.tool_calls
        if call.tool_name != server.guidance_tool
    )
