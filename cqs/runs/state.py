"""What a run holds. A command reads it once, and then only the lines that are added.

Records stay on the disk: memory holds where each one is, and what every stage asks about it.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cqs.files.hashing import hash_json
from cqs.files.jsonl import Follower, Place, read_records, records_at
from cqs.runs.attempts import Attempts
from cqs.runs.batches import Submission, open_submissions
from cqs.runs.fingerprints import Fingerprints
from cqs.runs.folder import RunFolder
from cqs.runs.manifest import Manifest
from cqs.runs.records import (
    FactSheet,
    Failure,
    Judgment,
    NoResult,
    Preference,
    Record,
    Response,
    Shown,
)
from cqs.runs.tasks import EVERYTHING, AnswerTask, JudgeTask, Selection
from cqs.runs.turns import ToolSpec
from cqs.types import AnswerId, JudgmentId, caller_of


class StoredAnswer(NamedTuple):
    place: Place
    config_hash: str
    is_reused: bool


class StoredShown(NamedTuple):
    place: Place
    sha256: str
    is_intact: bool  # whether its text still has that hash


class StoredJudgment(NamedTuple):
    place: Place
    config_hash: str
    order: tuple[str, str]
    shown: tuple[str, str] | None
    scores: tuple[tuple[int, ...], ...] | None  # of A and B; None unless they fit the rubric
    preference: Preference
    model: str


@dataclass
class Tally:
    """Totals over one caller's records."""

    records: int = 0
    reused: int = 0
    unpriced: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    usd: float = 0  # paid by this run, so without those that it took over
    latest: str = ""  # timestamp
    models: Counter[str] = field(default_factory=Counter)
    commits: Counter[str | None] = field(default_factory=Counter)

    def add(self, record: Response | Judgment, input_tokens: int, output_tokens: int) -> None:
        self.records += 1
        self.reused += bool(record.reused_from)
        self.unpriced += record.cost_usd is None
        self.input_tokens += input_tokens
        self.output_tokens += output_tokens
        kept_usd = record.kept_usd if isinstance(record, Response) else 0
        self.usd += 0 if record.reused_from else (record.cost_usd or 0) - kept_usd
        self.latest = max(self.latest, record.timestamp)
        self.models[record.model] += 1
        self.commits[record.commit] += 1


