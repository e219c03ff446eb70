"""One judge's work in a run: what it is shown for a task, and where its verdicts go."""

import itertools

from cqs.console import Progress
from cqs.files.jsonl import Appender
from cqs.judge.scorer import PairScorer
from cqs.judge.verdict import TRUNCATED, Verdict
from cqs.providers.calls.caller import PaidReply
from cqs.providers.calls.workers import Workers
from cqs.runs.records import Judgment
from cqs.runs.state import RunState
from cqs.runs.tasks import JudgeTask
from cqs.runs.turns import Request


class JudgeRun:
    def __init__(
        self,
        state: RunState,
        blinded: dict[tuple[str, str], str],
        scorer: PairScorer,
        workers: Workers[JudgeTask],
        log: Appender,
        progress: Progress,
    ) -> None:
        self.state, self.workers = state, workers
        self._blinded, self._scorer, self._log, self._progress = blinded, scorer, log, progress

    async def judge(self, tasks: list[JudgeTask]) -> None:
        if self.workers.caller.spec.requests_per_day is None:
            await self.workers.work_through(tasks, self._judge_one)
            return

        def turn(task: JudgeTask) -> tuple[int, int]:
            return self.workers.times_given_up(task), task.pass_pair

        # A replicate's retries come before the next one can use up the day.
        groups = [list(group) for _, group in itertools.groupby(sorted(tasks, key=turn), turn)]
        for group in groups:
            await self.workers.work_through(group, self._judge_one)

    def request(self, task: JudgeTask) -> Request:
        return self._scorer.request(*self._shown(task))

    def keep(self, task: JudgeTask, verdict: Verdict, paid: PaidReply, batch: bool = False) -> None:
        marks = verdict.marks.items()
        judgment = Judgment(
            query_id=task.query.id,
            comparison=task.comparison,
            judge=task.judge,
            pass_number=task.pass_number,
            order=task.order,
            scores={side: {name: m.score for name, m in own.items()} for side, own in marks},
            reasons={side: {name: m.reason for name, m in own.items()} for side, own in marks},
            preference=verdict.preference,
            preference_reason=verdict.preference_reason,
            model=paid.reply.model,
            usage=paid.reply.usage,
            cost_usd=paid.cost_usd,
            batch=batch,
            config_hash=self.state.fingerprints.of_judgment(task),
        )
        self._log.append(judgment)
        self.state.add_judgment(judgment)
        self._progress.advance()

    def sync(self) -> None:
        self._log.close()  # the next verdict opens it again

    async def _judge_one(self, task: JudgeTask) -> None:
        self.keep(task, *await self._scorer.assess(*self._shown(task)))

    def _shown(self, task: JudgeTask) -> tuple[str, tuple[str, str], int]:
        a, b = (self._blinded[task.query.id, condition] for condition in task.order)
        failures = self.workers.failures(task)
        # More room than the model has is rejected, so each rejection takes a doubling back.
        doublings = max(failures[TRUNCATED] - failures["rejected"], 0)
        return task.query.text, (a, b), doublings
