import pytest

from tests.support.vendors import Vendors


@pytest.fixture
def vendors(monkeypatch):
    with Vendors() as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        yield server
