"""`cqs all`: the four stages in order."""

from cqs.conditions.verify.stage import verify
from cqs.console import say
from cqs.errors import CheckFailed, Interrupted, WorkLeft
from cqs.generate.stage import generate
from cqs.judge.stage import judge
from cqs.pipeline.opening import open_run
from cqs.runs.job import Job
from cqs.runs.shards import WHOLE
from cqs.runs.status import status_of
from cqs.runs.tasks import EVERYTHING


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
    state = open_run(job)
    if job.part.shard != WHOLE and not status_of(state, EVERYTHING).complete:
        say(
            f"The last shard to finish writes the report; `{job.command('analyze')}` gives one now."
        )
    elif state.judged:
        from cqs.pipeline.analyzing import analyze

        analyze(job)
