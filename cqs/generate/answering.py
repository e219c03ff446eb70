"""Generating the answers that a run still lacks."""

from cqs.conditions.leaks import LeakDetector
from cqs.conditions.rag import corpus_folder, retrieve
from cqs.console import Progress
from cqs.errors import CqsError
from cqs.files.jsonl import Appender
from cqs.generate.agent import Agent, LeakFound
from cqs.generate.connection import Connection
from cqs.generate.replay import DataReplay, TurnReplay
from cqs.generate.toolbox import Toolbox
from cqs.providers.calls.caller import Caller
from cqs.providers.calls.workers import AttemptFailed, NoResults, Workers
from cqs.runs.provenance import current_commit
from cqs.runs.records import Chunk
from cqs.runs.shards import Shard
from cqs.runs.state import RunState
from cqs.runs.tasks import AnswerTask, Selection
from cqs.study.design import Study
from cqs.types import SUBJECT, AnswerId

Retrieved = dict[AnswerId, list[Chunk]]


def retrieve_for(study: Study, tasks: list[AnswerTask]) -> Retrieved:
    chunks: Retrieved = {task.key: [] for task in tasks}
    for name, condition in study.conditions.items():
        own = [task for task in tasks if task.key.condition == name]
        if condition.retrieval and own:
            found = retrieve(corpus_folder(study), condition.retrieval, [t.query.text for t in own])
            chunks |= {task.key: passages for task, passages in zip(own, found, strict=True)}
    return chunks


async def generate_answers(
    state: RunState, tasks: list[AnswerTask], chunks: Retrieved, caller: Caller, shard: Shard
) -> list[CqsError]:
    """Returns why work is left, if any is."""
    run, study = state.run, state.manifest.study
    detector = LeakDetector(study, run.guidance())
    with (
        Appender(run.file("responses", shard)) as responses,
        Appender(run.file("data", shard)) as data,
        Appender(run.file("turns", shard)) as turns,
        Appender(run.file(f"failures/{SUBJECT}", shard)) as failures,
        Appender(run.file(f"no_results/{SUBJECT}", shard)) as unanswered,
    ):
        async with Connection(state) as connection:
            toolbox = await Toolbox(state, connection, DataReplay(state, data), detector).open()
            agent = Agent(study, toolbox, TurnReplay(run, caller, turns), detector)
            for task in tasks:  # a leak in a prompt or a tool list is found before any is paid for
                agent.halt_on_leak(agent.begin(task, chunks[task.key], ""))
            no_results = NoResults(state, unanswered, state.fingerprints.of_answer)
            logs = [responses, turns, data]
            workers = Workers(caller, failures, state.attempts(SUBJECT), logs, no_results)

            async def answer(task: AnswerTask) -> None:
                config_hash = state.fingerprints.of_answer(task)
                attempt = f"{config_hash}/{workers.attempt_number(task)}"
                try:
                    response = await agent.answer(agent.begin(task, chunks[task.key], attempt))
                except LeakFound as leak:
                    # This ends the attempt, or every later run would replay its way to the halt.
                    workers.record(task, AttemptFailed("leak", str(leak)))
                    raise
                response.config_hash, response.commit = config_hash, current_commit()
                responses.append(response)
                progress.advance()

            with Progress("generate", len(tasks)) as progress:
                await workers.work_through(tasks, answer)
        outcomes = workers.conclude()
        state.refresh()
        if not state.answers_left(Selection(shard=shard)):
            turns.path.unlink(missing_ok=True)  # it only serves unfinished answers
    return outcomes
