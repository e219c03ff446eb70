"""The shipped battery's fact sheets."""

import csv
import re

import pytest

from cqs.census.server.arguments import DataArguments
from cqs.census.source import VARIABLE_CODE, margin_of
from cqs.pack import open_pack
from cqs.shipped import locate
from cqs.study.battery import read_battery

NO_FIGURE_APPLIES = {"AMB-001", "AMB-002", "AMB-003"}


@pytest.fixture(scope="module")
def queries():
    return read_battery(locate("cqs:battery/queries.yaml"))


@pytest.fixture(scope="module")
def requests(queries):
    lookups = [lookup for query in queries for lookup in getattr(query, "lookups", [])]
    return [DataArguments.parse(lookup).request() for lookup in lookups]


def runs_of_8(text):
    words = re.findall(r"\w+", text.lower())
    return {tuple(words[i : i + 8]) for i in range(len(words) - 7)}


def test_every_query_has_facts_and_lookups_where_a_figure_applies(queries):
    assert all(query.facts for query in queries)
    assert {q.id for q in queries if not getattr(q, "lookups", [])} == NO_FIGURE_APPLIES


def test_the_server_accepts_every_lookup_and_each_is_small_and_has_its_margins(requests):
    assert requests
    for request in requests:
        assert all(map(VARIABLE_CODE.fullmatch, request.variables))
        assert set(map(margin_of, request.variables)) <= set(request.variables)
        assert "*" not in request.geography.codes or request.geography.prefix == "48301"


def test_no_sheet_echoes_the_pack_which_would_favour_the_answers_that_quote_it(queries):
    in_pack = set().union(*map(runs_of_8, open_pack(locate("cqs:packs/acs.db")).texts.values()))
    for query in queries:
        assert not runs_of_8(query.facts) & in_pack, query.id


def test_every_area_is_in_the_bureaus_lists(requests, shared):
    def rows(name, delimiter=","):
        text = (shared / "census" / name).read_text(encoding="utf-8-sig")
        return list(csv.reader(text.splitlines(), delimiter=delimiter))

    known = {row[1] + row[2] for row in rows("geography/national_place2020.txt", "|")}
    known |= {row[1] + row[2] for row in rows("geography/national_county.txt")}
    for folder in ("states", "counties", "illinois-tracts"):
        table = rows(f"downloads/{folder}/ACSDT5Y2024.B19013-Data.csv")
        known |= {row[0].partition("US")[2] for row in table}
    assert {r.geography.prefix for r in requests if r.geography.level != "us"} <= known
