"""One judge's work in a run: what it is shown for a task, and where its verdicts go."""

import itertools

from cqs.console import Progress
from cqs.files.jsonl import Appender
from cqs.judge.prompt import Pair
from cqs.judge.scorer import PairScorer
from cqs.judge.verdict import TRUNCATED, Verdict
from cqs.providers.calls.caller import PaidReply
from cqs.providers.calls.workers import Workers
from cqs.runs.batches import Submission
from cqs.runs.provenance import current_commit
from cqs.runs.records import Judgment
from cqs.runs.state import RunState
from cqs.runs.tasks import JudgeTask
from cqs.runs.turns import Request


class JudgeRun:
    def __init__(
        self, state: RunState, workers: Workers[JudgeTask], log: Appender, progress: Progress
    ) -> None:
        self.state, self.workers = state, workers
        self._log, self._progress = log, progress
        self._scorer = PairScorer(workers.caller, state.manifest)

    async def judge(self, tasks: list[JudgeTask]) -> None:
        if self.workers.caller.spec.requests_per_day is None:
            await self.workers.work_through(tasks, self._judge_one)
            return

        def turn(task: JudgeTask) -> tuple[int, int]:
            return self.workers.times_given_up(task), task.pass_pair

        # The retries of two passes come before the next two can use up the day.
        groups = [list(group) for _, group in itertools.groupby(sorted(tasks, key=turn), turn)]
        for group in groups:
            await self.workers.work_through(group, self._judge_one)

    def request(self, task: JudgeTask) -> Request:
        return self._scorer.request(*self._shown(task))

    def shown_hashes(self, task: JudgeTask) -> tuple[str, str]:
        a, b = map(self.state.shown_hash, task.answers)
        assert a and b
        return a, b

    def keep(
        self, task: JudgeTask, verdict: Verdict, paid: PaidReply, batch: Submission | None = None
    ) -> None:
        marks, config_hash = verdict.marks.items(), self.state.fingerprints.of_judgment(task)
        judgment = Judgment(
            query_id=task.key.query,
            comparison=task.key.comparison,
            judge=task.key.judge,
            pass_number=task.key.pass_number,
            subject=task.key.subject,
            repeat=task.key.repeat,
            order=task.order,
            shown=batch.shown.get(config_hash) if batch else self.shown_hashes(task),
            scores={side: {name: m.score for name, m in own.items()} for side, own in marks},
            reasons={side: {name: m.reason for name, m in own.items()} for side, own in marks},
            preference=verdict.preference,
            preference_reason=verdict.preference_reason,
            model=paid.reply.model,
            usage=paid.reply.usage,
            cost_usd=paid.cost_usd,
            batch=bool(batch),
            config_hash=config_hash,
            commit=batch.commit if batch else current_commit(),
        )
        self._log.append(judgment)
        self._progress.advance()

    def sync(self) -> None:
        self._log.close()  # the next verdict opens it again
        self.state.refresh()

    async def _judge_one(self, task: JudgeTask) -> None:
        self.keep(task, *await self._scorer.assess(*self._shown(task)))

    def _shown(self, task: JudgeTask) -> tuple[Pair, int, int | None]:
        a, b = map(self.state.as_shown, task.answers)
        failures = self.workers.failures(task)
        # More room than the model has is rejected, so each rejection takes a doubling back.
        doublings = max(failures[TRUNCATED] - failures["rejected"], 0)
        attempt = self.workers.attempt_number(task)
        seed = self.workers.caller.spec.seed_for(attempt, task.key.repeat, task.key.pass_number)
        return Pair(a.question, (a.text, b.text), a.facts), doublings, seed
