"""What a study would cost at another size, in a new run, by the stages' own estimates."""

from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cqs.errors import InputError
from cqs.generate.stage import estimate_answers
from cqs.judge.stage import estimate_judgments
from cqs.pipeline.assumptions import Size
from cqs.pipeline.opening import open_job
from cqs.providers.calls.estimates import daily_quota, days_in_all, days_of
from cqs.runs.folder import RunFolder
from cqs.runs.job import Flags
from cqs.runs.state import RunState
from cqs.runs.target import Target
from cqs.runs.tasks import EVERYTHING, SHARED_EVERY, has_turn

DRAWS = 100  # of one query are estimated, so that a mean number of calls keeps its decimals


class Cost(NamedTuple):
    usd: float
    calls: int
    days: int


class Costs:
    def __init__(self, target: Target, pilot: RunState | None) -> None:
        self._study = target.study
        once = {"repeats": DRAWS, "passes": 1, "panel": "all", "budget_usd": None}
        study = target.study.model_copy(update=once)
        with TemporaryDirectory() as empty:
            run = RunFolder(Path(empty))
            unit = replace(target, run=run, study=study, queries=target.queries[:1])
            job = open_job(unit, EVERYTHING, Flags(), is_later_stage=False)
            self.manifest = job.state.manifest
            self.of_one_query = [*estimate_answers(job, pilot), *estimate_judgments(job, pilot)]
        for own in self.of_one_query:
            if own.usd_each is None:
                raise InputError(
                    f"{own.caller}: no price is known for the model '{own.model}', so --budget "
                    "cannot be kept. Add `price: {input: ..., output: ...}` beside it."
                )

    def of(self, size: Size) -> Cost:
        usd, calls, days = 0.0, 0, dict[str, int]()
        specs = self._study.callers()
        for own in self.of_one_query:
            draws, passes = size.queries * size.repeats, 1
            if judge := self._study.judges.get(own.caller):
                draws, passes = _turns(size, own.caller), size.passes
            usd += round((own.usd_each or 0) * (own.records // DRAWS * draws * passes), 4)
            passes = 1 if judge and judge.scores_singly else passes
            own_calls = round(own.calls * draws * passes / DRAWS)
            quota = daily_quota(specs[own.caller])
            days[own.caller] = days_of(own_calls, quota, quota) if quota else min(own_calls, 1)
            calls += own_calls
        return Cost(round(usd, 4), calls, days_in_all(days))


def _turns(size: Size, judge: str) -> int:
    """How many of the queries' repeats fall to this judge."""
    if not size.rotates or judge not in size.judges:
        return size.queries * size.repeats * (judge in size.judges)
    cycle = SHARED_EVERY * len(size.judges)
    so_far = [0, *accumulate(int(has_turn(list(size.judges), judge, t)) for t in range(cycle))]

    def before(turn: int) -> int:
        return turn // cycle * so_far[-1] + so_far[turn % cycle]

    return sum(before(size.queries + k) - before(k) for k in range(size.repeats))
