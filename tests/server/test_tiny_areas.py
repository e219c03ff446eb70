"""A tiny population brings the small-area items, however narrow the margin."""

import pytest

from cqs.census.problems import Unavailable
from cqs.census.sample import Sample
from cqs.census.server.tools import Tools
from cqs.census.sources import open_source
from cqs.pack import open_pack
from cqs.shipped import locate

INCOME = ["B19013_001E", "B19013_001M"]


def get_data(source, **arguments):
    tools = Tools(source, open_pack(locate("cqs:packs/acs.db")))
    return tools.call("get_census_data", {"variables": INCOME} | arguments)


@pytest.mark.parametrize(
    ("arguments", "is_tiny"),
    [
        ({"county": "48301"}, True),  # Loving County: 33 residents, and a CV of 0.7%
        ({"county": "48261"}, True),  # Kenedy County: 145, and 7.2%
        ({"county": "41069"}, False),  # Wheeler County: 1,485
        ({"place": "4101700", "variables": ["DP03_0062E"]}, True),  # Alpine, with no B01003
        ({"place": "4105800", "variables": ["DP03_0062E"]}, False),  # Bend
        ({"tract": "17031540101"}, False),  # the shipped tracts have no population
    ],
)
def test_the_population_decides(arguments, is_tiny):
    reply = get_data(open_source("shipped"), **arguments)
    ids = {item["context_id"] for item in reply["pragmatics"]["guidance"]}
    assert ({"ACS-SML-001", "ACS-SML-002"} <= ids) == is_tiny
    assert not {"B01003_001E", "DP03_0095E"} & set(reply["data"][0])


def test_an_outage_is_not_taken_for_a_large_population():
    class Failing(Sample):
        def columns(self, request):
            if "B01003_001E" in request.variables:
                raise Unavailable("The API is down.")
            return super().columns(request)

    assert get_data(Failing(), county="48301")["unavailable"]
