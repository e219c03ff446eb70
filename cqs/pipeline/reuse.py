"""Taking over each record of an older run whose inputs are unchanged."""

from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from cqs.errors import InputError
from cqs.files.jsonl import Appender, read_records
from cqs.pipeline.job import Job
from cqs.pipeline.opening import preview_run
from cqs.runs.fingerprints import Fingerprints
from cqs.runs.folder import RunFolder
from cqs.runs.inventory import Inventory
from cqs.runs.locks import claim
from cqs.runs.records import Judgment, KeptData, Response
from cqs.runs.shards import Shard
from cqs.runs.tasks import Part


@dataclass(frozen=True)
class Inheritance:
    origin: RunFolder
    responses: list[Response]
    judgments: dict[str, list[Judgment]]

    def __str__(self) -> str:
        judgments = sum(map(len, self.judgments.values()))
        return f"{len(self.responses)} answers and {judgments} judgments from {self.origin.path}"


def preview_with_reuse(job: Job) -> Inventory:
    inventory = preview_run(job)
    if job.reuse:
        inherit(inventory, job.reuse, job.part.shard)
    return inventory


def inherit(inventory: Inventory, path: Path, shard: Shard) -> Inheritance:
    """Count what can be taken over as done in the inventory. Nothing is written."""
    origin, part = RunFolder(path), Part(shard=shard)
    if path.resolve() == inventory.run.path.resolve():
        raise InputError(f"--reuse {path} is this run itself. Name a new folder with --run.")
    origin.manifest()  # refuses what is not a run, or is of a newer format
    mark = {"reused_from": path.resolve().name}

    old_responses = {response.config_hash: response for response in origin.responses()}
    wanted = (inventory.fingerprints.of_answer(task) for task in inventory.answers_left(part))
    responses = [old_responses[h].model_copy(update=mark) for h in wanted if h in old_responses]
    for response in responses:
        inventory.add_response(response)

    reused = (response for response in inventory.responses.values() if response.reused_from)
    fingerprints = Fingerprints(inventory.manifest, reused)
    left = {
        fingerprints.of_judgment(task)
        for judge in inventory.manifest.study.judges
        for task in inventory.judgments_left(part, judge)
    }
    judgments = defaultdict(list)
    for judgment in origin.judgments():
        if judgment.config_hash in left and judgment.key not in inventory.judged:
            judgments[judgment.judge].append(judgment.model_copy(update=mark))
            inventory.add_judgment(judgment)
    return Inheritance(origin, responses, judgments)


def save(inheritance: Inheritance, inventory: Inventory, shard: Shard) -> None:
    """In an order after which a crash at any point leaves a run that --reuse can finish."""
    run = inventory.run
    with ExitStack() as stack:
        for judge in inheritance.judgments:
            stack.enter_context(
                claim(run, f"judge {judge}", shard, len(inventory.manifest.queries))
            )
        if inheritance.responses:
            kept = (k for p in inheritance.origin.files("data") for k in read_records(p, KeptData))
            stack.enter_context(Appender(run.file("data", shard))).append(*kept)
        stack.enter_context(Appender(run.file("responses", shard))).append(*inheritance.responses)
        for judge, judgments in inheritance.judgments.items():
            stack.enter_context(Appender(run.file(f"judgments/{judge}", shard))).append(*judgments)
