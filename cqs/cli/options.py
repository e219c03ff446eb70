"""Options that several commands take, and how they name a study and a run folder."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from cqs.errors import InputError

if TYPE_CHECKING:
    from cqs.runs.job import Job
    from cqs.runs.target import Target

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

PATH = click.Path(path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


def _together(*options: Decorator) -> Decorator:
    def add(function: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(options):
            function = option(function)
        return function

    return add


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
# Hand these to `target`.
study_and_run = _together(
    click.option(
        "--study",
        envvar="STUDY",
        metavar="NAME_OR_FILE",
        help="A study file, or a built-in one such as full.  [default: the run's own, else local]",
    ),
    click.option(
        "--run", envvar="RUN", type=FOLDER, help="The run folder.  [default: results/<study name>]"
    ),
)
# Hand these two to `job`.
part_of_run = _together(
    study_and_run,
    click.option("--queries", envvar="QUERIES", metavar="ID,ID", help="Only these queries."),
    click.option(
        "--passes", envvar="PASSES", type=click.IntRange(min=1), help="Only the first passes."
    ),
    click.option("--shard", envvar="SHARD", metavar="I/N", help="Query k if k mod N is I."),
)
paid_stage = _together(
    wait_option,
    yes_option,
    click.option(
        "--retry-failed", is_flag=True, help="Try again what ended with no answer or no verdict."
    ),
    click.option(
        "--accept-model-change", is_flag=True, help="Go on although a model changed under its id."
    ),
)
unknown_batch = _together(
    click.option(
        "--batch-id", metavar="ID", help="A batch of unknown outcome arrived, with this id."
    ),
    click.option(
        "--resubmit", is_flag=True, help="A batch of unknown outcome is to be sent again."
    ),
)


def is_typed(option: str) -> bool:
    """On the command line, and not set by the environment or `.env`."""
    return click.get_current_context().get_parameter_source(option) is ParameterSource.COMMANDLINE


def target(study: str | None, run: Path | None) -> "Target":
    from cqs.runs.target import find_target

    # A run named on the command line outranks a STUDY that only the environment sets.
    if is_typed("run") and not is_typed("study") and run and (run / "manifest.json").is_file():
        study = None
    return find_target(study, run)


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
