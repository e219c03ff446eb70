"""The analysis, the scores and the tables, derived again and compared with the stored ones."""

import json
import math
import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from textwrap import shorten
from typing import Any

from cqs.analysis import Analysis
from cqs.analysis.assemble import analyze_records
from cqs.analysis.results import ANALYSIS_FORMAT
from cqs.analysis.run_input import read_run
from cqs.files.json_input import as_text
from cqs.pipeline.audit.checks import Check, checked, not_checked
from cqs.report import table_files
from cqs.report.table_formats import FORMATS
from cqs.report.tables import TABLE_NAMES
from cqs.runs.changes import Change, differences
from cqs.runs.folder import RunFolder
from cqs.runs.outputs import OUTPUTS, are_listed, stray_outputs
from cqs.runs.state import RunState

_NOISE = 1e-9  # another processor may round the last digits of a figure differently
# These mean the same in every release.
_FIGURES = (
    *("n_queries", "complete", "means", "friedman", "pairs", "dimensions", "equivalence"),
    *("alpha", "position_bias", "vendor_bias", "gate_rate"),
)
# A probe pays the judges, blinds answers for them, and stores their guesses.
_PROBE_RAISES = re.compile(r"costs\.(judging_usd\.\w+|unconfirmed_usd)|guessing\.\w+(\.n)?")
_PROBE_CHANGES = re.compile(
    r"(undefined\.)?(costs\.(judging|total|unconfirmed)_usd|guessing"
    r"|answers\.\w+(\.blinding|\.reason|$))"
)
SINCE_PROBE = "the costs and the blinding in analysis.json"


def check_results(state: RunState) -> Iterator[Check]:
    run, path = state.run, state.run.path / "analysis.json"
    if not any((run.path / name).exists() for name in ("analysis.json", "scores.csv", "tables")):
        yield not_checked("analysis.json, scores.csv and tables/", "`cqs analyze` has not run.")
        return
    records = read_run(state)
    analysis = analyze_records(records)
    scores = checked("scores.csv", _changed_lines(run.path / "scores.csv", records.table.to_csv()))
    derived = analysis.model_dump(mode="json")
    try:
        stored = dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        yield checked(path.name, ["It is missing or damaged."])
    else:
        if not are_listed(run.path) and stored.get("format_version") != ANALYSIS_FORMAT:
            then, now = ({key: own.get(key) for key in _FIGURES} for own in (stored, derived))
            changed = map(_described, _changed_values(then, now))
            yield checked(f"the main figures of {path.name}", changed)
            yield scores
            reason = "An earlier release wrote them. `cqs analyze` writes them again."
            yield not_checked("the report, tables/ and figures/", reason)
            return
        changes = list(_changed_values(stored, derived))
        if _is_probed_since(state.run, changes):
            reason = "`cqs probe` ran after the analysis. `cqs analyze` brings them up to date."
            yield not_checked(SINCE_PROBE, reason)
            changes = [change for change in changes if not _PROBE_CHANGES.match(change.name)]
        yield checked(path.name, map(_described, changes))
        if not changes:  # so that the tables, too, are excused those last digits
            analysis = Analysis.model_validate(stored)
    yield scores
    yield checked("tables/", _changed_tables(run.path / "tables", table_files(analysis)))
    strays = stray_outputs(run.path) if are_listed(run.path) else [OUTPUTS]
    problem = "is missing, edited, or left from another analysis. Run `cqs analyze`."
    own = (
        name
        for name in strays
        if name.startswith(("report.", "figures/", "answers/", "attribution.", OUTPUTS))
    )
    yield checked("the report and figures/", (f"{name} {problem}" for name in own))


def _is_probed_since(run: RunFolder, changes: list[Change]) -> bool:
    """Whether the analysis is as it was written, and the run has since gained what a probe adds."""
    if not run.files("probe/*") or "analysis.json" in stray_outputs(run.path):
        return False
    return are_listed(run.path) and any(
        new and (old is None or new > old)
        for name, old, new in changes
        if _PROBE_RAISES.fullmatch(name)
    )


def _changed_values(stored: dict[str, Any], derived: dict[str, Any]) -> Iterator[Change]:
    for change in differences(_by_name(stored), _by_name(derived)):
        _, then, now = change
        if not (type(then) is type(now) is float and math.isclose(then, now, rel_tol=_NOISE)):
            yield change


def _described(change: Change) -> str:
    then, now = (shorten(as_text([v])[1:-1], 60, placeholder="…") for v in (change.old, change.new))
    return f"{change.name} is {then}, but the records give {now}."


def _by_name(value: Any) -> Any:
    """With lists as mappings: criteria and queries by their id, and all else by position."""
    if isinstance(value, list):
        named = {str(item["id"]): item for item in value if isinstance(item, dict) and "id" in item}
        value = named if len(named) == len(value) else dict(enumerate(value))
    if isinstance(value, dict):
        return {str(key): _by_name(part) for key, part in value.items()}
    return value


def _changed_tables(folder: Path, tables: dict[str, str]) -> Iterator[str]:
    for name in (f"{table}.{extension}" for table in TABLE_NAMES for extension in FORMATS):
        if name in tables:
            yield from _changed_lines(folder / name, tables[name])
        elif (folder / name).exists():
            yield f"{name} is there, but the records give no such table."


def _changed_lines(path: Path, derived: str) -> Iterator[str]:
    if not path.is_file():
        yield f"{path.name} is missing."
        return
    pairs = zip_longest(path.read_bytes().splitlines(), derived.encode().splitlines())
    if lines := [str(number) for number, (old, new) in enumerate(pairs, 1) if old != new]:
        more = f" and {len(lines) - 10:,} more" if len(lines) > 10 else ""
        yield f"{path.name} departs from the records on line {', '.join(lines[:10])}{more}."
