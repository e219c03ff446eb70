"""Playing an older run's tool calls against an edited pack, to find how much of each answer stands.

A model's turn depends only on what it has seen, so the turns up to the first changed result are
a fair draw under the new pack. Keeping the unchanged answers but drawing the others from the
start would not be: it favours the answers that never ask for an edited item.
"""

from collections import Counter
from contextlib import AsyncExitStack

from cqs.conditions.given import given_to, system_prompt
from cqs.conditions.leaks import LeakDetector
from cqs.errors import WorkLeft
from cqs.files.jsonl import Appender
from cqs.generate.agent import question
from cqs.generate.answering import open_toolboxes, retrieve_for
from cqs.generate.connection import ServerLost
from cqs.generate.inheritance import first_turns
from cqs.generate.replay import kept_turns
from cqs.generate.reuse import Origin
from cqs.generate.toolbox import Toolbox
from cqs.providers.pricing import Prices
from cqs.runs.job import Job
from cqs.runs.records import Response
from cqs.runs.tasks import AnswerTask
from cqs.runs.turns import ToolRequest
from cqs.types import Given


async def follow_edit(job: Job, origin: Origin, tasks: list[AnswerTask]) -> list[str]:
    """Mark what is unaffected, and store the turns that stand of the rest. Returns what to say."""
    state, shard, notes = job.state, job.selection.shard, []
    detector = LeakDetector(state.manifest.study, state.run.guidance())
    async with AsyncExitStack() as closing:
        data, turns = (
            closing.enter_context(Appender(state.run.file(stem, shard)))
            for stem in ("data", "turns")
        )
        toolboxes = await open_toolboxes(state, tasks, detector, data, closing)
        for name, toolbox in toolboxes.items():
            if obstacle := await _obstacle(job, origin, name, toolbox):
                notes.append(f"{name}: nothing is kept, because {obstacle}.")
            else:
                own = [task for task in tasks if task.key.condition == name]
                notes.append(f"{name}: {await _keep(job, origin, own, toolbox, turns)}.")
    return notes


async def _obstacle(job: Job, origin: Origin, name: str, toolbox: Toolbox) -> str | None:
    manifest, old = job.state.manifest, origin.state
    given = given_to(manifest, name)
    if given.system_prompt != given_to(old.manifest, name).system_prompt:
        return "its prompt holds the pack"
    if not (answers := [key for key in old.answers if key.condition == name]):
        return "the old run has no answer under it"
    for tool in toolbox.offered(given):
        before = old.first_tools(name, tool.name).get(tool.name)
        if tool != before or tool.name in origin.changed_tools:
            why = f"the definition of {tool.name} changed, and the model reads it before any turn"
            if tool.name == manifest.study.server.guidance_tool:
                why += ". The built-in server lists each item's first trigger there as a topic"
            return why
    # The whole condition decides, so that every shard and every rerun decide alike.
    for response in old.responses(answers):
        if not response.turns and await _first_change(toolbox, given, response):
            return (
                "the edit changes answers of format 1, which have no turns to go on from, and "
                "keeping only the others would bias the sample"
            )
    return None


async def _keep(
    job: Job, origin: Origin, tasks: list[AnswerTask], toolbox: Toolbox, log: Appender
) -> str:
    state, manifest, name = job.state, job.state.manifest, tasks[0].key.condition
    given, subjects = given_to(manifest, name), manifest.study.all_subjects()
    prices = {own: Prices(subject) for own, subject in subjects.items()}
    chunks, counts = retrieve_for(manifest, tasks), Counter[str]()
    held = {kept.request for kept in kept_turns(state.run)}
    is_prompt_fixed = not (given.passages and manifest.study.conditions[name].reads_pack)
    for task in tasks:
        config_hash, subject = state.fingerprints.of_answer(task), task.key.subject
        is_answered = task.key in origin.state.answers
        old = next(origin.state.responses([task.key])) if is_answered else None
        if not old and is_prompt_fixed:  # or each edit would draw it again, until one came
            origin.unaffected.add(config_hash)
            counts["with no answer, as before (--retry-failed tries again)"] += 1
        elif not old or old.system_prompt != system_prompt(given, chunks[task.key]):
            counts["to begin anew with other passages"] += 1
        elif count := await _first_change(toolbox, given, old):
            asked = question(manifest, task)
            kept = first_turns(old, count, asked, subjects[subject], prices[subject], origin.name)
            log.append(*(turn for turn in kept if turn.request not in held))
            counts["to go on from the first tool result that changes"] += 1
        else:
            origin.unaffected.add(config_hash)
            counts["unchanged by the new pack"] += 1
    return "; ".join(f"{count} {fate}" for fate, count in sorted(counts.items(), reverse=True))


async def _first_change(toolbox: Toolbox, given: Given, old: Response) -> int | None:
    """The first round in which the model would now see something else."""
    for call in old.tool_calls:
        request = ToolRequest(id="", name=call.tool_name, arguments=call.arguments)
        try:
            now = await toolbox.run(given, request, call.round)
        except ServerLost as error:
            raise WorkLeft(
                f"Playing the calls of {old.key.label} again met an outage: {error}\n"
                "Run the command again, with the same --reuse."
            ) from None
        if (now.model_saw, now.is_error) != (call.model_saw, call.is_error):
            return call.round
    return None
