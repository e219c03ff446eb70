"""`cqs serve`, `cqs import` and `cqs battery`, which stand outside the core."""

from collections import Counter
from pathlib import Path

import click

from cqs.cli import options
from cqs.cli.base import main


@main.command("serve")
@click.option(
    "--census",
    default="live",
    show_default=True,
    metavar="live|shipped|sample|FOLDER",
    help="The Census API, a few real tables, made-up figures, or data.census.gov downloads.",
)
@click.option("--pack", metavar="FILE", help="The guidance.  [default: the shipped ACS pack]")
@click.option(
    "--transport",
    type=click.Choice(["stdio", "streamable-http"]),
    default="stdio",
    show_default=True,
)
@click.option("--host", default="127.0.0.1", show_default=True, help="For streamable-http.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="For streamable-http; 0 picks a free one.",
)
def serve(census: str, pack: str | None, transport: str, host: str, port: int) -> None:
    """Serve Census data and guidance to any MCP client."""
    from cqs.census.server.app import build_server, listen, serve_http, serve_stdio
    from cqs.shipped import locate

    server = build_server(census, locate(pack or "cqs:packs/acs.db"))
    if transport == "stdio":
        serve_stdio(server)
        return
    with listen(host, port) as listener:
        shown = f"[{host}]" if ":" in host else host
        click.echo(f"Serving on http://{shown}:{listener.getsockname()[1]}/mcp", err=True)
        serve_http(server, host, listener)


@main.command("import")
@click.argument("files", nargs=-1, required=True, type=options.PATH)
@click.option(
    "--run",
    envvar="RUN",
    required=True,
    type=options.FOLDER,
    help="The run folder to make. It must be new or empty.",
)
@click.option(
    "--battery",
    type=options.PATH,
    help="The original queries.yaml, which V2 records need for their text and categories.",
)
def import_(files: tuple[Path, ...], run: Path, battery: Path | None) -> None:
    """Make a run folder from the original study's response and judge files."""
    from cqs.census.original.importer import import_original
    from cqs.runs.folder import RunFolder
    from cqs.runs.tasks import planned_judgments

    manifest, responses, verdicts = import_original(list(files), RunFolder(run), battery)
    planned = sum(planned_judgments(manifest).values())
    click.echo(
        f"Imported {manifest.study.name} into {run}: {responses:,} of "
        f"{manifest.planned_responses:,} answers, {len(verdicts.judgments):,} of {planned:,} "
        f"judgments.\nNot scored: {len(verdicts.failures):,} unreadable judge records, kept under "
        f"failures/, and {verdicts.superseded:,} that a later record replaced."
    )
    steps = {"sanitize-verify": responses, "analyze": verdicts.judgments}
    if commands := [f"cqs {step} --run {run}" for step, records in steps.items() if records]:
        click.echo(f"Next: {', then '.join(commands)}")


@main.group("battery")
def battery() -> None:
    """Make a battery of questions with computed answers."""


@battery.command("generate")
@click.option(
    "--census",
    default="shipped",
    metavar="DIR",
    help="A folder of data.census.gov downloads.  [default: the shipped figures]",
)
@click.option("--size", type=click.IntRange(min=1), required=True, help="How many questions.")
@click.option(
    "--seed", type=click.IntRange(min=0), required=True, help="The same seed gives the same file."
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    help="The YAML file to write.",
)
def battery_generate(census: str, size: int, seed: int, out: Path) -> None:
    """Write questions, and their answer keys, from real ACS figures."""
    from cqs.census.battery.generator import generate_battery

    counts = Counter(query["template"] for query in generate_battery(census, size, seed, out))
    click.echo(f"Wrote {size:,} questions to {out}:")
    for template, count in sorted(counts.items()):
        click.echo(f"{count:7,}  {template}")
