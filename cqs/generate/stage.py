"""`cqs generate`."""

import asyncio
from functools import partial
from statistics import fmean

from cqs.conditions.given import given_to
from cqs.conditions.guidance import items_in
from cqs.conditions.rag import corpus_folder, corpus_hash
from cqs.console import say
from cqs.generate import inheritance, reuse
from cqs.providers.calls.callers import Callers, require_settings
from cqs.providers.calls.estimates import (
    CHARACTERS_PER_TOKEN,
    CostEstimate,
    estimate,
    pilot_usage,
    plan_of,
)
from cqs.providers.calls.paid_stage import confirm_cost, make_calls, note_progress
from cqs.runs.flaws import refuse_stale
from cqs.runs.job import Job
from cqs.runs.ledger import Ledger
from cqs.runs.locks import claim
from cqs.runs.manifest import Manifest
from cqs.runs.opening import editing_manifest, refuse_imported, save_run
from cqs.runs.state import RunState
from cqs.runs.status import how_many
from cqs.runs.turns import Usage
from cqs.study.models import ModelSpec
from cqs.study.tool_server import server_of
from cqs.types import caller_of

ASSUMED_CALLS_PER_ANSWER = 3
ASSUMED_INPUT_TOKENS = 15_000
ASSUMED_OUTPUT_TOKENS = 1_500


def generate(job: Job, *, check_judges: bool = False) -> None:
    """With `check_judges`, a bad key or model of a judge is found before answers are paid for."""
    state, selection = job.state, job.selection
    refuse_imported(state)
    if job.flags.retry_failed:
        state.reopen(*job.target.study.subject_callers())
    origin = reuse.open_origin(job, check_tools=True)
    _check_ahead(job, check_judges)
    with claim(state.run, "generate", selection.shard, len(job.target.queries)):
        save_run(job)
        if origin:
            _take_over(job, origin)
            note_progress(state)
        if job.flags.retry_failed:
            state.reopen(*job.target.study.subject_callers())  # also what was taken over
        if lacking := [
            q for q in selection.queries(state.manifest) if state.fact_sheet(q.id) is None
        ]:
            from cqs.generate.fact_sheets import store_fact_sheets

            asyncio.run(store_fact_sheets(state, lacking, selection.shard))
        if state.answers_left(selection):
            _answer(job)
    tasks = selection.answer_tasks(state.manifest)
    say("generate: " + how_many(sum(t.key in state.answers for t in tasks), len(tasks), "answers"))
    _note_idle_withholding(state)


def _note_idle_withholding(state: RunState) -> None:
    """A user's own server has no list of ids, against which a mistyped one could be refused."""
    study = state.manifest.study
    for name, own in study.conditions.items():
        if own.withhold and study.server.is_users_own and not own.reads_pack:
            answers = state.responses(key for key in state.answers if key.condition == name)
            sent = {i for r in answers for call in r.tool_calls for i, _ in items_in(call.result)}
            if idle := [item for item in own.withhold if item not in sent]:
                say(
                    f"Note: the server has not sent {', '.join(idle)} under {name}, so withholding "
                    f"may have changed nothing. Check the ids in conditions.{name}.withhold."
                )


def estimate_answers(job: Job, pilot: RunState | None = None) -> list[CostEstimate]:
    manifest, left = job.state.manifest, job.state.answers_left(job.selection)
    study, estimates = manifest.study, []
    seen = job.state.calls_with_tools or (pilot.calls_with_tools if pilot else [])
    each = fmean(seen or [ASSUMED_CALLS_PER_ANSWER])
    for name, subject in study.all_subjects().items():
        names = [task.key.condition for task in left if task.key.subject == name]
        calls = sum(each if study.conditions[own].all_tools else 1 for own in names)
        output = min(ASSUMED_OUTPUT_TOKENS, ASSUMED_CALLS_PER_ANSWER * subject.max_tokens)
        pasted = _pasted_tokens(manifest, names, each)
        assumed = Usage(input_tokens=ASSUMED_INPUT_TOKENS + pasted, output_tokens=output)
        if (piloted := pilot_usage(job, caller_of(name), pilot)) and pilot:
            theirs = _pasted_tokens(pilot.manifest, [key.condition for key in pilot.answers], each)
            tokens = max(piloted.input_tokens - theirs, 0) + pasted
            piloted = Usage(input_tokens=tokens, output_tokens=piloted.output_tokens)
        estimates.append(estimate(job, caller_of(name), len(names), round(calls), assumed, piloted))
    return estimates


