"""`cqs generate`."""

from functools import partial
from typing import Any

from cqs.census import check_source, latest_releases
from cqs.conditions.rag import corpus_folder
from cqs.console import say
from cqs.errors import InputError
from cqs.pipeline import reuse
from cqs.pipeline.opening import editing_manifest, open_run, refuse_imported
from cqs.pipeline.planning import plan_ahead
from cqs.providers.calls.callers import Callers, missing_settings
from cqs.providers.calls.paid_stage import confirm_cost, make_calls
from cqs.runs.batches import open_submissions
from cqs.runs.job import Job
from cqs.runs.ledger import Ledger
from cqs.runs.locks import claim
from cqs.runs.state import RunState
from cqs.runs.status import how_many
from cqs.runs.tasks import SUBJECT


def generate(job: Job, *, check_judges: bool = False) -> None:
    """With `check_judges`, a bad key or model of a judge is found before answers are paid for."""
    _check_ahead(job, check_judges)
    with claim(job.target.run, "generate", job.part.shard, len(job.target.queries)):
        state = open_run(job, create=True)
        if job.reuse:
            inheritance = reuse.inherit(state, job.reuse, job.part.shard)
            reuse.save(inheritance, state, job.part.shard)
            say(f"generate: took over {inheritance}.")
        if job.retry_failed:
            state.reopen([SUBJECT])
        if state.answers_left(job.part):
            _answer(job, state)
    tasks = job.part.answer_tasks(state.manifest)
    made = sum(task.key in state.responses for task in tasks)
    say(f"generate: {how_many(made, len(tasks), 'answers')}")


def _check_ahead(job: Job, check_judges: bool) -> None:
    """All that can be wrong with the settings, before the run folder is so much as made."""
    state, study = reuse.preview_with_reuse(job), job.target.study
    refuse_imported(state)
    if job.retry_failed:
        state.reopen([SUBJECT])
    conditions = [study.conditions[t.condition] for t in state.answers_left(job.part)]
    if conditions:
        state.refuse_stale()  # such as judgments of answers that are gone
    judges = {
        name: study.judges[name]
        for name in job.part.judges(state.manifest)
        if state.judgments_left(job.part, name) and check_judges and conditions
    }
    subject = {SUBJECT: study.subject} if conditions else {}
    problems = missing_settings({**subject, **judges}, study.budget_usd)
    if study.server.is_builtin and any(condition.tools for condition in conditions):
        try:
            check_source(study.census)
        except InputError as error:
            problems.append(str(error))
    if problems:
        raise InputError("\n".join(problems))
    if paid_judges := {name: spec for name, spec in judges.items() if spec.vendor != "local"}:
        board = Callers(Ledger(state.run), study.budget_usd)
        board.run(partial(board.connect, paid_judges))
    if conditions and any(condition.retrieval for condition in study.conditions.values()):
        corpus_folder(study, announce=say)


def _note_latest_release(state: RunState) -> None:
    """Once, before any judgment rests on it."""
    manifest, study = state.manifest, state.manifest.study
    has_data = study.server.is_builtin and any(own.tools for own in study.conditions.values())
    is_judged = state.judged or open_submissions(state.run)
    if has_data and not (study.latest_release or manifest.latest_release or is_judged):
        found = latest_releases(study.census)
        with editing_manifest(state.run) as stored:
            stored.latest_release = stored.latest_release or found


def _answer(job: Job, state: RunState) -> None:
    from cqs.generate.answering import generate_answers, retrieve_for

    def note_defaults(defaults: dict[str, Any]) -> None:
        with editing_manifest(state.run) as manifest:
            manifest.server_defaults = defaults

    study, tasks = state.manifest.study, state.answers_left(job.part)
    for notice in study.notices():
        say(f"Note: {notice}.")
    plan = plan_ahead(state, job.part, answers=True, judgments=False)
    confirm_cost(job, str(plan), plan.usd)
    _note_latest_release(state)
    chunks = retrieve_for(study, tasks)
    make_calls(
        job,
        state,
        {SUBJECT: study.subject},
        lambda callers: generate_answers(
            state, tasks, chunks, callers[SUBJECT], job.part.shard, note_defaults
        ),
    )
