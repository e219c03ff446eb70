"""The figures, lists and wordings that ship with the Census server."""

import csv
from functools import cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent
# The states and state equivalents that the ACS covers, by FIPS code: postal code and name.
STATES = {
    row["fips"]: (row["postal"], row["name"])
    for row in csv.DictReader((FOLDER / "states.csv").read_text("utf-8").splitlines())
}


@cache
def load(name: str) -> Any:
    return yaml.load((FOLDER / f"{name}.yaml").read_text("utf-8"), yaml.CSafeLoader)
