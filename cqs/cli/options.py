"""Options that several commands take, and how they name a study and a run folder."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from cqs.errors import InputError

if TYPE_CHECKING:
    from cqs.runs.job import Job
    from cqs.runs.target import Target

F = TypeVar("F", bound=Callable[..., Any])


def study_and_run(function: F) -> F:
    """Adds `study` and `run`; hand both to `target`."""
    function = click.option(
        "--run",
        envvar="RUN",
        type=click.Path(file_okay=False, path_type=Path),
        help="The run folder.  [default: results/<study name>]",
    )(function)
    return click.option(
        "--study",
        envvar="STUDY",
        metavar="NAME_OR_FILE",
        help="full, accuracy, local, v1 or a study file.  [default: the run's own, else local]",
    )(function)


def target(study: str | None, run: Path | None) -> "Target":
    from cqs.runs.target import find_target

    source = click.get_current_context().get_parameter_source
    # A run named on the command line outranks a STUDY that only the environment sets.
    typed = ParameterSource.COMMANDLINE
    only_run_typed = source("run") is typed and source("study") is not typed
    if only_run_typed and run and (run / "manifest.json").is_file():
        study = None
    return find_target(study, run)


yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask before spending money.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
vendor_option = click.option(
    "--vendor", envvar="VENDOR", help="Only this judge, or this vendor's judges."
)
wait_option = click.option(
    "--wait", is_flag=True, help="Sleep through daily quotas and pending batches."
)
reuse_option = click.option(
    "--reuse",
    envvar="REUSE",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Take over each record of this older run whose inputs are unchanged.",
)


def paid_stage(function: F) -> F:
    """Adds the options of a stage that calls models; hand them to `job`."""
    for option in (
        click.option(
            "--accept-model-change",
            is_flag=True,
            help="Go on although a model changed under its id.",
        ),
        click.option(
            "--retry-failed",
            is_flag=True,
            help="Try again what ended with no answer or no verdict.",
        ),
        yes_option,
        wait_option,
    ):
        function = option(function)
    return function


def part_of_run(function: F) -> F:
    """Adds the study, the run and the options that choose a part of it; hand them to `job`."""
    for option in (
        click.option("--shard", envvar="SHARD", metavar="I/N", help="Query k if k mod N is I."),
        click.option(
            "--passes", envvar="PASSES", type=click.IntRange(min=1), help="Only the first passes."
        ),
        click.option("--queries", envvar="QUERIES", metavar="ID,ID", help="Only these queries."),
        study_and_run,
    ):
        function = option(function)
    return function


def job(
    study: str | None,
    run: Path | None,
    queries: str | None = None,
    passes: int | None = None,
    shard: str | None = None,
    vendor: str | None = None,
    reuse: Path | None = None,
    yes: bool = False,
    is_later_stage: bool = False,
    **switches: bool,
) -> "Job":
    from cqs.console import has_person
    from cqs.pipeline.opening import open_job
    from cqs.runs.job import Flags
    from cqs.runs.shards import Shard
    from cqs.runs.target import find_target
    from cqs.runs.tasks import Selection

    ids = [query_id.strip() for query_id in (queries or "").split(",") if query_id.strip()]
    if reuse and not (study or run):  # or the old run's study would move into results/local
        raise InputError(f"--reuse {reuse} needs a folder for the new run. Name one with --run.")
    chosen = target(study, run)
    if reuse and study is None and not chosen.is_stored:
        chosen = replace(find_target(None, reuse), run=chosen.run)
    selection = Selection(ids or None, passes, vendor or None, Shard.parse(shard))
    flags = Flags(reuse, asks=not yes and has_person(), **switches)
    return open_job(chosen, selection, flags, is_later_stage=is_later_stage)
