"""`cqs battery`: make a battery of questions with computed answers."""

from collections import Counter
from pathlib import Path

import click

from cqs.cli.base import Command


@click.group("battery")
def command() -> None:
    """Make a battery of questions with computed answers."""


@command.command("generate", cls=Command)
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
def generate(census: str, size: int, seed: int, out: Path) -> None:
    """Write questions, and their answer keys, from real ACS figures."""
    from cqs.census.battery.generator import generate_battery

    counts = Counter(query["template"] for query in generate_battery(census, size, seed, out))
    click.echo(f"Wrote {size:,} questions to {out}:")
    for template, count in sorted(counts.items()):
        click.echo(f"{count:7,}  {template}")
