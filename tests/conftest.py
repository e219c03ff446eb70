import functools
import gc
import os
import ssl
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")

# Beside another worker, PyTorch's threads spend most of their time waiting for each other.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# The SDKs and PyTorch leave many lasting objects, which each full collection walks.
gc.set_threshold(10_000)

SHARED = Path(__file__).resolve().parents[2] / "shared"
USER_SETTINGS = ("ANTHROPIC_", "OPENAI_", "GOOGLE_", "GEMINI_", "CENSUS_", "CQS_")
CLOUD_SETTINGS = (
    "AWS_",
    "AZURE_",
    "BOTO_",
    "CLOUDSDK_",
    "CLOUD_ML_",
    "GCE_",
    "GCLOUD_",
    "IDENTITY_",
    "MSI_",
)
MAKE_SETTINGS = ("STUDY", "RUN", "VENDOR", "QUERIES", "PASSES", "SHARD", "REUSE", "MAKEFLAGS")


@pytest.fixture(scope="session", autouse=True)
def no_user_settings(tmp_path_factory):
    """No test sees a developer's keys, addresses or cache, or asks a metadata server."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(USER_SETTINGS + CLOUD_SETTINGS) or name in MAKE_SETTINGS:
                patch.delenv(name)
        patch.setenv("CQS_CACHE", str(tmp_path_factory.mktemp("cache")))
        empty = tmp_path_factory.mktemp("no_credentials")
        for name in (
            "AWS_CONFIG_FILE",
            "AWS_SHARED_CREDENTIALS_FILE",
            "BOTO_CONFIG",
            "CLOUDSDK_CONFIG",
        ):
            patch.setenv(name, str(empty / name))
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        patch.setenv("NO_GCE_CHECK", "true")
        patch.setenv("AZURE_TOKEN_CREDENTIALS", "EnvironmentCredential")
        yield


@pytest.fixture(scope="session")
def shared():
    """Real Census and judging data, kept beside the checkout and never in it."""
    if not SHARED.is_dir():
        pytest.skip("the reference data in ../shared is absent")
    return SHARED


@pytest.fixture(scope="session", autouse=True)
def no_needless_waits():
    """No test loses power, and the machine's certificates need reading only once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda descriptor: None)
        patch.setattr(ssl, "create_default_context", functools.cache(ssl.create_default_context))
        yield


@pytest.fixture
def lab(tmp_path, monkeypatch, request):
    """A small study against loopback vendors, without the slow parts that have their own tests.

    A test that is marked `unabridged` gets the server's process, the embedding model and figures.
    """
    from tests.support.lab import Lab, abridge, play
    from tests.support.vendors import Vendors

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cqs.providers.calls.caller.FIRST_BACKOFF_S", 0.001)
    if not request.node.get_closest_marker("unabridged"):
        abridge(monkeypatch)
    with Vendors(play) as vendors:
        yield Lab(tmp_path, vendors)
