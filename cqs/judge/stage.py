"""`cqs judge`."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from cqs.blinding.shown import store_shown
from cqs.console import say
from cqs.errors import CheckFailed, InputError
from cqs.judge.batches import UnknownOutcome
from cqs.judge.panel import judge_pairs
from cqs.judge.prompt import JudgePrompt, Pair
from cqs.providers.calls.callers import require_settings
from cqs.providers.calls.estimates import (
    CHARACTERS_PER_TOKEN,
    CostEstimate,
    estimate,
    pilot_usage,
    plan_of,
)
from cqs.providers.calls.paid_stage import confirm_cost, make_calls, note_progress
from cqs.runs.flaws import find_flaws, refuse_stale
from cqs.runs.job import Job
from cqs.runs.locks import claim
from cqs.runs.opening import refuse_imported, save_run
from cqs.runs.sentinels import sentinel_answers
from cqs.runs.state import RunState
from cqs.runs.status import how_many
from cqs.runs.tasks import EVERYTHING
from cqs.runs.turns import Usage
from cqs.runs.verified import failed_as_a_whole, unverified_queries

ASSUMED_ANSWER_TOKENS = 700
ASSUMED_VERDICT_TOKENS = 2_000


def judge(job: Job, unknown: UnknownOutcome | None = None) -> None:
    state, selection = job.state, job.selection
    if not (names := selection.judges(state.manifest)):
        say("judge: the study has no judges. Its answers are marked by their keys.")
        return
    if unknown and (unknown.batch_id or unknown.resubmit) and len(names) > 1:
        raise InputError("--batch-id and --resubmit are about one judge. Name it with --vendor.")
    with holding_judges(job, names):
        _refuse_unverified(job)
        refuse_stale(state)
        if job.flags.retry_failed:
            state.reopen(*names)
        busy = [n for n in names if state.judgments_left(selection, n) or state.pending(n)]
        if busy:
            _judge_with(job, busy, unknown or UnknownOutcome())
        else:
            note_progress(state)  # in case the last invocation was killed at its end
    tasks = [task for name in names for task in selection.judge_tasks(state.manifest, name)]
    made = sum(task.key in state.judgments for task in tasks)
    say("judge: " + how_many(made, len(tasks), f"judgments by {', '.join(names)}"))


@contextmanager
def holding_judges(job: Job, names: list[str]) -> Iterator[None]:
    refuse_imported(job.state)
    with ExitStack() as claims:
        for name in names:
            work = f"judge {name}"
            claims.enter_context(
                claim(job.state.run, work, job.selection.shard, len(job.target.queries))
            )
        save_run(job)
        yield


def estimate_judgments(job: Job, pilot: RunState | None = None) -> list[CostEstimate]:
    return [_estimate(job, name, pilot) for name in job.selection.judges(job.state.manifest)]


def _estimate(job: Job, name: str, pilot: RunState | None) -> CostEstimate:
    state, study = job.state, job.state.manifest.study
    spec, tasks = study.judges[name], state.judgments_left(job.selection, name)
    # The budget already holds the cost of a pending batch.
    if sent := {t for s in state.pending(name) if s.batch_id for t in s.tasks}:
        tasks = [task for task in tasks if state.fingerprints.of_judgment(task) not in sent]
    calls = len(tasks)
    if spec.scores_singly:
        calls = len({answer for task in tasks for answer in task.answers}) * len(study.rubric.ids)
    prompt = JudgePrompt(state.manifest).request(Pair("", ("", "")), 1).model_dump_json()
    assumed = Usage(
        input_tokens=len(prompt) // CHARACTERS_PER_TOKEN + 2 * ASSUMED_ANSWER_TOKENS,
        output_tokens=min(ASSUMED_VERDICT_TOKENS, spec.max_tokens),
    )
    return estimate(job, name, len(tasks), calls, assumed, pilot_usage(job, name, pilot))


def _refuse_unverified(job: Job) -> None:
    if failed_as_a_whole(job.state):
        raise CheckFailed(
            "The run failed verification, so none of it is judged. Mend what verification.json "
            f"names, and run `{replace(job, selection=EVERYTHING).command('sanitize-verify')}`."
        )
    if unverified := unverified_queries(job.state, job.selection):
        raise CheckFailed(
            f"The answers to {len(unverified)} queries, such as {unverified[0]}, are missing, "
            "failed verification or have changed since, so they are not judged. "
            f"Run `{job.command('sanitize-verify')}`."
        )


def _judge_with(job: Job, names: list[str], unknown: UnknownOutcome) -> None:
    state, selection, study = job.state, job.selection, job.state.manifest.study
    specs = {name: study.judges[name] for name in names}
    require_settings(specs, study.budget_usd)
    plan = plan_of(job, estimate_judgments(job))
    confirm_cost(job, str(plan), plan.usd, lambda: sentinel_answers(state, selection) + "\n")
    tasks = {name: state.judgments_left(selection, name) for name in names}
    own = {query.id for query in selection.queries(state.manifest)}
    store_shown(state, [answer for answer in state.answers if answer.query in own], selection.shard)
    if flaw := next(find_flaws(state), None):
        raise InputError(str(flaw))
    make_calls(job, specs, lambda callers: judge_pairs(job, tasks, callers, unknown))
