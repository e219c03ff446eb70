"""`cqs analyze`."""

from pathlib import Path

from cqs.analysis import Analysis, analyze_run, analyze_scores, normalized_scores_csv, scores_csv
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
    inventory = open_run(job)
    if not inventory.judged:
        raise InputError(f"{run.path} has no judgments yet. Run `{job.command('judge')}`.")
    # Edited answers void the verification, which the report shows. Other stale records would not.
    if any(verification.passed for verification in run.verifications(inventory.manifest)):
        inventory.refuse_stale()
    with taking_turns(run, "analysis"):
        _publish(analyze_run(run), scores_csv(run), run.path, run)


def analyze_file(scores: Path, folder: Path, scale: tuple[float, float], margin: float) -> None:
    if RunFolder(folder).exists():
        raise InputError(
            f"{folder} is a study's run folder, and scores from a file are never pooled with "
            "it. Name another folder with --run."
        )
    analysis = analyze_scores(scores, scale, margin)
    is_its_own_input = (folder / "scores.csv").resolve() == scores.resolve()
    _publish(
        analysis, None if is_its_own_input else normalized_scores_csv(scores, scale), folder, None
    )


def _publish(analysis: Analysis, scores: str | None, folder: Path, run: RunFolder | None) -> None:
    if scores is not None:
        write_atomically(folder / "scores.csv", scores)
    write_json(folder / "analysis.json", analysis.model_dump(mode="json"))
    write_report(analysis, folder, run)
    for sentence in headline(analysis, run):
        say(sentence)
    say(f"analyze: the report is {folder / 'report.html'}")
