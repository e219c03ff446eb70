"""Rebuild the figures of `census: shipped` from a folder of data.census.gov downloads."""

from pathlib import Path

import click

from cqs.census.archive import packed
from cqs.census.sources import SHIPPED_ARCHIVE
from cqs.census.store import merge_downloads
from cqs.errors import InputError

TABLES = ("B01003", "B17001", "B19013", "DP03")
CREDIT = """\
Source: U.S. Census Bureau, American Community Survey, as published on data.census.gov.
The figures are a work of the U.S. Government, in the public domain. Only their layout is changed.
The Census Bureau does not endorse cqs.
"""


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=SHIPPED_ARCHIVE)
def main(folder: Path, out: Path) -> None:
    try:
        contents = {"CREDIT.txt": CREDIT} | merge_downloads(folder, TABLES)
    except InputError as error:
        raise click.ClickException(str(error)) from None
    if lacking := [t for t in TABLES if not any(Path(name).stem == t for name in contents)]:
        raise click.ClickException(f"{folder} lacks {', '.join(lacking)}. Add their downloads.")
    out.write_bytes(packed(contents))
    click.echo(f"Wrote {out}: {out.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
