"""`cqs analyze`. Every file that it writes comes from one reading of the records."""

from pathlib import Path

from cqs.analysis.assemble import analyze_records, analyze_scores_file
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords, read_run
from cqs.analysis.scores_input import read_scores
from cqs.console import say
from cqs.errors import InputError
from cqs.files.writing import json_text
from cqs.report import headline, possible_files, report_files
from cqs.runs.folder import RunFolder
from cqs.runs.job import Job
from cqs.runs.locks import taking_turns
from cqs.runs.opening import editing_manifest, save_run
from cqs.runs.outputs import replace_outputs


def analyze(job: Job) -> None:
    run = job.target.run
    with taking_turns(run, "analysis"):
        save_run(job)
        job.state.as_recorded()
        records = read_run(job.state)
        if not (job.state.answers or job.state.judgments):
            raise InputError(f"{run.path} has no answers yet. Run `{job.command('generate')}`.")
        analysis = analyze_records(records)
        write_outputs(run.path, analysis, records, records.table.to_csv())
        manifest = job.state.manifest
        if analysis.complete and manifest.size not in manifest.looks and not manifest.imported_from:
            with editing_manifest(job.state) as stored:
                stored.looks.append(manifest.size)
    _announce(run.path, analysis, records)


def analyze_file(
    scores: Path, folder: Path, scale: tuple[float, float], margin: float, experts: Path | None
) -> None:
    if RunFolder(folder).exists():
        raise InputError(
            f"{folder} is a study's run folder, whose results this would overwrite. Name another "
            "folder with --run, or leave out --scores to analyze the study itself."
        )
    copy = folder / "scores.csv"
    is_its_own_input = copy.resolve() == scores.resolve()
    if copy.exists() and not is_its_own_input and not (folder / "analysis.json").exists():
        raise InputError(
            f"{copy} would be overwritten, and no earlier analysis wrote it. Move it, or name "
            "another folder with --run."
        )
    file = read_scores(scores, scale, margin)
    analysis = analyze_scores_file(file, experts)
    write_outputs(folder, analysis, None, None if is_its_own_input else file.table.to_csv())
    _announce(folder, analysis, None)


def write_outputs(
    folder: Path, analysis: Analysis, records: RunRecords | None, scores: str | None
) -> None:
    files: dict[str, str | bytes] = {"analysis.json": json_text(analysis.model_dump(mode="json"))}
    files |= report_files(analysis, records)
    if scores is not None:
        files["scores.csv"] = scores
    if analysis.attribution:
        files["attribution.json"] = json_text(analysis.attribution.model_dump(mode="json"))
    replace_outputs(folder, files, [*possible_files(folder), "attribution.json"])


def _announce(folder: Path, analysis: Analysis, records: RunRecords | None) -> None:
    for sentence in headline(analysis, records.manifest if records else None):
        say(sentence)
    say(f"analyze: the report is {folder / 'report.html'}")
