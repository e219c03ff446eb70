"""Generating the answers that a run still lacks."""

import asyncio
from contextlib import AsyncExitStack

from cqs.conditions.leaks import LeakDetector
from cqs.conditions.passages import corpus_of
from cqs.conditions.rag import retrieve
from cqs.console import Progress
from cqs.errors import CqsError
from cqs.files.jsonl import Appender
from cqs.generate.agent import Agent, LeakFound
from cqs.generate.connection import Connection
from cqs.generate.replay import TurnReplay
from cqs.generate.toolbox import Toolbox
from cqs.providers.calls.caller import Caller
from cqs.providers.calls.workers import AttemptFailed, NoResults, Workers
from cqs.runs.attempts import TRANSIENT
from cqs.runs.manifest import Manifest
from cqs.runs.provenance import current_commit
from cqs.runs.records import Chunk
from cqs.runs.shards import Shard
from cqs.runs.state import RunState
from cqs.runs.tasks import AnswerTask, Selection
from cqs.types import AnswerId, caller_of

Retrieved = dict[AnswerId, list[Chunk]]
_LOGS = ("responses", "turns", "data")


def retrieve_for(manifest: Manifest, tasks: list[AnswerTask]) -> Retrieved:
    chunks: Retrieved = {task.key: [] for task in tasks}
    for name, condition in manifest.study.conditions.items():
        own = [task for task in tasks if task.key.condition == name]
        if condition.retrieval and own:
            found = retrieve(
                corpus_of(manifest, name), condition.retrieval, [t.question for t in own]
            )
            chunks |= {task.key: passages for task, passages in zip(own, found, strict=True)}
    return chunks


async def open_toolboxes(
    state: RunState,
    tasks: list[AnswerTask],
    detector: LeakDetector,
    data: Appender,
    closing: AsyncExitStack,
) -> dict[str, Toolbox]:
    """By condition."""
    connection = await closing.enter_async_context(Connection.of(state))
    usual = await Toolbox(state, connection, data, detector).open()
    conditions = dict.fromkeys(task.key.condition for task in tasks)
    return {name: await usual.for_condition(name, closing) for name in conditions}


async def generate_answers(
    state: RunState,
    tasks: list[AnswerTask],
    chunks: Retrieved,
    callers: dict[str, Caller],
    shard: Shard,
) -> list[CqsError]:
    """Returns why work is left, if any is."""
    run, manifest = state.run, state.manifest
    detector = LeakDetector(manifest.study, run.guidance())
    detector_for = detector.by_answer(manifest)

    async def answer_all(agent: Agent, own: list[AnswerTask]) -> list[CqsError]:
        caller = agent.turns.caller
        failures, unanswered = (
            closing.enter_context(Appender(run.file(f"{kind}/{caller.name}", shard)))
            for kind in ("failures", "no_results")
        )
        no_results = NoResults(state, unanswered, state.fingerprints.of_answer)
        workers = Workers(caller, failures, state.attempts(caller.name), logs, no_results)

        async def answer(task: AnswerTask) -> None:
            config_hash = state.fingerprints.of_answer(task)
            talk = agent.begin(task, chunks[task.key], config_hash, workers.attempt_number(task))
            # After a failure of the model's own it begins anew, as it would in any run.
            talk.may_inherit = workers.failures(task).keys() <= {*TRANSIENT, "server"}
            try:
                response = await agent.answer(talk)
            except LeakFound as leak:
                # This ends the attempt, or every later run would replay its way to the halt.
                workers.record(task, AttemptFailed("leak", str(leak)))
                raise
            response.config_hash, response.commit = config_hash, current_commit()
            responses.append(response)
            progress.advance()

        await workers.work_through(own, answer)
        return workers.conclude()

    async with AsyncExitStack() as closing:
        logs = [closing.enter_context(Appender(run.file(stem, shard))) for stem in _LOGS]
        responses, turns, data = logs
        toolboxes = await open_toolboxes(state, tasks, detector, data, closing)
        work = []
        for name, subject in manifest.study.all_subjects().items():
            if own := [task for task in tasks if task.key.subject == name]:
                replay = TurnReplay(run, callers[caller_of(name)], turns)
                agent = Agent(manifest, subject, toolboxes, replay, detector.index, detector_for)
                for task in own:  # a leak in a prompt or a tool list is found before paying
                    agent.halt_on_leak(agent.begin(task, chunks[task.key]))
                work.append((agent, own))
        with Progress("generate", len(tasks)) as progress:
            async with asyncio.TaskGroup() as group:
                runs = [group.create_task(answer_all(*each)) for each in work]
        state.refresh()
        if not state.answers_left(Selection(shard=shard)):
            turns.path.unlink(missing_ok=True)  # it only serves unfinished answers
    return [outcome for finished in runs for outcome in finished.result()]
