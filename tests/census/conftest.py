import pytest

from cqs.census.lookup import look_up
from cqs.census.server.arguments import DataArguments
from cqs.census.sources import open_source


@pytest.fixture(scope="session")
def downloads(shared):
    return open_source(str(shared / "census/downloads"))


@pytest.fixture(scope="session")
def rows():
    """Ask a source as get_census_data would, and get a dict per area."""

    def ask(source, *variables, **arguments):
        request = DataArguments.parse({"variables": list(variables), **arguments}).request()
        columns = look_up(source, request).columns
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    return ask
