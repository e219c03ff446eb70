from typing import Any

import click

from cqs.cli import options
from cqs.cli.base import Command


@click.command("generate", cls=Command)
@options.part_of_run
@options.reuse_option
@options.paid_stage
@click.option("--check-judges", is_flag=True, help="Also prove the judges' keys and models first.")
@options.vendor_option
def command(check_judges: bool, **settings: Any) -> None:
    """Answer every query under every condition."""
    from cqs.generate.stage import generate

    job = options.job(**settings)
    generate(job, check_judges=check_judges)
    click.echo(f"Next: {job.command('sanitize-verify')}")
