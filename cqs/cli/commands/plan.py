from typing import Any

import click

from cqs.cli import options
from cqs.cli.base import Command


@click.command("plan", cls=Command)
@options.part_of_run
@options.vendor_option
@options.reuse_option
@options.json_option
def command(as_json: bool, **settings: Any) -> None:
    """Show the calls, tokens, dollars and days ahead. Needs no key."""
    from cqs.pipeline.planning import plan_ahead
    from cqs.pipeline.reuse import preview_with_reuse

    job = options.job(**settings)
    plan = plan_ahead(preview_with_reuse(job), job.part, answers=True, judgments=True)
    click.echo(plan.model_dump_json(indent=2) if as_json else plan)
