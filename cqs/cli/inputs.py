"""The commands that prepare a study: its files, its pack and its corpus."""

import shlex
from pathlib import Path

import click

from cqs.cli import options
from cqs.cli.base import main
from cqs.errors import CheckFailed


@main.command("init")
@click.argument("folder", default=".", type=options.FOLDER)
@click.option("--server", metavar="COMMAND_OR_URL", help="Write a study of this MCP server.")
@click.option("--guidance-tool", metavar="NAME", help="Of --server.  [default: by its name]")
@click.option("--env", metavar="NAME", multiple=True, help="A variable that --server needs.")
@click.option("--example", is_flag=True, help="Write a whole small study, of river gauges.")
def init(
    folder: Path, server: str | None, guidance_tool: str | None, env: tuple[str, ...], example: bool
) -> None:
    """Start your own study in FOLDER: a study file, a battery and .env.example."""
    from cqs.pack.build import build_pack
    from cqs.study.starter import writer

    if (server and example) or ((guidance_tool or env) and not server):
        raise click.UsageError("--guidance-tool and --env go with --server, and --example alone.")
    if server:
        from cqs.pipeline.own_server import files_for

        files = files_for(server, folder, guidance_tool, env)
    else:
        files = writer.example_files() if example else writer.starter_files()
    for path, is_new in writer.write_starter(folder, files).items():
        click.echo(f"Wrote {path}" if is_new else f"Kept {path}, which was already there")
    if example and not (folder / "pack.db").exists():
        click.echo(build_pack(folder / "pack"))
    click.echo(f"Next: cqs all --study {shlex.quote(str(folder / writer.STUDY_FILE))}")


@main.group("pack")
def pack() -> None:
    """Build or check a pack of expert guidance, or see what reaches its items."""


@pack.command("build")
@click.argument("source", type=options.PATH)
@click.option(
    "--out",
    type=options.FILE,
    help="The file to write.  [default: SOURCE's name with .db, beside it]",
)
def build(source: Path, out: Path | None) -> None:
    """Compile SOURCE, a folder with a manifest and lists of items in YAML or JSON."""
    from cqs.pack.build import build_pack

    click.echo(build_pack(source, out))


@pack.command("check")
@click.argument("path", metavar="SOURCE_OR_DB", type=options.PATH)
@click.option(
    "--study",
    metavar="NAME_OR_FILE",
    help="List the wording that the pack shares with this study's queries and rubric.  "
    "[default: full, for the shipped pack]",
)
def check(path: Path, study: str | None) -> None:
    """Find duplicate ids, dangling edges, missing provenance and unreachable items.

    Overlap with a study is listed to be read, and does not fail the check. Drift between
    a pack and its placebo is listed for both, and fails the check of the placebo.
    """
    from cqs.conditions.pack_notes import pack_notes
    from cqs.pack.check import check_pack
    from cqs.pack.drift import drift_report

    contents, problems = check_pack(path)
    drift_notes, drift = drift_report(path, contents)
    problems += drift
    for note in [*pack_notes(contents, study), *drift_notes]:
        click.echo(note)
    for problem in problems:
        click.echo(problem)
    if problems:
        raise CheckFailed(f"{path} has problems ({len(problems)}). Fix them and check it again.")
    click.echo(f"{path}: {contents.size}, no problems.")


@pack.command("reach")
@click.argument("edited", metavar="[SOURCE_OR_DB]", required=False, type=options.PATH)
@click.option("--run", envvar="RUN", required=True, type=options.FOLDER, help="The run folder.")
@click.option("--condition", help="Only this one.  [default: all that are served the study's pack]")
@options.json_option
def reach(edited: Path | None, run: Path, condition: str | None, as_json: bool) -> None:
    """Show which items each query's recorded calls deliver, and which items nothing reaches.

    With an edited pack, the calls are played again against it. It needs no key and costs nothing.
    """
    from cqs.pipeline import reach as reaching
    from cqs.runs.folder import RunFolder

    found = reaching.reach(RunFolder(run), edited, condition)
    click.echo(found.model_dump_json(indent=2) if as_json else found)


@main.command("corpus")
@click.option(
    "--study",
    envvar="STUDY",
    default="full",
    show_default=True,
    metavar="NAME_OR_FILE",
    help="A built-in study, or a study file.",
)
def corpus(study: str) -> None:
    """Download the publications that RAG searches, and list them."""
    from tabulate import tabulate

    from cqs.conditions.rag import corpus_folder
    from cqs.conditions.rag.corpus import corpus_files, corpus_hash
    from cqs.files.hashing import hash_file
    from cqs.study.loader import load_study

    folder = corpus_folder(load_study(study), announce=lambda line: click.echo(line, err=True))
    content_hash = corpus_hash(folder)
    rows = [
        (name, f"{path.stat().st_size:,}", hash_file(path))
        for name, path in corpus_files(folder).items()
    ]
    headers, alignment = ("Document", "Bytes", "SHA-256"), ("left", "right", "left")
    click.echo(tabulate(rows, headers, colalign=alignment, disable_numparse=True))
    click.echo(f"\nFolder: {folder}\nCorpus hash: {content_hash}")
