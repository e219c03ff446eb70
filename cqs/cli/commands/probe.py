from typing import Any

import click

from cqs.cli import options
from cqs.cli.base import Command


@click.command("probe", cls=Command)
@options.study_and_run
@options.vendor_option
@options.wait_option
@options.yes_option
def command(**settings: Any) -> None:
    """Test each judge on pairs whose right verdict is known."""
    from cqs.judge.probe.stage import probe

    probe(options.job(**settings))
