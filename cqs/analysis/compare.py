"""Two runs side by side, paired by query. Their records are never pooled."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from cqs.analysis.accuracy import marks_by_query
from cqs.analysis.compare_packs import ItemChange, item_changes
from cqs.analysis.effects import PerQuery, effect
from cqs.analysis.parts import Design, Effect, Number, Result, Stratum
from cqs.analysis.run_input import RunRecords, read_run
from cqs.analysis.stats.arrays import mean, settle_ties
from cqs.analysis.wording import listed
from cqs.runs.changes import differences, study_changes
from cqs.runs.folder import RunFolder
from cqs.runs.manifest import Manifest
from cqs.runs.state import RunState
from cqs.runs.tasks import planned_judgments

MOST_MOVED = 10


class EffectChange(Result):
    a: Number | None  # each run's effect, on the queries that both scored
    b: Number | None
    change: Effect  # B minus A


class Move(Result):
    """A query, with the comparison in which its difference changed most."""

    query_id: str
    comparison: str
    a: Number
    b: Number
    change: Number


class RunComparison(Result):
    manifest_changes: list[str]  # from A to B
    items: list[ItemChange]
    notes: list[str]
    effects: dict[str, dict[Stratum, EffectChange]]  # by comparison; the strata are A's
    moved: list[Move]


def compare_runs(run_a: RunFolder, run_b: RunFolder) -> RunComparison:
    a, b = read_run(RunState(run_a)), read_run(RunState(run_b))
    design = a.table.design
    changes, notes = _manifest_changes(a.manifest, b.manifest), [*_notes("A", a), *_notes("B", b)]
    by_keys = not (design.judges and b.table.design.judges)
    data, later = (_marks(run) if by_keys else PerQuery.of(run.table) for run in (a, b))
    in_a, in_b = set(data.scores.index), set(later.scores.index)
    ids, items = sorted(_worded_alike(a, b) & in_a & in_b), item_changes(a.state, b.state)
    if by_keys:
        notes.append("A run has no judges, so each effect is in the share of answers right.")
    names = [name for name in design.comparisons if name in b.table.design.comparisons]
    if unpaired := sorted((in_a | in_b) - set(ids)):
        notes.append(
            f"Left out, as scored in one run or worded differently: {listed(unpaired, 10)}."
        )
    if obstacle := _obstacle(design, b.table.design, ids, names, by_keys):
        return RunComparison(
            manifest_changes=changes, items=items, notes=[*notes, obstacle], effects={}, moved=[]
        )
    if others := sorted({*design.comparisons, *b.table.design.comparisons} - set(names)):
        notes.append(f"Left out, as compared in one run only: {listed(others, 10)}.")

    before, after = data.differences.loc[ids, names], later.differences.loc[ids, names]
    change = after - before
    before, after = before.where(change.notna()), after.where(change.notna())
    strata = {s: part.scores.index.intersection(ids) for s, part in data.strata().items()}
    effects = {
        name: {
            stratum: EffectChange(
                a=mean(before.loc[rows, name]),
                b=mean(after.loc[rows, name]),
                change=effect(change.loc[rows, name], len(names), design.thresholds.significance),
            )
            for stratum, rows in strata.items()
        }
        for name in names
    }
    moved = _most_moved(before, after)
    return RunComparison(
        manifest_changes=changes, items=items, notes=notes, effects=effects, moved=moved
    )


def _manifest_changes(a: Manifest, b: Manifest) -> list[str]:
    def circumstances(manifest: Manifest) -> dict[str, Any]:
        return {
            **manifest.model_dump(include={"cqs_version", "git", "server_defaults", "judge_date"}),
            "lock file": manifest.hashes.lock,
            "served": {name: ", ".join(seen) for name, seen in manifest.models.served.items()},
            "frozen": manifest.preregistration.model_dump(include={"criteria"}),
        }

    changes = [*study_changes(a, b), *differences(circumstances(a), circumstances(b))]
    return [str(change) for change in changes]


def _notes(label: str, run: RunRecords) -> Iterator[str]:
    planned = sum(planned_judgments(run.manifest).values())
    if (made := len(run.state.judgments)) + len(run.no_verdicts) < planned:
        yield f"Run {label} is provisional: {made:,} of {planned:,} judgments."
    if (
        not planned
        and len(run.state.answers) + len(run.no_answers) < run.manifest.planned_responses
    ):
        made, planned = len(run.state.answers), run.manifest.planned_responses
        yield f"Run {label} is provisional: {made:,} of {planned:,} answers."
    if len(subjects := run.manifest.subjects) > 1:
        yield f"Run {label}'s effects are those of its first subject, {subjects[0]}."
    if run.table.design.measures_tool_access:
        yield f"Run {label} measures tool access: its conditions differ in their data tools."


def _marks(run: RunRecords) -> PerQuery:
    marks = marks_by_query(run)
    return marks.only(marks.scores.notna().any(axis=1))


def _worded_alike(a: RunRecords, b: RunRecords) -> set[str]:
    """An id with another text is another query."""
    in_a, in_b = ({(q.id, q.text) for q in run.manifest.queries} for run in (a, b))
    return {query_id for query_id, _ in in_a & in_b}


def _obstacle(a: Design, b: Design, ids: list[str], names: list[str], by_keys: bool) -> str:
    if not by_keys and (set(a.dimensions), a.scale) != (set(b.dimensions), b.scale):
        return "The rubrics differ in their dimensions or scale, so no effect can be paired."
    if not names:
        return "The runs share no comparison, so no effect can be paired."
    return "" if ids else "No query is scored in both runs, so no effect can be paired."


def _most_moved(before: pd.DataFrame, after: pd.DataFrame) -> list[Move]:
    sizes = (after - before).apply(settle_ties).abs().fillna(0)
    largest = sizes.max(axis=1).sort_values(ascending=False, kind="stable")
    moves = []
    for query in largest[largest > 0].index[:MOST_MOVED]:
        name = sizes.loc[query].idxmax()
        a, b = before.loc[query, name], after.loc[query, name]
        moves.append(Move(query_id=query, comparison=name, a=a, b=b, change=b - a))
    return moves
