from pathlib import Path

import click

from cqs.cli import options
from cqs.cli.base import Command


@click.group("calibrate")
def command() -> None:
    """Check the judges against your own experts."""


@command.command("export", cls=Command)
@options.study_and_run
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="An .xlsx or .csv file.  [default: calibration/sheet.xlsx in the run]",
)
@click.option(
    "--size",
    type=click.IntRange(min=1),
    default=12,
    show_default=True,
    help="Queries to sample. Each brings every condition's answer.",
)
def export(study: str | None, run: Path | None, out: Path | None, size: int) -> None:
    """Write a blinded sample of answers for experts to score."""
    from cqs.calibration.export import export_sheet

    folder = options.target(study, run).run
    done = export_sheet(folder, out or folder.file("calibration/sheet", extension="xlsx"), size)
    click.echo(
        f"Wrote {done.answers} answers to {done.queries} queries: "
        f"{' and '.join(map(str, done.files))}\n"
        "Send each expert a copy, and nothing else from the run folder. Name each filled copy "
        "after its rater, then run `cqs calibrate import FILE...`."
    )


@command.command("import", cls=Command)
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@options.study_and_run
@click.option("--rater", help="Who filled in all these files.  [default: each file's name]")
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
    click.echo("Run `cqs analyze` to compare the experts with the panel.")
