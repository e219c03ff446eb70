"""What a run already holds, checked against its study so that stale and fresh never mix."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cqs.errors import InputError
from cqs.runs.batches import open_submissions
from cqs.runs.changes import Change
from cqs.runs.fingerprints import Fingerprints
from cqs.runs.folder import RunFolder
from cqs.runs.manifest import Manifest
from cqs.runs.records import Judgment, Response
from cqs.runs.tasks import EVERYTHING, SUBJECT, AnswerTask, JudgeTask, Part


@dataclass
class Tally:
    """Totals over one caller's records."""

    records: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    models: set[str] = field(default_factory=set)


class Flawed(NamedTuple):
    query_id: str | None
    name: str


class Inventory:
    def __init__(self, run: RunFolder, manifest: Manifest) -> None:
        self.run, self.manifest = run, manifest
        self.responses: dict[tuple[str, str], Response] = {}
        self.judged: set[tuple[str, str, str, int]] = set()
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        self.stale: list[Flawed] = []
        self.doubled: list[Flawed] = []
        responses = run.responses()
        self.fingerprints = Fingerprints(manifest, responses)
        self._take_responses(responses)
        self._take_judgments()

    def answers_left(self, part: Part) -> list[AnswerTask]:
        return [task for task in part.answer_tasks(self.manifest) if task.key not in self.responses]

    def judgments_left(self, part: Part, judge: str) -> list[JudgeTask]:
        return [t for t in part.judge_tasks(self.manifest, judge) if t.key not in self.judged]

    def failed_attempts(self, caller: str) -> dict[str, Counter[str]]:
        """By task label, counted by kind."""
        attempts: dict[str, Counter[str]] = defaultdict(Counter)
        for failure in self.run.failures(caller):
            attempts[failure.task][failure.kind] += 1
        return attempts

    def add_response(self, response: Response) -> None:
        self.responses[response.key] = response
        self._tally(SUBJECT, response.model, response.input_tokens, response.output_tokens)

    def add_judgment(self, judgment: Judgment) -> None:
        self.judged.add(judgment.key)
        usage = judgment.usage
        self._tally(judgment.judge, judgment.model, usage.input_tokens, usage.output_tokens)

    def refuse_stale(self, changes: Iterable[Change] = ()) -> None:
        if not self.stale:
            return
        named = [str(change) for change in changes if not change.is_harmless]
        raise InputError(
            f"{self.run.path}: {'; '.join(named) or 'A record was edited or deleted'}. That makes "
            f"{len(self.stale)} of its records stale, such as {self.stale[0].name}.\n"
            f"Undo the change, or {self.way_forward}"
        )

    @property
    def way_forward(self) -> str:
        return (
            "start a new run that takes over all that is still valid: give `cqs all` or "
            f"`cqs generate` the study and --run NEW_FOLDER --reuse {self.run.path}"
        )

    def _tally(self, caller: str, model: str, input_tokens: int, output_tokens: int) -> None:
        tally = self.tallies[caller]
        tally.records += 1
        tally.input_tokens += input_tokens
        tally.output_tokens += output_tokens
        tally.models.add(model)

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
