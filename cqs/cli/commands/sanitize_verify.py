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
    manifest = job.state.manifest
    is_judged = manifest.study.judges and not manifest.imported_from
    click.echo(f"Next: {job.command('judge' if is_judged else 'analyze')}")
