"""The analysis, the scores and the tables, derived again and compared with the stored ones."""

import json
import math
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

from cqs.analysis import Analysis, analyze_run, scores_csv
from cqs.analysis.results import ANALYSIS_FORMAT
from cqs.pipeline.audit.checks import Check, checked, not_checked
from cqs.report import table_files
from cqs.report.table_formats import FORMATS
from cqs.report.tables import TABLE_NAMES
from cqs.runs.folder import RunFolder
from cqs.runs.outputs import OUTPUTS, are_listed, stray_outputs

_NOISE = 1e-9  # another processor may round the last digits of a figure differently
_ABSENT = "absent"
_LONGEST_VALUE_SHOWN = 60
# These mean the same in every release.
_FIGURES = (
    *("n_queries", "complete", "means", "friedman", "pairs", "dimensions", "equivalence"),
    *("alpha", "position_bias", "vendor_bias", "gate_rate"),
)


def check_results(run: RunFolder) -> Iterator[Check]:
    path = run.path / "analysis.json"
    if not any((run.path / name).exists() for name in ("analysis.json", "scores.csv", "tables")):
        yield not_checked("analysis.json, scores.csv and tables/", "`cqs analyze` has not run.")
        return
    analysis = analyze_run(run)
    derived = analysis.model_dump(mode="json")
    try:
        stored = dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        yield checked(path.name, ["It is missing or damaged."])
    else:
        if not are_listed(run.path) and stored.get("format_version") != ANALYSIS_FORMAT:
            yield from _of_an_earlier_release(run, stored, derived)
            return
        changes = list(_changed_values(stored, derived))
        yield checked(path.name, changes)
        if not changes:  # so that the tables, too, are excused those last digits
            analysis = Analysis.model_validate(stored)
    yield _check_scores(run)
    yield checked("tables/", _changed_tables(run.path / "tables", table_files(analysis)))
    strays = stray_outputs(run.path) if are_listed(run.path) else [OUTPUTS]
    problem = "is missing, edited, or left from another analysis. Run `cqs analyze`."
    own = (name for name in strays if name.startswith(("report.", "figures/", OUTPUTS)))
    yield checked("the report and figures/", (f"{name} {problem}" for name in own))


def _check_scores(run: RunFolder) -> Check:
    return checked("scores.csv", _changed_lines(run.path / "scores.csv", scores_csv(run)))


def _of_an_earlier_release(
    run: RunFolder, stored: dict[str, Any], derived: dict[str, Any]
) -> Iterator[Check]:
    then, now = ({key: own.get(key) for key in _FIGURES} for own in (stored, derived))
    yield checked("the main figures of analysis.json", _changed_values(then, now))
    yield _check_scores(run)
    reason = "An earlier release wrote them. `cqs analyze` writes them again."
    yield not_checked("the report, tables/ and figures/", reason)


def _changed_values(stored: Any, derived: Any, at: str = "") -> Iterator[str]:
    if isinstance(stored, list) and isinstance(derived, list):
        stored, derived = _by_name(stored), _by_name(derived)
    if isinstance(stored, dict) and isinstance(derived, dict):
        for key in stored | derived:
            name = f"{at}.{key}" if at else key
            yield from _changed_values(stored.get(key, _ABSENT), derived.get(key, _ABSENT), name)
    elif stored != derived and not _is_noise(stored, derived):
        yield f"{at or 'Its content'} is {_shown(stored)}, but the records give {_shown(derived)}."


def _by_name(items: list[Any]) -> dict[str, Any]:
    """Criteria and queries go by their id, and all else by its position."""
    named = {str(item["id"]): item for item in items if isinstance(item, dict) and "id" in item}
    return named if len(named) == len(items) else {str(n): item for n, item in enumerate(items)}


def _is_noise(stored: Any, derived: Any) -> bool:
    are_floats = isinstance(stored, float) and isinstance(derived, float)
    return are_floats and math.isclose(stored, derived, rel_tol=_NOISE)


def _shown(value: Any) -> str:
    text = _ABSENT if value is _ABSENT else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE_SHOWN else f"{text[:_LONGEST_VALUE_SHOWN]}…"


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
