"""Running the panel: every judge at once, and each on its own when another must stop."""

import asyncio

from cqs.console import Progress
from cqs.errors import CqsError, from_os_error
from cqs.files.jsonl import Appender
from cqs.judge.batches import BatchJudge, UnknownOutcome
from cqs.judge.judge_run import JudgeRun
from cqs.providers.calls.caller import Caller, Halted
from cqs.providers.calls.workers import NoResults, Workers
from cqs.runs.job import Job
from cqs.runs.tasks import JudgeTask


async def judge_pairs(
    job: Job,
    tasks: dict[str, list[JudgeTask]],
    callers: dict[str, Caller],
    unknown: UnknownOutcome,
) -> list[CqsError]:
    """Returns why work is left, if any is."""
    state, shard = job.state, job.selection.shard
    run, study = state.run, state.manifest.study

    async def run_judge(name: str) -> list[CqsError]:
        judge, caller, left = study.judges[name], callers[name], tasks[name]
        with (
            Appender(run.file(f"judgments/{name}", shard)) as judgments,
            Appender(run.file(f"failures/{name}", shard)) as failures,
            Appender(run.file(f"batches/{name}", shard)) as batches,
            Appender(run.file(f"no_results/{name}", shard)) as unjudged,
        ):
            no_results = NoResults(state, unjudged, state.fingerprints.of_judgment)
            workers = Workers(caller, failures, state.attempts(name), [judgments], no_results)
            judge_run = JudgeRun(state, workers, judgments, progress)
            try:
                # What was submitted is paid for, so it is collected even if `batch` is now off.
                if judge.batch or state.pending(name):
                    batch_judge = BatchJudge(judge_run, batches, unknown, job.command("judge"))
                    left = await batch_judge.work(left, judge.batch)
                await judge_run.judge(left)
            except Halted:
                pass
            except CqsError as error:
                caller.stop(error)
            except OSError as error:
                caller.stop(from_os_error(error))
            return workers.conclude()

    with Progress("judge", sum(map(len, tasks.values()))) as progress:
        async with asyncio.TaskGroup() as group:
            runs = [group.create_task(run_judge(name)) for name in tasks]
    return [outcome for finished in runs for outcome in finished.result()]
