"""From the original study's files to a run folder."""

from collections import defaultdict
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from cqs.census.original.design import describe_study, find_conditions, find_queries
from cqs.census.original.formats import Records, read_files
from cqs.census.original.judgments import Verdicts, convert_judgments
from cqs.census.original.responses import convert_response, guidance_in, latest_responses
from cqs.errors import InputError
from cqs.files.hashing import hash_file, hash_json
from cqs.files.jsonl import Appender
from cqs.files.writing import write_json
from cqs.runs.folder import RunFolder
from cqs.runs.manifest import Hashes, Manifest, Models, Preregistration
from cqs.runs.records import Record
from cqs.study.battery import Query
from cqs.study.design import Study
from cqs.study.loader import load_study


class Imported(NamedTuple):
    manifest: Manifest
    responses: int
    verdicts: Verdicts


def import_original(paths: list[Path], run: RunFolder, battery: Path | None = None) -> Imported:
    """Nothing is written until every record has been read and checked."""
    if run.path.exists() and any(run.path.iterdir()):
        raise InputError(f"{run.path} is not empty, and is left as it is. Give --run a new folder.")
    records = read_files(paths)
    records.responses = latest_responses(records.responses)
    design = load_study("v1" if records.version == "V1" else "full")  # it has the same conditions
    conditions = find_conditions(records, design)
    queries = find_queries(records, battery)
    verdicts = convert_judgments(records.judgments, conditions, design.rubric)
    study = describe_study(records, design, conditions, verdicts.judgments, battery)
    guidance = guidance_in(records.responses)
    hashes = Hashes(
        battery=hash_file(battery) if battery else None, guidance_snapshot=hash_json(guidance)
    )
    manifest = _manifest(records, study, queries, paths, hashes)

    by_id = {query.id: query for query in queries}
    files: dict[str, list[Record]] = defaultdict(list)
    for response in records.responses:
        files["responses"].append(convert_response(response, by_id[response.query_id], study))
    for judgment in verdicts.judgments:
        files[f"judgments/{judgment.judge}"].append(judgment)
    for failure in verdicts.failures:
        files[f"failures/{failure.caller}"].append(failure)
    for stem, lines in files.items():
        with Appender(run.file(stem)) as appender:
            appender.append(*lines)
    write_json(run.guidance_file, guidance)
    run.save_manifest(manifest)  # last, so that an interrupted import is never taken for a run
    return Imported(manifest, len(records.responses), verdicts)


def _manifest(
    records: Records, study: Study, queries: list[Query], paths: list[Path], hashes: Hashes
) -> Manifest:
    models = {"subject": study.subject.model} if records.responses else {}
    if records.judgments:
        models |= {name: judge.model for name, judge in study.judges.items()}
    return Manifest(
        cqs_version=version("cqs"),
        study=study,
        queries=queries,
        hashes=hashes,
        server_defaults={"year": 2024, "product": "acs5"},
        judge_date=min(r.timestamp for r in records.judgments or records.responses).date(),
        models=Models(asked=models, served={caller: [model] for caller, model in models.items()}),
        preregistration=Preregistration.of(study, queries),
        imported_from=[path.name for path in paths],
    )
