"""Two runs side by side, paired by query. Their records are never pooled."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from cqs.analysis.effects import PerQuery, effect
from cqs.analysis.results import Design, Effect, Number, Result, Stratum
from cqs.analysis.run_input import RunRecords, read_run
from cqs.analysis.stats.arrays import Floats, Mask, mean, settle_ties
from cqs.runs.changes import differences, study_changes
from cqs.runs.folder import RunFolder
from cqs.runs.manifest import Manifest

MOST_MOVED = 10
MAX_NAMES_SHOWN = 10


class EffectChange(Result):
    a: Number | None  # each run's effect, on the queries that both scored
    b: Number | None
    change: Effect  # B less A


class Move(Result):
    """A query, with the comparison in which its difference changed most."""

    query_id: str
    comparison: str
    a: Number
    b: Number
    change: Number


class RunComparison(Result):
    manifest_changes: list[str]  # from A to B
    notes: list[str]
    effects: dict[str, dict[Stratum, EffectChange]]  # by comparison; the strata are A's
    moved: list[Move]


def compare_runs(run_a: RunFolder, run_b: RunFolder) -> RunComparison:
    a, b = read_run(run_a), read_run(run_b)
    design = a.sheet.design
    changes, notes = _manifest_changes(a.manifest, b.manifest), [*_notes("A", a), *_notes("B", b)]
    ids = _shared_queries(a, b)
    names = [name for name in design.comparisons if name in b.sheet.design.comparisons]
    if unpaired := sorted({*a.sheet.ids, *b.sheet.ids} - set(ids)):
        notes.append(f"Left out, as scored in one run or worded differently: {_some(unpaired)}.")
    if obstacle := _obstacle(design, b.sheet.design, ids, names):
        return RunComparison(
            manifest_changes=changes, notes=[*notes, obstacle], effects={}, moved=[]
        )
    if others := sorted({*design.comparisons, *b.sheet.design.comparisons} - set(names)):
        notes.append(f"Left out, as compared in one run only: {_some(others)}.")

    before, after = (_differences(run, ids, names) for run in (a, b))
    one_sided = np.isnan(before + after)
    before[one_sided] = after[one_sided] = np.nan
    is_normal = a.sheet.is_normal[np.isin(a.sheet.ids, ids)]
    strata: dict[Stratum, Mask] = {
        "all": np.full(len(ids), True),
        "normal": is_normal,
        "edge": ~is_normal,
    }

    def change(rows: Mask, column: int) -> EffectChange:
        old, new, own = before[rows, column], after[rows, column], np.array(ids)[rows].tolist()
        paired = effect(own, new - old, len(names), design.thresholds.significance)
        return EffectChange(a=mean(old), b=mean(new), change=paired)

    effects = {
        name: {stratum: change(rows, column) for stratum, rows in strata.items()}
        for column, name in enumerate(names)
    }
    moved = _most_moved(ids, names, before, after)
    return RunComparison(manifest_changes=changes, notes=notes, effects=effects, moved=moved)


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
    planned = run.manifest.planned_judgments_per_judge * len(run.manifest.study.judges)
    if len(run.judgments) < planned:
        yield f"Run {label} is provisional: {len(run.judgments):,} of {planned:,} judgments."
    if run.sheet.design.measures_tool_access:
        yield f"Run {label} measures tool access: its conditions differ in their data tools."


def _shared_queries(a: RunRecords, b: RunRecords) -> list[str]:
    """An id with another text is another query."""
    in_a, in_b = ({(q.id, q.text) for q in run.manifest.queries} for run in (a, b))
    alike = {query_id for query_id, _ in in_a & in_b}
    return sorted(alike.intersection(a.sheet.ids, b.sheet.ids))


def _obstacle(a: Design, b: Design, ids: list[str], names: list[str]) -> str:
    if (set(a.dimensions), a.scale) != (set(b.dimensions), b.scale):
        return "The rubrics differ in their dimensions or scale, so no effect can be paired."
    if not names:
        return "The runs share no comparison, so no effect can be paired."
    return "" if ids else "No query is scored in both runs, so no effect can be paired."


def _differences(run: RunRecords, ids: list[str], names: list[str]) -> Floats:
    data, own = PerQuery.of(run.sheet), list(run.sheet.design.comparisons)
    return data.differences[np.isin(data.ids, ids)][:, [own.index(name) for name in names]]


def _most_moved(ids: list[str], names: list[str], before: Floats, after: Floats) -> list[Move]:
    sizes = np.nan_to_num(np.abs(settle_ties(after - before)))
    moves = []
    for row in np.argsort(-sizes.max(axis=1), kind="stable")[:MOST_MOVED]:
        column = sizes[row].argmax()
        if sizes[row, column]:
            a, b = before[row, column], after[row, column]
            moves.append(Move(query_id=ids[row], comparison=names[column], a=a, b=b, change=b - a))
    return moves


def _some(names: list[str]) -> str:
    more = len(names) - MAX_NAMES_SHOWN
    return ", ".join(names[:MAX_NAMES_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
