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
    from cqs.pipeline import whole_study

    plan = whole_study.plan(options.job(**settings))
    click.echo(plan.model_dump_json(indent=2) if as_json else plan)
