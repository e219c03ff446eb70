from pathlib import Path

import click

from cqs.cli.base import Command


@click.command("init", cls=Command)
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Start your own study in FOLDER: a study file, a battery and .env.example."""
    import shlex

    from cqs.study.starter import STUDY_FILE, write_starter

    for path, is_new in write_starter(folder).items():
        click.echo(f"Wrote {path}" if is_new else f"Kept {path}, which was already there")
    click.echo(f"Next: cqs all --study {shlex.quote(str(folder / STUDY_FILE))}")
