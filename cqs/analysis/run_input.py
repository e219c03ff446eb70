"""A run as the analysis reads it: a table of scores, and a table of facts about the answers."""

import pickle
import pkgutil
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from cqs.analysis.design import build_design
from cqs.analysis.parts import Design
from cqs.analysis.score_table import POSITIONS, QueryLabels, ScoreRow, ScoreTable, grid
from cqs.errors import InputError
from cqs.runs.flaws import find_flaws
from cqs.runs.looks import look_number
from cqs.runs.manifest import Manifest
from cqs.runs.records import NoResult, Response, Verification, is_error_result
from cqs.runs.state import RunState
from cqs.runs.tasks import EVERYTHING, AnswerTask, JudgeTask
from cqs.runs.verified import current_verifications
from cqs.study.battery import Query
from cqs.study.defaults import DEFAULTS
from cqs.types import AnswerId, Grade, Span

Grader = Callable[[Query, Response], Grade]
_FACTS = (
    *("model", "usd", "input_tokens", "output_tokens", "seconds", "is_empty", "is_cut_off"),
    *("called_tool", "got_data", "guidance_first", "hit_token_limit", "hit_round_limit"),
    *("without_guidance", "characters", "shown_characters", "was_changed"),
)


@dataclass(frozen=True)
class RunRecords:
    state: RunState
    labels: dict[str, QueryLabels]  # of every planned query
    table: ScoreTable
    verifications: list[Verification]

    @property
    def manifest(self) -> Manifest:
        return self.state.manifest

    @cached_property
    def no_answers(self) -> list[tuple[AnswerTask, NoResult]]:
        tasks = EVERYTHING.answer_tasks(self.manifest)
        return [(task, why) for task in tasks if (why := self.state.no_answer(task))]

    @cached_property
    def no_verdicts(self) -> list[tuple[JudgeTask, NoResult]]:
        judges = self.manifest.study.judges if self.state.no_results else ()
        tasks = (task for judge in judges for task in EVERYTHING.judge_tasks(self.manifest, judge))
        return [(task, why) for task in tasks if (why := self.state.no_verdict(task))]

    @property
    def answers(self) -> pd.DataFrame:
        """A row for each `AnswerId`, with `_FACTS` and every grader's measures."""
        return self._graded[0]

    def by_query(self, measure: str, subject: str | None = None) -> pd.DataFrame:
        """Its mean over the repeats, by query and condition. By default of the first subject."""
        values = self.measure(measure, subject).groupby(level=["query", "condition"]).mean()
        return grid(values, list(self.labels), self.table.design.conditions)

    def measure(self, name: str, subject: str | None = None) -> pd.Series:
        values = self.answers.reindex(columns=[name])[name].astype(float)
        return values[
            values.index.get_level_values("subject") == (subject or self.manifest.subjects[0])
        ]

    def spans(self, answer: AnswerId) -> Sequence[Span]:
        spans: Sequence[Span] = pickle.loads(zlib.decompress(self._graded[1][answer]))
        return spans

    def _grade(self, response: Response) -> Grade:
        graders: list[Grader] = [pkgutil.resolve_name(name) for name in DEFAULTS["graders"]]
        grades = [grader(self._queries[response.query_id], response) for grader in graders]
        measures = {name: value for grade in grades for name, value in grade.measures.items()}
        return Grade(measures, [span for grade in grades for span in grade.spans])

    @cached_property
    def _queries(self) -> dict[str, Query]:
        return {query.id: query for query in self.manifest.queries}

    @cached_property
    def _graded(self) -> tuple[pd.DataFrame, dict[AnswerId, bytes]]:
        rows, spans = [], dict[AnswerId, bytes]()
        for response in self.state.responses():
            grade = self._grade(response)
            # Packed, since as objects they would take more memory than the answers' text.
            spans[response.key] = zlib.compress(pickle.dumps(grade.spans), 1)
            row = dict(zip(_FACTS, _facts(self.state, response), strict=True))
            rows.append(row | dict(grade.measures))
        index = pd.MultiIndex.from_tuples(list(spans), names=AnswerId._fields)
        return pd.DataFrame(rows, index, columns=None if rows else _FACTS), spans


def read_run(state: RunState) -> RunRecords:
    manifest, verifications = state.manifest, current_verifications(state)
    for flaw in find_flaws(state):
        # A judgment's hashes cover its answers. Editing those voids the verification, and the
        # report says so instead.
        is_of_hashes = flaw.check in ("stale", "shown") and not isinstance(flaw.record, AnswerId)
        if verifications or not is_of_hashes:
            raise InputError(str(flaw))
    strata = manifest.preregistration.strata
    if unplaced := [query.id for query in manifest.queries if query.id not in strata]:
        raise InputError(f"{state.run.manifest_file} has no stratum for {unplaced[0]}. Restore it.")
    labels = {
        q.id: QueryLabels(q.id, q.category, q.difficulty, strata[q.id]) for q in manifest.queries
    }
    table = ScoreTable.of(_design(manifest), labels, _rows(state))
    return RunRecords(state, labels, table, verifications)


def _design(manifest: Manifest) -> Design:
    study, plan = manifest.study, manifest.preregistration
    data_tools = {tuple(study.data_tools(name)) for name in plan.conditions}
    return build_design(
        plan.contrasts,
        plan.roles,
        plan.headline,
        study.rubric.ids,
        (0, study.rubric.top_score),
        source="run",
        conditions=list(study.conditions),
        judges=list(study.judges),
        dimension_names={d.id: d.name for d in study.rubric.dimensions},
        gate=study.rubric.gate,
        passes=study.passes,
        thresholds=plan.criteria,
        measures_tool_access=len(data_tools) > 1,
        subjects=manifest.subjects,
        repeats=study.repeats,
        rotates=bool(plan.rotation) and len(study.judges) > 1,
        look=look_number(manifest),
        packs_tried=len({*manifest.earlier_packs, manifest.hashes.guidance}),
    )


def _rows(state: RunState) -> Iterator[ScoreRow]:
    for key, judgment in state.judgments.items():
        for side in zip(POSITIONS, judgment.order, judgment.scores or (), strict=True):
            yield ScoreRow(key, *side)


def _facts(state: RunState, r: Response) -> tuple[Any, ...]:
    server, shown, text = state.manifest.study.server, state.shown(r.key), r.response_text.strip()
    ran = [call for call in r.tool_calls if call.executed]
    data_tools = state.manifest.study.data_tools(r.condition)
    if server.data_tool == DEFAULTS["data_tool"] and server.data_tool in data_tools:
        data_tools = [server.data_tool]  # its other tool finds only the names of variables
    got_data = any(
        call.tool_name in data_tools
        and call.result
        and not (call.is_error or is_error_result(call.result))
        for call in ran
    )
    guidance_first = any(
        c.tool_name == server.guidance_tool and c.executed and not c.is_error
        for c in r.tool_calls[:1]
    )
    is_meant = state.manifest.study.is_guided(r.condition)
    went_without = is_meant and not r.got_guidance(server.guidance_tool, server.guidance_key)
    # The original study's judges read the answers whole.
    read = text if state.manifest.imported_from else shown.text.strip() if shown else None
    return (
        *(r.model, r.cost_usd, r.input_tokens, r.output_tokens, r.total_latency_ms / 1000),
        *(not text, r.stop_reason == "max_tokens", bool(r.tool_calls), got_data, guidance_first),
        *(r.token_limit_reached, r.round_limit_reached, went_without, len(text)),
        *((None, False) if read is None else (len(read), read != text)),
    )
