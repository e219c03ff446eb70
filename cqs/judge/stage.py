"""Running the panel: every judge at once, and each on its own when another must stop."""

import asyncio

from cqs.blinding import Blinder
from cqs.calls.caller import Caller, Halted
from cqs.calls.workers import NoResults, Workers
from cqs.console import Progress
from cqs.errors import CqsError, from_os_error
from cqs.files.jsonl import Appender
from cqs.judge.assessor import Assessor
from cqs.judge.batches import BatchDesk, UnknownOutcome
from cqs.judge.prompt import JudgePrompt
from cqs.judge.seat import Seat
from cqs.runs.batches import open_submissions
from cqs.runs.inventory import Inventory
from cqs.runs.shards import Shard
from cqs.runs.tasks import JudgeTask


async def judge_pairs(
    inventory: Inventory,
    tasks: dict[str, list[JudgeTask]],
    callers: dict[str, Caller],
    shard: Shard,
    unknown: UnknownOutcome,
) -> list[CqsError]:
    """Returns why work is left, if any is."""
    run, study = inventory.run, inventory.manifest.study
    responses = inventory.responses
    served_ids = {context_id for r in responses.values() for context_id in r.pragmatics_returned}
    blinder = Blinder(study, served_ids.union(run.guidance()))
    blinded = {key: blinder.blind(response.response_text) for key, response in responses.items()}
    prompt = JudgePrompt(inventory.manifest)

    async def sit(name: str) -> list[CqsError]:
        judge, caller, left = study.judges[name], callers[name], tasks[name]
        with (
            Appender(run.file(f"judgments/{name}", shard)) as judgments,
            Appender(run.file(f"failures/{name}", shard)) as failures,
            Appender(run.file(f"batches/{name}", shard)) as batches,
            Appender(run.file(f"no_results/{name}", shard)) as unjudged,
        ):
            no_results = NoResults(inventory, unjudged, inventory.fingerprints.of_judgment)
            workers = Workers(caller, failures, inventory.attempts(name), [judgments], no_results)
            assessor = Assessor(caller, judge, study.rubric, prompt)
            seat = Seat(inventory, blinded, assessor, workers, judgments, progress)
            try:
                # What was submitted is paid for, so it is collected even if `batch` is now off.
                if judge.batch or open_submissions(run, name):
                    left = await BatchDesk(seat, batches, unknown).work(left, judge.batch)
                await seat.judge(left)
            except Halted:
                pass
            except CqsError as error:
                caller.stop(error)
            except OSError as error:
                caller.stop(from_os_error(error))
            return workers.conclude()

    with Progress("judge", sum(map(len, tasks.values()))) as progress:
        async with asyncio.TaskGroup() as group:
            seats = [group.create_task(sit(name)) for name in tasks]
    return [outcome for seat in seats for outcome in seat.result()]
