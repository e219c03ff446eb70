from pathlib import Path

import click

from cqs.cli.base import Command
from cqs.cli.options import json_option

_RUN = click.Path(file_okay=False, path_type=Path)


@click.command("compare", cls=Command)
@click.argument("run_a", type=_RUN)
@click.argument("run_b", type=_RUN)
@json_option
def command(run_a: Path, run_b: Path, as_json: bool) -> None:
    """Show what differs between two runs, and how each effect changed."""
    from cqs.analysis.compare import compare_runs
    from cqs.analysis.compare_text import as_text
    from cqs.console import say
    from cqs.runs.folder import RunFolder

    comparison = compare_runs(RunFolder(run_a), RunFolder(run_b))
    if as_json:
        click.echo(comparison.model_dump_json(indent=2))
    else:
        say(f"A: {run_a}\nB: {run_b}\n\n{as_text(comparison)}")
