"""Options that several commands take, and how they name a study and a run folder."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

if TYPE_CHECKING:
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
        help="full, local, v1 or a study file.  [default: the run's own, else local]",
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
