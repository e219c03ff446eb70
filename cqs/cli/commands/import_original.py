from pathlib import Path

import click

from cqs.cli.base import Command


@click.command("import", cls=Command)
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--run",
    envvar="RUN",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The run folder to make. It must be new or empty.",
)
@click.option(
    "--battery",
    type=click.Path(path_type=Path),
    help="The original queries.yaml, which V2 records need for their text and categories.",
)
def command(files: tuple[Path, ...], run: Path, battery: Path | None) -> None:
    """Make a run folder from the original study's response and judge files."""
    from cqs.census.original.importer import import_original
    from cqs.runs.folder import RunFolder

    manifest, responses, verdicts = import_original(list(files), RunFolder(run), battery)
    planned = manifest.planned_judgments_per_judge * len(manifest.study.judges)
    click.echo(
        f"Imported {manifest.study.name} into {run}: {responses:,} of "
        f"{manifest.planned_responses:,} answers, {len(verdicts.judgments):,} of {planned:,} "
        f"judgments.\nNot scored: {len(verdicts.failures):,} unreadable judge records, kept under "
        f"failures/, and {verdicts.superseded:,} that a later record replaced."
    )
    steps = {"sanitize-verify": responses, "analyze": verdicts.judgments}
    if commands := [f"cqs {step} --run {run}" for step, records in steps.items() if records]:
        click.echo(f"Next: {', then '.join(commands)}")
