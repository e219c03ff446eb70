"""The commands that take a run further: experts' ratings, audits, bundles, comparisons."""

from pathlib import Path

import click

from cqs.cli import options
from cqs.cli.base import main
from cqs.console import say
from cqs.errors import CheckFailed


@main.group("calibrate")
def calibrate() -> None:
    """Check the judges against your own experts."""


@calibrate.command("export")
@options.study_and_run
@click.option(
    "--out",
    type=options.FILE,
    help="An .xlsx or .csv file.  [default: calibration/sheet.xlsx in the run]",
)
@click.option(
    "--size",
    type=click.IntRange(min=1),
    help="Queries to sample. Each brings every condition's answer.  [default: 12]",
)
@click.option(
    "--rater",
    "raters",
    multiple=True,
    help="Write a page for this expert. Repeat it for each.  [default: rater-1 and rater-2]",
)
def export(
    study: str | None, run: Path | None, out: Path | None, size: int | None, raters: tuple[str, ...]
) -> None:
    """Write a blinded sample of answers for experts to score, as pages and as a sheet."""
    from cqs.calibration.export import export_sheet

    folder = options.target(study, run).run
    sheet = out or folder.file("calibration/sheet", extension="xlsx")
    done = export_sheet(folder, sheet, size, raters)
    click.echo(
        f"Wrote {done.answers} answers to {done.queries} queries: "
        f"{' and '.join(map(str, done.files))}\n"
        f"The same as a page for each expert: {', '.join(map(str, done.pages))}\n"
        "Send each expert their page or a copy of the sheet, and nothing else from the run "
        "folder. Name each filled sheet after its rater, then run `cqs calibrate import FILE...`."
    )


@calibrate.command("import")
@click.argument("files", nargs=-1, required=True, type=options.PATH)
@options.study_and_run
@click.option(
    "--rater", help="Who filled in all these files.  [default: as each says, or its name]"
)
@click.option("--replace", is_flag=True, help="Discard all of these raters' earlier ratings.")
def import_(
    files: tuple[Path, ...], study: str | None, run: Path | None, rater: str | None, replace: bool
) -> None:
    """Read filled sheets. No stored rating is changed or discarded without --replace."""
    from cqs.calibration.collect import import_sheets

    for done in import_sheets(options.target(study, run).run, list(files), rater, replace):
        said = f"{done.rater}: {done.answers} answers scored"
        if done.partly_scored:
            said += f", {done.partly_scored} of them in part"
        if done.replaced:
            said += f", in place of this rater's earlier {done.replaced}"
        if not done.is_new:
            said += ". All were stored already"
        if done.kept:
            said += f". This rater's earlier ratings of {done.kept} answers are kept"
        click.echo(f"{said}.")
    click.echo("Run `cqs analyze` to correct the headline by these ratings.")


@main.command("audit")
@options.study_and_run
def audit(study: str | None, run: Path | None) -> None:
    """Recompute a run's hashes and results, and name what differs. Needs no key."""
    from cqs.pipeline.audit import audit_run

    folder = options.target(study, run).run
    checks = audit_run(folder)
    for check in checks:
        say(str(check))
    if different := [check.name for check in checks if check.differs]:
        raise CheckFailed(f"{folder.path} differs in: {'; '.join(different)}.")
    made = sum(check.outcome == "ok" for check in checks)
    say(f"audit: nothing differs. {made} of {len(checks)} checks could be made.")


@main.command("bundle")
@options.study_and_run
@click.option(
    "--out",
    type=options.FILE,
    help="The file to write.  [default: the run folder's name with .zip, beside it]",
)
def bundle(study: str | None, run: Path | None, out: Path | None) -> None:
    """Pack a run, with checksums, for a paper's supplement."""
    from cqs.files.hashing import hash_file
    from cqs.pipeline.audit import write_bundle

    folder = options.target(study, run).run
    out = out or Path(f"{folder.path.resolve()}.zip")
    written = write_bundle(folder, out)
    for note in written.notes:
        click.echo(f"Note: {note}")
    click.echo(f"Wrote {out}: {written.files} files, SHA-256 {hash_file(out)}.")


@main.command("compare")
@click.argument("run_a", type=options.FOLDER)
@click.argument("run_b", type=options.FOLDER)
@options.json_option
def compare(run_a: Path, run_b: Path, as_json: bool) -> None:
    """Show what differs between two runs, and how each effect changed."""
    from cqs.analysis.compare import compare_runs
    from cqs.analysis.compare_text import as_text
    from cqs.runs.folder import RunFolder

    comparison = compare_runs(RunFolder(run_a), RunFolder(run_b))
    if as_json:
        click.echo(comparison.model_dump_json(indent=2))
    else:
        say(f"A: {run_a}\nB: {run_b}\n\n{as_text(comparison)}")
