from pathlib import Path

import click

from cqs.cli.base import Command


@click.group("pack")
def command() -> None:
    """Build or check a pack of expert guidance."""


@command.command("build", cls=Command)
@click.argument("source", type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write.  [default: SOURCE's name with .db, beside it]",
)
def build(source: Path, out: Path | None) -> None:
    """Compile SOURCE, a folder with a manifest and lists of items in YAML or JSON."""
    from cqs.pack.build import build_pack

    built = build_pack(source, out)
    outcome = f"Wrote {built.path}" if built.changed else f"{built.path} is up to date"
    click.echo(f"{outcome}: {built.contents.size}, content hash {built.content_hash}.")


@command.command("check", cls=Command)
@click.argument("path", metavar="SOURCE_OR_DB", type=click.Path(path_type=Path))
def check(path: Path) -> None:
    """Find duplicate ids, dangling edges, missing provenance and unreachable items."""
    from cqs.errors import CheckFailed
    from cqs.pack.check import check_pack

    contents, problems = check_pack(path)
    for problem in problems:
        click.echo(problem)
    if problems:
        raise CheckFailed(f"{path} has problems ({len(problems)}). Fix them and check it again.")
    click.echo(f"{path}: {contents.size}, no problems.")
