"""From a study's `census:` setting to its source."""

import os
from pathlib import Path
from typing import Any

from cqs.census import sample
from cqs.census.archive import Archive
from cqs.census.data import FOLDER
from cqs.census.downloads import folder_hash
from cqs.census.problems import CensusProblem
from cqs.census.source import DEFAULT_PRODUCT, DEFAULT_YEAR, PRODUCTS, Source
from cqs.census.store import open_store
from cqs.errors import InputError

LIVE, SHIPPED, SAMPLE = "live", "shipped", "sample"
SHIPPED_ARCHIVE = FOLDER / "shipped.zip"
KEY_SIGNUP = "https://api.census.gov/data/key_signup.html"


def open_source(census: str) -> Source:
    if census == LIVE:
        from cqs.census.live import LiveApi  # its HTTP client is slow to import

        return LiveApi(_key(), os.environ.get("CENSUS_BASE_URL"))
    return open_archive(census)


def open_archive(census: str) -> Archive:
    if census == SHIPPED:
        return Archive(SHIPPED_ARCHIVE, "U.S. Census Bureau tables shipped with cqs")
    return sample.Sample() if census == SAMPLE else open_store(Path(census))


def check_source(census: str) -> None:
    """Raise InputError unless the source is usable. Imports downloads; makes no network call."""
    if census == LIVE and not _key():
        raise InputError(
            f"Live Census data needs a key. Get one free at {KEY_SIGNUP} and set CENSUS_API_KEY "
            "in .env, or set `census:` to shipped or to a folder of data.census.gov downloads."
        )
    open_source(census)


def latest_releases(census: str) -> str | None:
    """The newest release of each product that the source can fetch, as a phrase for the judges."""
    check_source(census)
    source = open_source(census)
    try:
        newest = [release for product in PRODUCTS if (release := source.newest(product))]
    except CensusProblem as problem:
        raise InputError(
            f"Cannot find the latest ACS releases. {problem} Check the network, CENSUS_API_KEY "
            "and CENSUS_BASE_URL, and run the command again."
        ) from None
    return (
        " and ".join(f"the {r.period} ACS {PRODUCTS[r.product]} estimates" for r in newest) or None
    )


def preflight_arguments(census: str) -> dict[str, Any]:
    """Arguments of get_census_data that this source must be able to answer."""
    if census in (LIVE, SHIPPED, SAMPLE):
        # The shipped figures have no state's population.
        variables, area = ["B19013_001E" if census == SHIPPED else "B01003_001E"], {"state": "06"}
        return {"variables": variables, **area, "year": DEFAULT_YEAR, "product": DEFAULT_PRODUCT}
    request = open_store(Path(census)).example()
    area = {part: code for part, code in request.geography.parts.items() if part != "us"}
    return {"variables": list(request.variables), **area, **request.release._asdict()}


def source_hash(census: str) -> str | None:
    """A hash of the figures, wherever they are kept. None for the live API."""
    if census == LIVE:
        return None
    if census == SHIPPED:
        return open_archive(census).content_hash()
    return sample.sample_hash() if census == SAMPLE else folder_hash(Path(census))


def _key() -> str:
    return os.environ.get("CENSUS_API_KEY", "").strip()
