"""`cqs all` and `cqs plan`, which span the stages."""

import asyncio

from pydantic import BaseModel

from cqs.conditions.verify.stage import verify
from cqs.console import say, warn
from cqs.errors import CheckFailed, InputError, Interrupted, WorkLeft
from cqs.generate.reuse import open_origin
from cqs.generate.stage import estimate_answers, generate
from cqs.judge.stage import estimate_judgments, judge
from cqs.pipeline.assumptions import Detectable, detectable
from cqs.providers.calls.estimates import Plan, plan_of
from cqs.runs.job import Job
from cqs.runs.manifest import Manifest
from cqs.runs.shards import WHOLE
from cqs.runs.state import RunState
from cqs.runs.status import status_of
from cqs.runs.tasks import EVERYTHING
from cqs.study.design import Study
from cqs.study.loader import load_study


class ExpertsWork(BaseModel):
    raters: int
    queries: int
    answers: int  # for each of them
    minutes_per_answer: float
    hours: float  # of them all

    def __str__(self) -> str:
        return (
            f"To check the judges, {self.raters} expert(s) would each score {self.answers:,} "
            f"answers to {self.queries:,} queries: {self.hours:,.1f} hours in all, at an assumed "
            f"{self.minutes_per_answer:g} minutes an answer."
        )


class WholePlan(Plan):
    detectable: Detectable
    experts: ExpertsWork | None  # null with no judges to check

    def __str__(self) -> str:
        return "\n".join(
            [super().__str__(), *map(str, filter(None, (self.detectable, self.experts)))]
        )


def plan(job: Job, pilot: RunState | None = None, effect: float | None = None) -> WholePlan:
    if _may_misfit(job.target.study) and job.state.answers_left(job.selection):
        _check_server(job.state)
    open_origin(job, check_tools=False)
    ahead = plan_of(job, [*estimate_answers(job, pilot), *estimate_judgments(job, pilot)])
    manifest = job.state.manifest
    experts = _experts_work(manifest) if manifest.study.judges else None
    return WholePlan(**dict(ahead), detectable=detectable(manifest, pilot, effect), experts=experts)


def _may_misfit(study: Study) -> bool:
    """The built-in server is started only for a tool that the built-in study does not use."""
    own, usual = (
        {tool for condition in each.conditions.values() for tool in condition.tools}
        for each in (study, load_study("full"))
    )
    return study.server.is_users_own or not own <= usual


def _check_server(state: RunState) -> None:
    from cqs.conditions.fit import refuse_misfit
    from cqs.generate.toolbox import list_tools

    try:
        listed = asyncio.run(list_tools(state))
    except InputError as error:  # it may need a key, and planning does not
        warn(f"Note: the study was not checked against its server's tools. {error}")
    else:
        refuse_misfit(state, listed)


def _experts_work(manifest: Manifest) -> ExpertsWork:
    own = manifest.study.experts
    queries = min(own.queries, len(manifest.queries))
    answers = queries * len(manifest.study.conditions)
    return ExpertsWork(
        raters=own.raters,
        queries=queries,
        answers=answers,
        minutes_per_answer=own.minutes_per_answer,
        hours=own.raters * answers * own.minutes_per_answer / 60,
    )


def run_all(job: Job) -> None:
    generate(job, check_judges=True)
    verify(job)
    try:
        judge(job)
    except Interrupted:
        raise  # a signal means now
    except (WorkLeft, CheckFailed):
        _analyze_what_there_is(job)
        raise
    _analyze_what_there_is(job)


def _analyze_what_there_is(job: Job) -> None:
    job.state.refresh()
    if job.selection.shard != WHOLE and not status_of(job.state, EVERYTHING).complete:
        say(
            f"The last shard to finish writes the report; `{job.command('analyze')}` gives one now."
        )
    elif job.state.answers:
        from cqs.pipeline.analyzing import analyze

        analyze(job)
