from typing import Any

import click

from cqs.cli import options
from cqs.cli.base import Command


@click.command("all", cls=Command)
@options.part_of_run
@options.vendor_option
@options.reuse_option
@options.paid_stage
def command(**settings: Any) -> None:
    """Generate, verify, judge and analyze, doing only what is missing."""
    from cqs.pipeline.whole_study import run_all

    run_all(options.job(**settings))
