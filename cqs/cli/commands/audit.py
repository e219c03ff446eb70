from pathlib import Path

import click

from cqs.cli import options
from cqs.cli.base import Command
from cqs.errors import CheckFailed


@click.command("audit", cls=Command)
@options.study_and_run
def command(study: str | None, run: Path | None) -> None:
    """Recompute a run's hashes and results, and name what differs. Needs no key."""
    from cqs.console import say
    from cqs.pipeline.audit import audit_run

    folder = options.target(study, run).run
    checks = audit_run(folder)
    for check in checks:
        say(str(check))
    if different := [check.name for check in checks if check.differs]:
        raise CheckFailed(f"{folder.path} differs in: {'; '.join(different)}.")
    made = sum(check.outcome == "ok" for check in checks)
    say(f"audit: nothing differs. {made} of {len(checks)} checks could be made.")
