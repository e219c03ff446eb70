"""`cqs all`: the four stages in order."""

from cqs.console import say
from cqs.errors import CheckFailed, Interrupted, WorkLeft
from cqs.pipeline.generating import generate
from cqs.pipeline.job import Job
from cqs.pipeline.judging import judge
from cqs.pipeline.opening import open_run
from cqs.pipeline.status import status_of
from cqs.pipeline.verifying import verify
from cqs.runs.shards import WHOLE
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
    inventory = open_run(job)
    if job.part.shard != WHOLE and not status_of(inventory, EVERYTHING).complete:
        say(
            f"The last shard to finish writes the report; `{job.command('analyze')}` gives one now."
        )
    elif inventory.judged:
        from cqs.pipeline.analyzing import analyze

        analyze(job)
