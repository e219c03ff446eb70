import shutil

import pytest

from cqs.runs.folder import RunFolder
from cqs.shipped import locate
from tests.support.lab import Lab, abridge_reports, only, play
from tests.support.vendors import Vendors

BATTERY = """\
id,text,category,difficulty
Q1,How many people live in Ohio?,normal,normal
Q2,What do households earn in Loving County?,small_area,tricky
"""


@pytest.fixture(scope="package")
def finished(tmp_path_factory):
    """A whole study with a battery and a pack of its own, whose vendors are gone."""
    folder = tmp_path_factory.mktemp("author")
    (folder / "mine.csv").write_text(BATTERY)
    shutil.copy(locate("cqs:packs/acs.db"), folder / "mine.db")
    with Vendors(play) as vendors, pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        lab = Lab(folder, vendors)
        lab.study(battery="mine.csv", pack="mine.db", queries=None, judges=only("anthropic"))
        lab.cqs("all")
    shutil.copytree(folder, folder.with_name("pristine"))
    return lab


@pytest.fixture
def study(finished, monkeypatch):
    """That study as it was finished, with no key."""
    shutil.rmtree(finished.folder)
    shutil.copytree(finished.folder.with_name("pristine"), finished.folder)
    monkeypatch.chdir(finished.folder)
    abridge_reports(monkeypatch)  # for a test that analyzes it again
    finished.env, finished.run = {}, RunFolder(finished.folder / "run")
    return finished
