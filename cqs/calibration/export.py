"""Writing a blinded sample of a run's answers for experts to score."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cqs.blinding.shown import store_shown
from cqs.calibration.key import KeyEntry, extend_key
from cqs.calibration.page import page_paths, rating_page
from cqs.calibration.ratings import LOCK, rated_hashes
from cqs.calibration.sample import SAMPLE, answered_queries, draw_sample
from cqs.calibration.sheet import ANSWER, ID, QUESTION, SheetAnswer, answers_csv, rubric_csv
from cqs.calibration.workbook import answer_tabs, workbook
from cqs.errors import InputError
from cqs.files.hashing import hash_json
from cqs.files.table_input import read_table
from cqs.files.text import fold_name
from cqs.files.writing import write_atomically, write_json
from cqs.runs.folder import RunFolder
from cqs.runs.locks import taking_turns
from cqs.runs.provenance import current_commit
from cqs.runs.records import with_facts
from cqs.runs.state import RunState


class Exported(NamedTuple):
    files: list[Path]
    pages: list[Path]
    queries: int
    answers: int


def export_sheet(
    run: RunFolder, path: Path, size: int | None = None, raters: Sequence[str] = ()
) -> Exported:
    """Every condition's answer to each of `size` queries, in random order."""
    state = RunState(run)
    manifest = state.manifest
    study = manifest.study.model_copy(update={"latest_release": manifest.release_told})
    _check_destination(path)
    pages = page_paths(path, raters or [f"rater-{n + 1}" for n in range(study.experts.raters)])
    if not (answered := {query.id for query in answered_queries(state)}):
        raise InputError(
            f"{run.path} has no query with an answer in every condition. Run `cqs generate` first."
        )
    size = size or study.experts.queries
    with taking_turns(run, LOCK):
        sample = draw_sample(state, size)
        write_json(run.file(SAMPLE, extension="json"), sample.model_dump())
    queries = [query for query in sample.order[:size] if query in answered]
    chosen = [answer for query in queries for answer in manifest.first_answers(query)]
    random.Random(f"calibration {study.seed}").shuffle(chosen)

    store_shown(state, chosen)
    hashes, entries, items = rated_hashes(state, chosen), [], []
    by_query: dict[str, list[SheetAnswer]] = {query: [] for query in queries}
    for shown in map(state.as_shown, chosen):
        # The letter in front keeps a spreadsheet from reading "12E45678" as a number.
        digest = hash_json([manifest.created_at, shown.key, hashes[shown.key], shown.sha256])
        answer_id = f"A{digest[:9].upper()}"
        entries.append(
            KeyEntry.about(
                shown.key,
                answer_id=answer_id,
                rated_sha256=hashes[shown.key],
                shown=shown.sha256,
                commit=current_commit(),
            )
        )
        items.append(SheetAnswer(answer_id, with_facts(shown.question, shown.facts), shown.text))
        by_query[shown.query_id].append(items[-1])

    if path.suffix.lower() == ".csv":
        files = {
            path: answers_csv(items, study.rubric),
            path.with_suffix(".rubric.csv"): rubric_csv(study),
        }
    else:
        files = {path: workbook(items, study)}
    extend_key(run, entries)
    for file, content in files.items():
        write_atomically(file, content)
    for rater, file in pages.items():
        write_atomically(file, rating_page([*by_query.values()], study, rater, manifest.created_at))
    return Exported(list(files), list(pages.values()), len(queries), len(items))


def _check_destination(path: Path) -> None:
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError(f"--out {path}: the name must end in .xlsx or .csv.")
    if path.exists() and not _is_blank_sheet(path):
        raise InputError(
            f"{path} exists and is not a blank rating sheet, so it was left as it is. "
            "Move it, or choose another name with --out."
        )


def _is_blank_sheet(path: Path) -> bool:
    given = [fold_name(column) for column in (ID, QUESTION, ANSWER)]
    try:
        rows = read_table(path, given).rows
    except InputError:
        return False
    is_filled = any(cell for row in rows for name, cell in row.cells.items() if name not in given)
    return not is_filled and len(answer_tabs(path)) <= 1
