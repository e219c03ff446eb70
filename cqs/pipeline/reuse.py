"""Taking over each record of an older run whose inputs are unchanged."""

from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from cqs.conditions.size import is_too_large
from cqs.errors import InputError
from cqs.files.jsonl import Appender, read_records
from cqs.pipeline.opening import preview_run
from cqs.runs.fingerprints import Fingerprints
from cqs.runs.folder import RunFolder
from cqs.runs.job import Job
from cqs.runs.locks import claim
from cqs.runs.manifest import Manifest
from cqs.runs.records import Failure, Judgment, KeptData, NoResult, Response
from cqs.runs.shards import Shard
from cqs.runs.state import RunState
from cqs.runs.tasks import EVERYTHING, SUBJECT, Selection


@dataclass(frozen=True)
class Inheritance:
    origin: RunFolder
    responses: list[Response]
    judgments: dict[str, list[Judgment]]
    no_results: list[NoResult]

    def __str__(self) -> str:
        judgments = sum(map(len, self.judgments.values()))
        return f"{len(self.responses)} answers and {judgments} judgments from {self.origin.path}"


def preview_with_reuse(job: Job) -> RunState:
    state = preview_run(job)
    if job.reuse:
        inherit(state, job.reuse, job.part.shard)
    return state


def inherit(state: RunState, path: Path, shard: Shard) -> Inheritance:
    """Count what can be taken over as done in the state. Nothing is written."""
    origin, part = RunFolder(path), Selection(shard=shard)
    if path.resolve() == state.run.path.resolve():
        raise InputError(f"--reuse {path} is this run itself. Name a new folder with --run.")
    origin.manifest()  # refuses what is not a run, or is of a newer format
    mark = {"reused_from": path.resolve().name}

    old_responses = {r.config_hash: r for r in origin.responses() if _fits(r, state.manifest)}
    wanted = [state.fingerprints.of_answer(task) for task in state.answers_left(part)]
    responses = [old_responses[h].model_copy(update=mark) for h in wanted if h in old_responses]
    for response in responses:
        state.add_response(response)

    reused = (response for response in state.responses.values() if response.reused_from)
    fingerprints = Fingerprints(state.manifest, reused)
    left = {
        fingerprints.of_judgment(task)
        for judge in state.manifest.study.judges
        for task in state.judgments_left(part, judge)
    }
    judgments = defaultdict(list)
    for judgment in origin.judgments():
        if judgment.config_hash in left and judgment.key not in state.judged:
            judgments[judgment.judge].append(judgment.model_copy(update=mark))
            state.add_judgment(judgments[judgment.judge][-1])
            left.discard(judgment.config_hash)

    # Or every reuse would draw a refused answer again, until one came.
    lacking = left | (set(wanted) - old_responses.keys())
    no_results = {r.config_hash: r for r in origin.no_results() if r.config_hash in lacking}
    state.no_results |= no_results
    return Inheritance(origin, responses, judgments, list(no_results.values()))


def _fits(response: Response, manifest: Manifest) -> bool:
    """An answer that saw a result past this run's limit could not have been given in it."""
    server = manifest.study.server
    return not any(
        is_too_large(call.result, server, manifest.result_limit) and not call.too_large
        for call in response.tool_calls
        if call.tool_name != server.guidance_tool
    )


def save(inheritance: Inheritance, state: RunState, shard: Shard) -> None:
    """In an order after which a crash at any point leaves a run that --reuse can finish."""
    run = state.run
    with ExitStack() as stack:
        callers = {*inheritance.judgments, *(lacking.caller for lacking in inheritance.no_results)}
        for judge in callers - {SUBJECT}:
            stack.enter_context(claim(run, f"judge {judge}", shard, len(state.manifest.queries)))
        if inheritance.responses:
            kept = (k for p in inheritance.origin.files("data") for k in read_records(p, KeptData))
            stack.enter_context(Appender(run.file("data", shard))).append(*kept)
        stack.enter_context(Appender(run.file(f"failures/{SUBJECT}", shard))).append(
            *_earlier_draws(inheritance, run)
        )
        stack.enter_context(Appender(run.file("responses", shard))).append(*inheritance.responses)
        for judge, judgments in inheritance.judgments.items():
            stack.enter_context(Appender(run.file(f"judgments/{judge}", shard))).append(*judgments)
        for no_result in inheritance.no_results:
            with Appender(run.file(f"no_results/{no_result.caller}", shard)) as log:
                log.append(no_result)


def _earlier_draws(inheritance: Inheritance, run: RunFolder) -> list[Failure]:
    """The failed attempts behind the answers, which show that they were drawn again."""
    taken = {response.key for response in inheritance.responses}
    tasks = EVERYTHING.answer_tasks(run.manifest())
    labels = {task.label for task in tasks if task.key in taken}
    labels -= {failure.task for failure in run.failures(SUBJECT)}
    failures = inheritance.origin.failures(SUBJECT)
    return [f.model_copy(update={"cost_usd": None}) for f in failures if f.task in labels]
