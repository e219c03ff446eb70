"""Rebuild the figures of `census: shipped` from a folder of data.census.gov downloads."""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

import click

from cqs.census.geography import ALL, PARTS, Geography
from cqs.census.shipped import ARCHIVE, CATALOGUE, GEOID, member
from cqs.census.source import NAME, DataRequest, table_of
from cqs.census.store import Store, open_store
from cqs.errors import InputError

TABLES = ("B01003", "B17001", "B19013", "DP03")
CREDIT = """\
Source: U.S. Census Bureau, American Community Survey, as published on data.census.gov.
The figures are a work of the U.S. Government, in the public domain. Only their layout is changed.
The Census Bureau does not endorse cqs.
"""


def members(store: Store) -> Iterator[tuple[str, str]]:
    yield "CREDIT.txt", CREDIT
    catalogue = []
    for release in store.releases:
        variables = {c: v for c, v in store.catalogue(release).items() if table_of(c) in TABLES}
        if variables:
            catalogue.append((*release, variables))
        for table in TABLES:
            codes = tuple(sorted(code for code in variables if table_of(code) == table))
            for level, parts in PARTS.items():
                everywhere = Geography(level, (ALL,) * len(parts))
                if lines := table_lines(store, DataRequest(release, codes, everywhere)):
                    yield member(release, level, table), lines
    yield CATALOGUE, json.dumps(catalogue, sort_keys=True)


def table_lines(store: Store, request: DataRequest) -> str:
    """Empty if no area has figures."""
    columns = store.columns(request)
    areas = sorted({area for code in request.variables for area in columns[code]})
    lines = [[GEOID, *areas]]
    for code in (NAME, *request.variables):
        lines.append([code, *(columns[code].get(area, "") for area in areas)])
    return "".join("\t".join(line) + "\n" for line in lines) if areas else ""


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=ARCHIVE)
def main(folder: Path, out: Path) -> None:
    try:
        contents = dict(members(open_store(folder)))
    except InputError as error:
        raise click.ClickException(str(error)) from None
    if lacking := [t for t in TABLES if not any(Path(name).stem == t for name in contents)]:
        raise click.ClickException(f"{folder} lacks {', '.join(lacking)}. Add their downloads.")
    with zipfile.ZipFile(out, "w") as archive:
        for name, text in contents.items():
            # A bare ZipInfo has a fixed date, so the same downloads give the same archive.
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, compresslevel=9)
    click.echo(f"Wrote {out}: {out.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
