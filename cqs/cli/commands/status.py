from typing import Any

import click

from cqs.cli import options
from cqs.cli.base import Command
from cqs.errors import WorkLeft


@click.command("status", cls=Command)
@options.part_of_run
@options.vendor_option
@options.json_option
@click.option("--check", is_flag=True, help="Print nothing, but exit 75 if work is left.")
def command(as_json: bool, check: bool, **settings: Any) -> None:
    """Show what is done, left, failed and spent."""
    from cqs.runs.status import next_stage, status_of

    job = options.job(**settings)
    status = status_of(job.state, job.selection)
    next_command = job.command(next_stage(status))
    if check:
        if not status.complete:
            raise WorkLeft(f"Work is left, so any report is provisional. Next: {next_command}")
        if status.stray_outputs:
            raise WorkLeft(f"The results are not of one analysis. Next: {job.command('analyze')}")
    elif as_json:
        click.echo(status.model_dump_json(indent=2))
    else:
        click.echo(f"{status}\nNext: {next_command}")
