"""Made-up figures for real areas, so that everything runs with no key and no download."""

import functools
import json

from cqs.census.archive import Archive
from cqs.census.data import FOLDER
from cqs.census.geography import Geography
from cqs.census.source import NAME, DataRequest, Release, margin_of
from cqs.files.hashing import hash_json


class Sample(Archive):
    def __init__(self) -> None:
        super().__init__(FOLDER / "sample.zip", "made-up sample")


@functools.cache
def sample_hash() -> str:
    """Of the ranges that the figures were drawn from, and every area's newest figures."""
    sample = Sample()
    basis = json.loads(sample.read("basis.json"))
    codes = tuple(each for code in basis["recipes"] for each in (code, margin_of(code)))
    figures = []
    for level, geoid, *_ in basis["areas"]:
        for release in (Release("acs1", 2024), Release("acs5", 2024)):
            found = sample.columns(DataRequest(release, codes, Geography.of(level, geoid)))
            if found.pop(NAME):
                cells = [column[geoid] for column in found.values()]
                figures += list(zip(cells[::2], cells[1::2], strict=True))
            else:
                figures += basis["unpublished"][f"{release} {level} {geoid}"]
    return hash_json([basis["releases"], basis["areas"], basis["recipes"], figures])
