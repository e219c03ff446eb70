"""What a run already holds, checked against its study so that stale and fresh never mix."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cqs.errors import InputError
from cqs.files.jsonl import whole_lines
from cqs.runs.attempts import Attempts
from cqs.runs.batches import open_submissions
from cqs.runs.changes import Change
from cqs.runs.fingerprints import Fingerprints
from cqs.runs.folder import RunFolder
from cqs.runs.manifest import Manifest
from cqs.runs.records import Judgment, NoResult, Response
from cqs.runs.tasks import EVERYTHING, SUBJECT, AnswerTask, JudgeTask, Selection


@dataclass
class Tally:
    """Totals over one caller's records."""

    records: int = 0
    reused: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    usd: float = 0  # paid by this run, so without those that it took over
    latest: str = ""  # timestamp
    models: set[str] = field(default_factory=set)


class Flawed(NamedTuple):
    query_id: str | None
    name: str


class RunState:
    def __init__(self, run: RunFolder, manifest: Manifest) -> None:
        self.run, self.manifest = run, manifest
        self.responses: dict[tuple[str, str], Response] = {}
        self.judged: set[tuple[str, str, str, int]] = set()
        self.no_results: dict[str, NoResult] = {r.config_hash: r for r in run.no_results()}
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        self.stale: list[Flawed] = []
        self.doubled: list[Flawed] = []
        responses = run.responses()
        self.fingerprints = Fingerprints(manifest, responses)
        self._take_responses(responses)
        self._take_judgments()

    def answers_left(self, part: Selection) -> list[AnswerTask]:
        tasks = (t for t in part.answer_tasks(self.manifest) if t.key not in self.responses)
        return [task for task in tasks if not self.no_answer(task)]

    def judgments_left(self, part: Selection, judge: str) -> list[JudgeTask]:
        tasks = (t for t in part.judge_tasks(self.manifest, judge) if t.key not in self.judged)
        return [task for task in tasks if not self.no_verdict(task)]

    def settled_queries(self) -> set[str]:
        """Those with an outcome under every condition."""
        left = {task.query.id for task in self.answers_left(EVERYTHING)}
        return {query.id for query in self.manifest.queries} - left

    def no_answer(self, task: AnswerTask) -> NoResult | None:
        if not self.no_results or task.key in self.responses:
            return None
        return self.no_results.get(self.fingerprints.of_answer(task))

    def no_verdict(self, task: JudgeTask) -> NoResult | None:
        """The judge's own, or that of an answer which the pair lacks."""
        if not self.no_results or task.key in self.judged:
            return None
        lacking = (self.no_answer(AnswerTask(task.query, condition)) for condition in task.order)
        own = self.no_results.get(self.fingerprints.of_judgment(task))
        return next(filter(None, lacking), own)

    def reopen(self, callers: Iterable[str]) -> None:
        """Count as left again, in this invocation, what these callers gave no result for."""
        names = set(callers)
        self.no_results = {h: r for h, r in self.no_results.items() if r.caller not in names}

    def attempts(self, caller: str) -> Attempts:
        return Attempts(self.run.failures(caller), self.tallies.get(caller, Tally()).latest)

    def has_succeeded(self, caller: str) -> bool:
        """As the files stand now, since another shard may have shown that this caller works."""
        paths = self.run.files("responses" if caller == SUBJECT else f"judgments/{caller}")
        return any(next(whole_lines(path), None) for path in paths)

    def recorded_usd(self, caller: str) -> float:
        """What this run's records and failed attempts say that they cost."""
        if self.manifest.imported_from:
            return 0
        failed_usd = sum(failure.cost_usd or 0 for failure in self.run.failures(caller))
        return self.tallies.get(caller, Tally()).usd + failed_usd

    def add_response(self, response: Response) -> None:
        self.responses[response.key] = response
        self._tally(SUBJECT, response, response.input_tokens, response.output_tokens)

    def add_judgment(self, judgment: Judgment) -> None:
        self.judged.add(judgment.key)
        usage = judgment.usage
        self._tally(judgment.judge, judgment, usage.input_tokens, usage.output_tokens)

    def refuse_stale(self, changes: Iterable[Change] = ()) -> None:
        if not self.stale:
            return
        named = [str(change) for change in changes if not change.is_harmless]
        cause = "; ".join(named) or "An answer or another record was edited or deleted"
        raise InputError(
            f"{self.run.path}: {cause}. That makes "
            f"{len(self.stale)} of its records stale, such as {self.stale[0].name}.\n"
            f"Undo the change, or {self.way_forward}"
        )

    @property
    def way_forward(self) -> str:
        return (
            "start a new run that takes over all that is still valid: give `cqs all` or "
            f"`cqs generate` the study and --run NEW_FOLDER --reuse {self.run.path}"
        )

    def _tally(
        self, caller: str, record: Response | Judgment, input_tokens: int, output_tokens: int
    ) -> None:
        tally = self.tallies[caller]
        tally.records += 1
        tally.reused += bool(record.reused_from)
        tally.input_tokens += input_tokens
        tally.output_tokens += output_tokens
        tally.usd += 0 if record.reused_from else record.cost_usd or 0
        tally.latest = max(tally.latest, record.timestamp)
        tally.models.add(record.model)

    def _take_responses(self, responses: list[Response]) -> None:
        tasks = EVERYTHING.answer_tasks(self.manifest)
        expected = {task.key: self.fingerprints.of_answer(task) for task in tasks}
        for response in responses:
            name = f"the answer to {response.query_id} under {response.condition}"
            self._check(name, response, expected.get(response.key), response.key in self.responses)
            self.add_response(response)

    def _take_judgments(self) -> None:
        expected = {
            task.key: self.fingerprints.of_judgment(task)
            for judge in self.manifest.study.judges
            for task in EVERYTHING.judge_tasks(self.manifest, judge)
        }
        for j in self.run.judgments():
            name = f"{j.judge}'s judgment of {j.query_id} {j.comparison} pass {j.pass_number}"
            self._check(name, j, expected.get(j.key), j.key in self.judged)
            self.add_judgment(j)
        hashes = set(expected.values())
        for submission in open_submissions(self.run):
            if not hashes.issuperset(submission.tasks):
                self.stale.append(Flawed(None, f"the pending batch in {submission.log}"))

    def _check(
        self, name: str, record: Response | Judgment, expected: str | None, is_repeat: bool
    ) -> None:
        if is_repeat:
            self.doubled.append(Flawed(record.query_id, name))
        # The original study's records carry no hash, and nothing is ever added to them.
        if record.config_hash != expected and not self.manifest.imported_from:
            self.stale.append(Flawed(record.query_id, name))
