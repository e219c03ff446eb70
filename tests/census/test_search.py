import json

import pytest

from cqs.census.live import read_catalogue
from cqs.census.sample import Sample
from cqs.census.search import VariableSearch, varied
from cqs.census.source import Release, Variable

LATEST = Release("acs5", 2024)


def top_five(catalogue, query):
    return varied(VariableSearch(catalogue).search(query), limit=5, per_table=3)


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("median household income", "B19013_001E"),
        ("Median household income in Cook County, Illinois", "B19013_001E"),
        ("poverty rate", "S1701_C03_001E"),
        ("uninsured rate", "S2701_C05_001E"),
        ("total population", "B01003_001E"),
        ("typical rent", "B25064_001E"),
        ("home prices", "B25077_001E"),
        ("average commute", "DP03_0025E"),
        ("college degree", "S1501_C02_015E"),
        ("b25003", "B25003_001E"),
        ("B25003_002M", "B25003_002E"),
    ],
)
def test_everyday_words_find_the_usual_variable_first(query, best):
    assert top_five(Sample().catalogue(LATEST), query)[0] == best


@pytest.mark.parametrize("query", ["median shoe size", "", "the of", "(*[", "B99999"])
def test_no_match_is_better_than_a_wrong_one(query):
    assert top_five(Sample().catalogue(LATEST), query) == []


def test_specialised_tables_do_not_bury_the_usual_one():
    catalogue = dict(Sample().catalogue(LATEST))
    label, title = catalogue["B19013_001E"]
    for table, narrowed in [("B19013A", "White Alone Householder"), ("B19019", "by Size")]:
        for line in range(1, 20):
            catalogue[f"{table}_{line:03}E"] = Variable(label, f"{title} {narrowed}")
    found = top_five(catalogue, "median household income")
    assert found[0] == "B19013_001E"
    assert {code.split("_")[0] for code in found} == {"B19013", "B19013A", "B19019"}


@pytest.mark.parametrize(
    ("release", "query", "expected"),
    [
        (LATEST, "median household income", {"B19013_001E", "S1901_C01_012E", "DP03_0062E"}),
        (LATEST, "poverty rate", {"B17001_002E", "DP03_0128PE"}),
        (LATEST, "health insurance", {"DP03_0096PE", "DP03_0099PE"}),
        (LATEST, "population", {"B01003_001E"}),
        (LATEST, "bachelor's degree", {"B15003_022E"}),
        (LATEST, "percent of adults with a college degree", {"B15003_022E"}),
        (LATEST, "high school diploma", {"B15003_017E"}),
        (LATEST, "advanced degree", {"B15003_023E", "B15003_025E"}),
        (LATEST, "unemployment rate", {"DP03_0009PE", "B23025_005E"}),
        (LATEST, "homeownership", {"B25003_002E"}),
        (Release("acs5", 2023), "poverty rate", {"S1701_C03_001E"}),
    ],
)
def test_the_real_downloads(downloads, release, query, expected):
    assert expected <= set(top_five(downloads.catalogue(release), query))


@pytest.fixture(scope="module")
def profiles(shared):
    listed = json.loads((shared / "census/api/acs5-2019-profile-variables.json").read_text())
    return VariableSearch(read_catalogue(listed))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("median household income", "DP03_0062E"),
        ("poverty rate", "DP03_0128PE"),
        ("child poverty rate", "DP03_0129PE"),
        ("health insurance", "DP03_0096PE"),
        ("uninsured", "DP03_0099PE"),
        ("median home value", "DP04_0089E"),
        ("median rent", "DP04_0134E"),
        ("median age", "DP05_0018E"),
        ("veterans", "DP02_0070E"),
        ("households", "DP02_0001E"),
    ],
)
def test_the_real_profile_catalogue(profiles, query, expected):
    assert expected in varied(profiles.search(query), limit=5, per_table=3)


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("college degree", "DP02_0068E"),
        ("College-educated", "DP02_0068E"),
        ("four-year degree", "DP02_0068E"),
        ("two-year degree", "DP02_0064E"),
        ("high school diploma", "DP02_0067E"),
        ("some college, no degree", "DP02_0063E"),
        ("no high school diploma", "DP02_0061E"),
    ],
)
def test_having_a_degree_is_told_from_lacking_one(profiles, query, best):
    assert best in profiles.search(query)[:2]
