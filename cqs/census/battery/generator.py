"""Drawing a balanced battery from all the cases, and writing its file."""

import hashlib
import itertools
import random
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from cqs.census.battery.cases import Case, find_cases
from cqs.census.battery.tables import Tables
from cqs.census.battery.wording import write_query
from cqs.census.data import load
from cqs.census.sources import LIVE, SAMPLE, open_archive
from cqs.errors import InputError
from cqs.files.writing import write_atomically
from cqs.study.battery import MAX_QUERIES

DISTRICT_OF_COLUMBIA = "11001"  # in the tables of counties, though nobody asks about it as one

_SIGNATURE = "# Written by `cqs battery generate`. SHA-256 of the lines below: "
_CREDIT = (
    "# The keys are computed from the U.S. Census Bureau's American Community Survey.\n"
    "# The wordings are model-written.\n"
)

Query = dict[str, Any]


def generate_battery(census: str, size: int, seed: int, out: Path) -> list[Query]:
    if census in (LIVE, SAMPLE):
        raise InputError(
            f"--census {census}: keys need real figures on disk. Give a folder of "
            "data.census.gov downloads, or leave --census out for the shipped figures."
        )
    if size > MAX_QUERIES:
        raise InputError(f"--size {size}: a battery holds at most {MAX_QUERIES:,}. Lower it.")
    if out.exists() and not _is_as_written(out.read_bytes()):
        raise InputError(
            f"{out} was not written by this command, or has been edited since, and is left as "
            "it is. Give --out another name."
        )
    queries = draw_queries(cases_in(census), size, seed)
    if len(queries) < size:
        raise InputError(
            f"The figures of {census} allow {len(queries):,} balanced questions, not {size:,}. "
            "Lower --size, or add 5-year downloads of B19013, B01003 and B17001 for more counties."
        )
    listed = yaml.dump(
        {"queries": queries},
        Dumper=yaml.CSafeDumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=1000,
    )
    body = f"# Size {size}, seed {seed}.\n{_CREDIT}{listed}".encode()
    write_atomically(out, _first_line(body) + b"\n" + body)
    return queries


def cases_in(census: str) -> dict[str, list[Case]]:
    return fair_cases(find_cases(Tables(open_archive(census))))


def fair_cases(found: Iterable[Case]) -> dict[str, list[Case]]:
    """By template."""
    cases = defaultdict(list)
    for case in found:
        if case.is_fair and case.cells[0].geoid != DISTRICT_OF_COLUMBIA:
            cases[case.template].append(case)
    return cases


def draw_queries(cases: dict[str, list[Case]], size: int, seed: int) -> list[Query]:
    """By turns, one with a definite answer and one with a hedge, for as long as both last."""
    draw = random.Random(seed)
    turns: dict[bool, list[tuple[float, bool, Case]]] = {False: [], True: []}
    for name, template in load("questions")["templates"].items():
        own = cases.get(name, [])
        first_leaning = draw.randrange(2)
        for number, case in enumerate(draw.sample(own, min(size, len(own)))):
            # Every template's first turn comes before any template's second.
            turn = number / template["weight"], number % 2 == first_leaning, case
            turns[case.key.get("choice", "yes") not in ("yes", "no")].append(turn)
    sides = (sorted(side, key=lambda turn: turn[0]) for side in turns.values())
    chosen = itertools.islice(itertools.chain.from_iterable(zip(*sides, strict=False)), size)
    return [
        {"id": f"ACC-{number:0{len(str(size))}}", **write_query(case, leans_yes, draw)}
        for number, (_, leans_yes, case) in enumerate(chosen, start=1)
    ]


def _first_line(body: bytes) -> bytes:
    return f"{_SIGNATURE}{hashlib.sha256(body).hexdigest()}".encode()


def _is_as_written(content: bytes) -> bool:
    first_line, _, body = content.partition(b"\n")
    return first_line == _first_line(body)
