"""`cqs all` and `cqs plan`, which span the stages."""

from cqs.conditions.verify.stage import verify
from cqs.console import say
from cqs.errors import CheckFailed, Interrupted, WorkLeft
from cqs.generate.reuse import open_origin
from cqs.generate.stage import estimate_answers, generate
from cqs.judge.stage import estimate_judgments, judge
from cqs.pipeline.assumptions import Detectable, detectable
from cqs.providers.calls.estimates import Plan, plan_of
from cqs.runs.job import Job
from cqs.runs.shards import WHOLE
from cqs.runs.state import RunState
from cqs.runs.status import status_of
from cqs.runs.tasks import EVERYTHING


class WholePlan(Plan):
    detectable: Detectable

    def __str__(self) -> str:
        return f"{super().__str__()}\n{self.detectable}"


def plan(job: Job, pilot: RunState | None = None, effect: float | None = None) -> WholePlan:
    open_origin(job, check_tools=False)
    ahead = plan_of(job, [*estimate_answers(job, pilot), *estimate_judgments(job, pilot)])
    return WholePlan(**dict(ahead), detectable=detectable(job.state.manifest, pilot, effect))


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
