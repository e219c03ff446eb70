import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"
USER_SETTINGS = ("ANTHROPIC_", "OPENAI_", "GOOGLE_", "GEMINI_", "CENSUS_", "CQS_")
MAKE_SETTINGS = ("STUDY", "RUN", "VENDOR", "QUERIES", "PASSES", "SHARD", "REUSE", "MAKEFLAGS")


@pytest.fixture(scope="session", autouse=True)
def no_user_settings(tmp_path_factory):
    """No test sees a developer's keys, addresses or cache."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(USER_SETTINGS) or name in MAKE_SETTINGS:
                patch.delenv(name)
        patch.setenv("CQS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def shared():
    """Real Census and judging data, kept beside the checkout and never in it."""
    if not SHARED.is_dir():
        pytest.skip("the reference data in ../shared is absent")
    return SHARED


@pytest.fixture
def lab(tmp_path, monkeypatch):
    """A small study against loopback vendors, with no real waiting between retries."""
    from tests.support.lab import Lab, play
    from tests.support.vendors import Vendors

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cqs.providers.calls.caller.FIRST_BACKOFF_S", 0.001)
    with Vendors(play) as vendors:
        yield Lab(tmp_path, vendors)
