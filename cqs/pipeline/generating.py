"""`cqs generate`."""

from functools import partial
from typing import Any

from cqs.calls.switchboard import Switchboard, missing_settings
from cqs.census import check_source, latest_releases
from cqs.console import say
from cqs.errors import InputError
from cqs.pipeline import reuse
from cqs.pipeline.job import Job
from cqs.pipeline.opening import editing_manifest, open_run, refuse_imported
from cqs.pipeline.paid_stage import confirm_cost, make_calls
from cqs.pipeline.planning import plan_ahead
from cqs.pipeline.status import how_many
from cqs.rag import corpus_folder
from cqs.runs.batches import open_submissions
from cqs.runs.inventory import Inventory
from cqs.runs.ledger import Ledger
from cqs.runs.locks import claim
from cqs.runs.tasks import SUBJECT


def generate(job: Job, *, check_judges: bool = False) -> None:
    """With `check_judges`, a bad key or model of a judge is found before answers are paid for."""
    _check_ahead(job, check_judges)
    with claim(job.target.run, "generate", job.part.shard, len(job.target.queries)):
        inventory = open_run(job, create=True)
        if job.reuse:
            inheritance = reuse.inherit(inventory, job.reuse, job.part.shard)
            reuse.save(inheritance, inventory, job.part.shard)
            say(f"generate: took over {inheritance}.")
        if job.retry_failed:
            inventory.reopen([SUBJECT])
        if inventory.answers_left(job.part):
            _answer(job, inventory)
    tasks = job.part.answer_tasks(inventory.manifest)
    made = sum(task.key in inventory.responses for task in tasks)
    say(f"generate: {how_many(made, len(tasks), 'answers')}")


def _check_ahead(job: Job, check_judges: bool) -> None:
    """All that can be wrong with the settings, before the run folder is so much as made."""
    inventory, study = reuse.preview_with_reuse(job), job.target.study
    refuse_imported(inventory)
    if job.retry_failed:
        inventory.reopen([SUBJECT])
    conditions = [study.conditions[t.condition] for t in inventory.answers_left(job.part)]
    if conditions:
        inventory.refuse_stale()  # such as judgments of answers that are gone
    judges = {
        name: study.judges[name]
        for name in job.part.judges(inventory.manifest)
        if inventory.judgments_left(job.part, name) and check_judges and conditions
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
        board = Switchboard(Ledger(inventory.run), study.budget_usd)
        board.run(partial(board.connect, paid_judges))
    if conditions and any(condition.retrieval for condition in study.conditions.values()):
        corpus_folder(study, announce=say)


def _note_latest_release(inventory: Inventory) -> None:
    """Once, before any judgment rests on it."""
    manifest, study = inventory.manifest, inventory.manifest.study
    has_data = study.server.is_builtin and any(own.tools for own in study.conditions.values())
    is_judged = inventory.judged or open_submissions(inventory.run)
    if has_data and not (study.latest_release or manifest.latest_release or is_judged):
        found = latest_releases(study.census)
        with editing_manifest(inventory.run) as stored:
            stored.latest_release = stored.latest_release or found


def _answer(job: Job, inventory: Inventory) -> None:
    from cqs.generate.stage import generate_answers, retrieve_for

    def note_defaults(defaults: dict[str, Any]) -> None:
        with editing_manifest(inventory.run) as manifest:
            manifest.server_defaults = defaults

    study, tasks = inventory.manifest.study, inventory.answers_left(job.part)
    for notice in study.notices():
        say(f"Note: {notice}.")
    plan = plan_ahead(inventory, job.part, answers=True, judgments=False)
    confirm_cost(job, str(plan), plan.usd)
    _note_latest_release(inventory)
    chunks = retrieve_for(study, tasks)
    make_calls(
        job,
        inventory,
        {SUBJECT: study.subject},
        lambda callers: generate_answers(
            inventory, tasks, chunks, callers[SUBJECT], job.part.shard, note_defaults
        ),
    )
