"""A run's records, checked against its design so that nothing foreign is ever pooled."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from cqs.analysis.panel import JudgeFacts
from cqs.analysis.results import ALL, Design, Preferences
from cqs.analysis.sheet import POSITIONS, QueryLabels, ScoreRow, Sheet, assign_roles
from cqs.errors import InputError
from cqs.files.jsonl import read_records, whole_lines
from cqs.runs.fingerprints import Fingerprints
from cqs.runs.folder import RunFolder
from cqs.runs.ledger import Ledger, Spending
from cqs.runs.manifest import Manifest
from cqs.runs.records import Failure, Judgment, NoResult, Response, Verification
from cqs.runs.state import RunState
from cqs.runs.tasks import EVERYTHING, SUBJECT, AnswerTask, JudgeTask

R = TypeVar("R", Response, Judgment)

_FOREIGN = "Records of different studies are never pooled: move it to its own run, or delete it."


@dataclass(frozen=True)
class RunRecords:
    """Sorted by key, so that no figure depends on the order or the sharding of the files."""

    run: RunFolder
    manifest: Manifest
    responses: list[Response]
    judgments: list[Judgment]
    failures: list[Failure]
    no_answers: list[tuple[AnswerTask, NoResult]]
    no_verdicts: list[tuple[JudgeTask, NoResult]]
    spending: dict[str, Spending]  # by caller
    verifications: list[Verification]
    labels: dict[str, QueryLabels]  # of every planned query
    sheet: Sheet


def read_run(run: RunFolder) -> RunRecords:
    manifest = run.manifest()
    if ALL in manifest.study.judges:
        raise InputError(f"{run.manifest_file}: a judge cannot be named '{ALL}'. Rename it.")
    design, strata = _design(manifest), manifest.preregistration.strata
    if unplaced := [query.id for query in manifest.queries if query.id not in strata]:
        raise InputError(f"{run.manifest_file} has no stratum for {unplaced[0]}. Restore it.")
    labels = {
        q.id: QueryLabels(q.id, q.category, q.difficulty, strata[q.id]) for q in manifest.queries
    }

    responses = dict(_placed(run.files("responses"), Response))
    judgments = dict(_placed(run.files("judgments/*"), Judgment))
    for place, response in responses.items():
        _require(place, "query", response.query_id, labels)
        _require(place, "condition", response.condition, design.conditions)
    for place, judgment in judgments.items():
        _require(place, "query", judgment.query_id, labels)
        _check_judgment(place, judgment, design)
    verifications = run.verifications(manifest)
    _refuse_mixed_settings(manifest, responses, judgments, verifications)
    state, ledger = RunState(run, manifest), Ledger(run)
    judge_tasks = (t for name in design.judges for t in EVERYTHING.judge_tasks(manifest, name))
    callers = dict.fromkeys([SUBJECT, *design.judges, *sorted(ledger.callers())])
    return RunRecords(
        run,
        manifest,
        sorted(responses.values(), key=lambda record: record.key),
        sorted(judgments.values(), key=lambda record: record.key),
        list(run.failures()),
        [(t, why) for t in EVERYTHING.answer_tasks(manifest) if (why := state.no_answer(t))],
        [(t, why) for t in judge_tasks if (why := state.no_verdict(t))],
        {name: ledger.spending(name, state.recorded_usd(name)) for name in callers},
        verifications,
        labels,
        Sheet(design, labels, _rows(judgments.values(), design.dimensions)),
    )


def judge_facts(records: RunRecords) -> dict[str, JudgeFacts]:
    study = records.manifest.study
    chosen: dict[tuple[str, str], Counter[str | None]] = defaultdict(Counter)
    for judgment in records.judgments:
        first, second = judgment.order
        winner = {"A": first, "B": second, "tie": None}[judgment.preference]
        chosen[judgment.judge, judgment.comparison][winner] += 1

    def preferences(judge: str) -> dict[str, Preferences]:
        counted = ((pair, chosen[judge, pair.name]) for pair in study.comparisons)
        return {p.name: Preferences(x=n[p.x], y=n[p.y], tie=n[None]) for p, n in counted}

    return {
        name: JudgeFacts(
            spec.vendor, spec.vendor == study.subject.vendor, spec.scores_singly, preferences(name)
        )
        for name, spec in study.judges.items()
    }


def _design(manifest: Manifest) -> Design:
    study, rubric = manifest.study, manifest.study.rubric
    comparisons = {pair.name: (pair.x, pair.y) for pair in study.comparisons}
    retrieving = [name for name, condition in study.conditions.items() if condition.retrieval]
    return Design(
        source="run",
        conditions=list(study.conditions),
        comparisons=comparisons,
        judges=list(study.judges),
        dimensions=rubric.ids,
        gate=rubric.gate,
        scale=(0, rubric.top_score),
        composite_scale=(0, rubric.top_score * len(rubric.ids)),
        passes=study.passes,
        roles=assign_roles(list(study.conditions), comparisons, retrieving),
        thresholds=manifest.preregistration.criteria,
        measures_tool_access=len({tuple(study.data_tools(c)) for c in study.conditions}) > 1,
    )


def _placed(paths: list[Path], model: type[R]) -> Iterator[tuple[str, R]]:
    """Each record after its "file, line N"."""
    first_places: dict[Hashable, str] = {}
    for path in paths:
        # A stage may be appending meanwhile, so the two readings can differ in length.
        for (line, _), record in zip(whole_lines(path), read_records(path, model), strict=False):
            place = f"{path}, line {line}"
            if (first := first_places.setdefault(record.key, place)) != place:
                name = " ".join(map(str, record.key))
                raise InputError(f"{place}: the record '{name}' is already at {first}. Delete one.")
            yield place, record


def _require(place: str, kind: str, value: object, known: Iterable[object]) -> None:
    if value not in known:
        raise InputError(f"{place}: the run's study has no {kind} '{value}'. {_FOREIGN}")


def _check_judgment(place: str, judgment: Judgment, design: Design) -> None:
    _require(place, "comparison", judgment.comparison, design.comparisons)
    _require(place, "judge", judgment.judge, design.judges)
    _require(place, "pass", judgment.pass_number, range(1, design.passes + 1))
    if set(judgment.order) != set(design.comparisons[judgment.comparison]):
        shown = " and ".join(judgment.order)
        raise InputError(f"{place}: {shown} are not the pair of {judgment.comparison}. {_FOREIGN}")
    low, high = design.scale
    for position in POSITIONS:
        scores = judgment.scores.get(position, {})
        if scores.keys() != set(design.dimensions) or not all(
            low <= score <= high for score in scores.values()
        ):
            raise InputError(
                f"{place}: the scores of answer {position} do not fit the rubric, which has "
                f"{', '.join(design.dimensions)} from {low:g} to {high:g}. {_FOREIGN}"
            )


def _refuse_mixed_settings(
    manifest: Manifest,
    responses: dict[str, Response],
    judgments: dict[str, Judgment],
    verifications: list[Verification],
) -> None:
    queries = {query.id: query for query in manifest.queries}
    expected = Fingerprints(manifest, responses.values())
    hashes = {
        place: (r.config_hash, expected.of_answer(AnswerTask(queries[r.query_id], r.condition)))
        for place, r in responses.items()
    }
    # A judgment's hash covers its answers. Editing those voids the verification, and the report
    # says so instead.
    for place, j in judgments.items() if verifications else ():
        task = JudgeTask(queries[j.query_id], j.comparison, j.judge, j.pass_number, j.order)
        hashes[place] = j.config_hash, expected.of_judgment(task)
    if not any(own for own, _ in hashes.values()):  # as with imported records
        return
    if strays := [place for place, (own, due) in hashes.items() if own != due]:
        raise InputError(
            f"{strays[0]}: this record was made under other settings, or from other answers, "
            f"than the run's own ({len(strays)} such in all). If you edited the manifest or an "
            f"answer, undo that. {_FOREIGN}"
        )


def _rows(judgments: Iterable[Judgment], dimensions: list[str]) -> Iterator[ScoreRow]:
    for judgment in judgments:
        for position, condition in zip(POSITIONS, judgment.order, strict=True):
            scores = judgment.scores[position]
            yield ScoreRow(*judgment.key, position, condition, tuple(scores[d] for d in dimensions))
