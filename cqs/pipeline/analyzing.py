"""`cqs analyze`. Every file that it writes comes from one reading of the records."""

from pathlib import Path

from cqs.analysis.assemble import analyze_records, analyze_scores_file
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords, read_run
from cqs.analysis.scores_input import read_scores
from cqs.console import say
from cqs.errors import InputError
from cqs.files.writing import write_atomically, write_json
from cqs.pipeline.job import Job
from cqs.pipeline.opening import open_run
from cqs.report import headline, write_report
from cqs.runs.folder import RunFolder
from cqs.runs.locks import taking_turns


def analyze(job: Job) -> None:
    run = job.target.run
    if not job.target.is_stored:
        open_run(job)  # records the named study's changes as amendments, or refuses them
    with taking_turns(run, "analysis"):
        records = read_run(run)
        if not records.judgments:
            raise InputError(f"{run.path} has no judgments yet. Run `{job.command('judge')}`.")
        analysis = analyze_records(records)
        write_atomically(run.path / "scores.csv", records.sheet.to_csv())
        _publish(analysis, run.path, records)


def analyze_file(scores: Path, folder: Path, scale: tuple[float, float], margin: float) -> None:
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
    analysis = analyze_scores_file(file)
    if not is_its_own_input:
        write_atomically(copy, file.sheet.to_csv())
    _publish(analysis, folder, None)


def _publish(analysis: Analysis, folder: Path, records: RunRecords | None) -> None:
    write_json(folder / "analysis.json", analysis.model_dump(mode="json"))
    write_report(analysis, folder, records)
    for sentence in headline(analysis, records.manifest if records else None):
        say(sentence)
    say(f"analyze: the report is {folder / 'report.html'}")