def _take_over(job: Job, origin: reuse.Origin) -> None:
    """All that is free, judgments too, is in the run before its cost is put to the user."""
    inheritance.pass_on(job, origin)
    taken, notes = reuse.take_over(job, origin), list[str]()
    if tasks := reuse.under_another_pack(job, origin):
        from cqs.generate.pack_edit import follow_edit

        notes = asyncio.run(follow_edit(job, origin, tasks))
        taken += reuse.take_over(job, origin)
    counts = f"{taken['answers']} answers and {taken['judgments']} judgments"
    for line in (f"took over {counts} from {origin.state.run.path}.", *notes):
        say(f"generate: {line}")


def _pasted_tokens(manifest: Manifest, conditions: list[str], calls: float) -> int:
    """A pack or rubric in the prompt goes with every call. This is its mean over the answers."""
    characters = {
        name: len(given_to(manifest, name).system_prompt) * (calls if own.all_tools else 1)
        for name, own in manifest.study.conditions.items()
        if own.pack_in_prompt or own.rubric_in_prompt
    }
    total = sum(characters.get(name, 0) for name in conditions)
    return round(total / max(len(conditions), 1) / CHARACTERS_PER_TOKEN)


def _subjects_with_work(job: Job) -> dict[str, ModelSpec]:
    busy = {caller_of(task.key.subject) for task in job.state.answers_left(job.selection)}
    return {name: spec for name, spec in job.target.study.subject_callers().items() if name in busy}


def _check_ahead(job: Job, check_judges: bool) -> None:
    """All that can be wrong with the settings, before the run folder is so much as made."""
    state, study = job.state, job.target.study
    conditions = [study.conditions[t.key.condition] for t in state.answers_left(job.selection)]
    if not conditions:
        return
    refuse_stale(state)  # such as judgments of answers that are gone
    names = job.selection.judges(state.manifest) if check_judges else []
    judges = {
        name: study.judges[name] for name in names if state.judgments_left(job.selection, name)
    }
    check_server = [server_of(study).check] * any(condition.tools for condition in conditions)
    require_settings({**_subjects_with_work(job), **judges}, study.budget_usd, *check_server)
    if paid_judges := {name: spec for name, spec in judges.items() if spec.vendor != "local"}:
        callers = Callers(Ledger(state.run), study.budget_usd)
        callers.run(partial(callers.connect, paid_judges))
    if job.inputs and study.reads_corpus:
        folder = corpus_folder(study, announce=say)
        job.inputs.hashes["corpus"] = job.inputs.hashes.get("corpus") or corpus_hash(folder)


def _answer(job: Job) -> None:
    from cqs.generate.answering import generate_answers, retrieve_for

    state, study = job.state, job.state.manifest.study
    for notice in study.notices():
        say(f"Note: {notice}.")
    plan = plan_of(job, inheritance.discounted(job, estimate_answers(job)))
    confirm_cost(job, str(plan), plan.usd)
    is_settled = study.latest_release or state.manifest.latest_release or state.judgments
    has_tools = any(own.tools for own in study.conditions.values())
    if has_tools and not (is_settled or state.submissions):
        found = server_of(study).latest_release()
        with editing_manifest(state) as manifest:
            manifest.latest_release = manifest.latest_release or found
    tasks = state.answers_left(job.selection)
    chunks = retrieve_for(state.manifest, tasks)
    make_calls(
        job,
        _subjects_with_work(job),
        lambda callers: generate_answers(state, tasks, chunks, callers, job.selection.shard),
    )
