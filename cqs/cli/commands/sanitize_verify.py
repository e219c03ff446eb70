from typing import Any

import click

from cqs.cli import options
from cqs.cli.base import Command


@click.command("sanitize-verify", cls=Command)
@options.part_of_run
def command(**settings: Any) -> None:
    """Prove that no guidance reached the wrong arm."""
    from cqs.conditions.verify.stage import verify

    job = options.job(**settings, is_later_stage=True)
    verify(job)
    is_imported = job.state.manifest.imported_from  # nothing is ever added to such a run
    click.echo(f"Next: {job.command('analyze' if is_imported else 'judge')}")