class RunState:
    def __init__(self, run: RunFolder, manifest: Manifest | None = None) -> None:
        self.run = run
        self.answers: dict[AnswerId, StoredAnswer] = {}
        self.text_hashes: dict[AnswerId, str] = {}
        self.judgments: dict[JudgmentId, StoredJudgment] = {}
        self.doubled: list[tuple[AnswerId | JudgmentId, Place]] = []
        self.failures: list[Failure] = []  # without their replies
        self.no_results: dict[str, NoResult] = {}  # by config hash
        self.promised: set[AnswerId | JudgmentId] = set()  # which --reuse will take over
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        self.tools: dict[str, ToolSpec] = {}  # the server's, as they were first offered
        self._own_tools: dict[str, dict[str, ToolSpec]] = defaultdict(dict)  # by condition
        self.context_ids: set[str] = set()  # that any model saw
        self.sections: set[str] = set()  # the titles over the passages that any model saw
        self.calls_with_tools: list[int] = []  # of each answer that had tools
        self._shown: dict[tuple[AnswerId, str, str], StoredShown] = {}
        self._fact_sheets: dict[str, str] = {}  # by config hash
        self._followers: dict[Path, Follower[Any]] = {}
        self.use(manifest or run.manifest())
        self.refresh()

    def use(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self.fingerprints = Fingerprints(manifest, self.text_hashes)
        with_sheets = filter(manifest.study.has_fact_sheet, manifest.queries)
        self._sheet_hashes = {q.id: self.fingerprints.of_fact_sheet(q) for q in with_sheets}

    def refresh(self) -> None:
        """A record is written after those that it rests on, so it is read before them."""
        self.submissions = open_submissions(self.run)
        kinds: list[tuple[str, type[Record], Callable[[Place, Any], object]]] = [
            ("judgments/*", Judgment, self._take_judgment),
            ("shown", Shown, self._take_shown),
            ("facts", FactSheet, lambda _, f: self._fact_sheets.setdefault(f.config_hash, f.text)),
            ("responses", Response, self._take_response),
            ("no_results/*", NoResult, lambda _, r: self.no_results.update({r.config_hash: r})),
            ("failures/*", Failure, self._take_failure),
        ]
        for stem, model, take in kinds:
            for path in self.run.files(stem):
                follower = self._followers.setdefault(path, Follower(path, model))
                for place, record in follower.new_records():
                    take(place, record)

    def responses(self, ids: Iterable[AnswerId] | None = None) -> Iterator[Response]:
        """One at a time. By default all, sorted, so that no result depends on the files' order."""
        chosen = sorted(self.answers) if ids is None else ids
        return records_at((self.answers[answer].place for answer in chosen), Response)

    def first_tools(self, condition: str, tool: str) -> dict[str, ToolSpec]:
        """Where that tool's first definition is kept. The guidance tool lists its pack's topics."""
        study = self.manifest.study
        own = study.conditions.get(condition)
        is_own = own and (
            own.pack if tool == study.server.guidance_tool else tool not in own.tools and own.search
        )
        return self._own_tools[condition] if is_own else self.tools

    def stored_shown(self, answer: AnswerId) -> StoredShown | None:
        facts = self.fact_sheet(answer.query) or ""
        return self._shown.get((answer, self.text_hashes.get(answer, ""), facts))

    def shown_hash(self, answer: AnswerId) -> str | None:
        return stored.sha256 if (stored := self.stored_shown(answer)) else None

    def shown(self, answer: AnswerId) -> Shown | None:
        stored = self.stored_shown(answer)
        return next(records_at([stored.place], Shown)) if stored else None

    def fact_sheet(self, query_id: str) -> str | None:
        """Empty if the judges get none, and None if it has yet to be looked up."""
        sheet_hash = self._sheet_hashes.get(query_id)
        return self._fact_sheets.get(sheet_hash) if sheet_hash else ""

    def as_shown(self, answer: AnswerId) -> Shown:
        """Once it has been stored."""
        shown = self.shown(answer)
        assert shown is not None
        return shown

    def answers_left(self, selection: Selection) -> list[AnswerTask]:
        tasks = (t for t in selection.answer_tasks(self.manifest) if t.key not in self.answers)
        return [task for task in tasks if not (task.key in self.promised or self.no_answer(task))]

    def judgments_left(self, selection: Selection, judge: str) -> list[JudgeTask]:
        planned = selection.judge_tasks(self.manifest, judge)
        tasks = (task for task in planned if task.key not in self.judgments)
        return [task for task in tasks if not (task.key in self.promised or self.no_verdict(task))]

    def pending(self, judge: str) -> list[Submission]:
        return [submission for submission in self.submissions if submission.judge == judge]

    def settled_queries(self) -> set[str]:
        """Those with an outcome under every condition."""
        left = {task.query.id for task in self.answers_left(EVERYTHING)}
        return {query.id for query in self.manifest.queries} - left

    def no_answer(self, task: AnswerTask) -> NoResult | None:
        if not self.no_results or task.key in self.answers:
            return None
        return self.no_results.get(self.fingerprints.of_answer(task))

    def no_verdict(self, task: JudgeTask) -> NoResult | None:
        """The judge's own, or that of an answer which the pair lacks."""
        if not self.no_results or task.key in self.judgments:
            return None
        lacking = (self.no_answer(AnswerTask(task.query, answer)) for answer in task.answers)
        own = self.no_results.get(self.fingerprints.of_judgment(task))
        return next(filter(None, lacking), own)

    def reopen(self, *callers: str) -> None:
        """Count as left again, in this invocation, what these callers gave no result for."""
        self.no_results = {h: r for h, r in self.no_results.items() if r.caller not in callers}

    def as_recorded(self) -> None:
        """Undo what this invocation reopened, or was promised by --reuse."""
        self.promised = set()
        stored = (
            r for path in self.run.files("no_results/*") for r in read_records(path, NoResult)
        )
        self.no_results = {no_result.config_hash: no_result for no_result in stored}

    def attempts(self, caller: str) -> Attempts:
        own = [failure for failure in self.failures if failure.caller == caller]
        return Attempts(own, self.tallies[caller].latest)

    def recorded_usd(self, caller: str) -> float:
        """What this run's records and failed attempts say that they cost."""
        failed_usd = sum(f.cost_usd or 0 for f in self.failures if f.caller == caller)
        return self.tallies[caller].usd + failed_usd

    @cached_property
    def relatives(self) -> list["RunState"]:
        """The run's attribution, or an attribution's run, as it stood when first asked for."""
        others = [RunState(run) for run in self.run.family() if run.path != self.run.path]
        for other in others:
            other.relatives = [self]
        return others

    @property
    def attribution(self) -> "RunState | None":
        return next((own for own in self.relatives if own.run.path != own.run.home), None)

    def family_usd(self, caller: str) -> float:
        """The same of all that spend from its budget, which is what the ledger must hold."""
        return sum(own.recorded_usd(caller) for own in (self, *self.relatives))

    def _take_response(self, place: Place, r: Response) -> None:
        if r.key in self.answers:
            self.doubled.append((r.key, place))
            return
        self.answers[r.key] = StoredAnswer(place, r.config_hash, bool(r.reused_from))
        self.text_hashes[r.key] = hash_json(r.response_text)
        self.tallies[caller_of(r.subject)].add(r, r.input_tokens, r.output_tokens)
        for tool in r.tools:
            self.first_tools(r.condition, tool.name).setdefault(tool.name, tool)
        self.context_ids.update(r.pragmatics_returned)
        self.sections.update(title for chunk in r.retrieved_chunks for title in chunk.section_path)
        self.calls_with_tools += [r.tool_rounds_used + 1] * bool(r.tools)

    def _take_judgment(self, place: Place, j: Judgment) -> None:
        if j.key in self.judgments:
            self.doubled.append((j.key, place))
            return
        scores = self.manifest.study.rubric.in_order(j.scores.get("A", {}), j.scores.get("B", {}))
        self.judgments[j.key] = StoredJudgment(
            place, j.config_hash, j.order, j.shown, scores, j.preference, j.model
        )
        self.tallies[j.judge].add(j, j.usage.input_tokens, j.usage.output_tokens)

    def _take_shown(self, place: Place, shown: Shown) -> None:
        stored = StoredShown(place, shown.sha256, shown.sha256 == shown.content_hash())
        self._shown.setdefault((shown.key, shown.response_sha256, sys.intern(shown.facts)), stored)

    def _take_failure(self, _: Place, failure: Failure) -> None:
        self.failures.append(failure.model_copy(update={"reply_text": ""}))
