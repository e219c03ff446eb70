from typing import Any

import click

from cqs.cli import options
from cqs.cli.base import Command


@click.command("judge", cls=Command)
@options.part_of_run
@options.vendor_option
@options.paid_stage
@click.option("--batch-id", metavar="ID", help="A batch of unknown outcome arrived, with this id.")
@click.option("--resubmit", is_flag=True, help="A batch of unknown outcome is to be sent again.")
def command(batch_id: str | None, resubmit: bool, **settings: Any) -> None:
    """Have the panel score every pair of verified answers."""
    from cqs.judge.batches import UnknownOutcome
    from cqs.judge.stage import judge

    job = options.job(**settings, is_later_stage=True)
    judge(job, UnknownOutcome(resubmit, batch_id))
    click.echo(f"Next: {job.command('analyze')}")
