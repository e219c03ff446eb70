from pathlib import Path
from typing import Any

import click

from cqs.cli import options
from cqs.cli.base import Command


@click.command("analyze", cls=Command)
@options.study_and_run
@click.option(
    "--scores",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Analyze this file, shaped like scores.csv, into --run (by default results/FILE).",
)
@click.option("--scale", nargs=2, type=float, metavar="LO HI", help="Of --scores.  [default: 0 2]")
@click.option(
    "--margin",
    type=click.FloatRange(min=0, min_open=True),
    help="Of equivalence, for --scores.  [default: 1]",
)
# Accepted so that every stage takes the same words; the analysis is of all that is there.
@click.option("--queries", hidden=True, expose_value=False)
@click.option("--passes", hidden=True, expose_value=False)
def command(
    scores: Path | None, scale: tuple[float, float] | None, margin: float | None, **settings: Any
) -> None:
    """Write the statistics, tables, figures and report."""
    from cqs.pipeline.analyzing import analyze, analyze_file

    if scores:
        # RUN in the environment or .env names a study's folder, which is no place for these.
        source = click.get_current_context().get_parameter_source("run")
        is_typed = source is click.core.ParameterSource.COMMANDLINE
        folder = settings["run"] if is_typed else Path("results") / scores.stem
        analyze_file(scores, folder, scale or (0, 2), margin or 1)
    elif scale or margin:
        raise click.UsageError(
            "--scale and --margin go with --scores. A study's own are set in its file."
        )
    else:
        analyze(options.job(**settings, is_later_stage=True))
