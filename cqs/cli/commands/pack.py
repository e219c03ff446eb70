from pathlib import Path

import click

from cqs.cli.base import Command

SHIPPED_PACK = "cqs:packs/acs.db"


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
@click.option(
    "--study",
    metavar="NAME_OR_FILE",
    help="List the wording that the pack shares with this study's queries and rubric.  "
    "[default: full, for the shipped pack]",
)
def check(path: Path, study: str | None) -> None:
    """Find duplicate ids, dangling edges, missing provenance and unreachable items.

    Overlap with a study is listed to be read, and does not fail the check.
    """
    from cqs import shipped
    from cqs.errors import CheckFailed
    from cqs.pack.check import check_pack
    from cqs.pack.database import read_database

    contents, problems = check_pack(path)
    # By its id, so that an edited copy or an earlier edition counts as the shipped pack.
    if not study and contents.pack_id == read_database(shipped.locate(SHIPPED_PACK)).pack_id:
        study = "full"
    if study:
        _echo_overlap({item.context_id: item.text for item in contents.items}, study)
    for problem in problems:
        click.echo(problem)
    if problems:
        raise CheckFailed(f"{path} has problems ({len(problems)}). Fix them and check it again.")
    click.echo(f"{path}: {contents.size}, no problems.")


def _echo_overlap(items: dict[str, str], name_or_file: str) -> None:
    from cqs.pack.overlap import describe, overlap
    from cqs.study.loader import load_queries, load_study

    study = load_study(name_or_file)
    queries = {q.id: f"{q.text}\n{q.expected_behavior}" for q in load_queries(study)}
    rubric = {d.id: "\n".join([d.name, d.question, *d.anchors]) for d in study.rubric.dimensions}
    rubric["principles"] = "\n".join(study.rubric.principles)
    found = overlap(items, queries, rubric)
    sharing = len({each.item for each in found})
    click.echo(
        f"Overlap with the queries and rubric of {study.name}: {sharing} of {len(items)} items."
    )
    for line in describe(found):
        click.echo(f"  {line}")
