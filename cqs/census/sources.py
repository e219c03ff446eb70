"""From a study's `census:` setting to its source. Each is imported only when it is used."""

import os
from pathlib import Path
from typing import Any

from cqs.census.source import DEFAULT_PRODUCT, DEFAULT_YEAR, Source
from cqs.errors import InputError
from cqs.study.design import LIVE, SAMPLE

KEY_SIGNUP = "https://api.census.gov/data/key_signup.html"


def open_source(census: str) -> Source:
    if census == LIVE:
        from cqs.census.live import LiveApi

        return LiveApi(_key(), os.environ.get("CENSUS_BASE_URL"))
    if census == SAMPLE:
        from cqs.census.sample import Sample

        return Sample()
    from cqs.census.store import open_store

    return open_store(Path(census))


def check_source(census: str) -> None:
    """Raise InputError unless the source is usable. Imports downloads; makes no network call."""
    if census == LIVE and not _key():
        raise InputError(
            f"Live Census data needs a key. Get one free at {KEY_SIGNUP} and set CENSUS_API_KEY "
            "in .env, or set `census:` to sample or to a folder of data.census.gov downloads."
        )
    open_source(census)


def preflight_arguments(census: str) -> dict[str, Any]:
    """Arguments of get_census_data that this source must be able to answer."""
    if census in (LIVE, SAMPLE):
        variables, area = ["B01003_001E"], {"state": "06"}
        return {"variables": variables, **area, "year": DEFAULT_YEAR, "product": DEFAULT_PRODUCT}
    from cqs.census.store import open_store

    request = open_store(Path(census)).example()
    area = {part: code for part, code in request.geography.parts.items() if part != "us"}
    return {"variables": list(request.variables), **area, **request.release._asdict()}


def source_hash(census: str) -> str | None:
    """A hash of the figures, wherever they are kept. None for the live API."""
    if census == LIVE:
        return None
    if census == SAMPLE:
        from cqs.census.sample import sample_hash

        return sample_hash()
    from cqs.census.downloads import folder_hash

    return folder_hash(Path(census))


def _key() -> str:
    return os.environ.get("CENSUS_API_KEY", "").strip()
