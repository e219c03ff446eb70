"""A release may change the built-in studies, the pack and the tools under a run in progress."""

import shutil

import pytest
import yaml

from cqs import load_study, shipped
from cqs.files.hashing import hash_json
from cqs.generate.connection import Connection
from cqs.pack import open_pack
from cqs.pack.build import build_pack
from cqs.pack.editions import kept_pack
from cqs.runs.folder import RunFolder
from cqs.study.loader import EDITION
from tests.support.lab import only

# Never change a line: put the old values in builtin/editions/.
STUDIES = {
    (1, "full"): "91c2ccfa952c322d",
    (1, "local"): "5f4a8fe1f1d34d5e",
    (1, "v1"): "94b671c9115a0b65",
}
SHIPPED_PACK = "cqs:packs/acs.db"
NEW_WORDS = "Later advice on margins."


@pytest.mark.parametrize(("edition", "name"), STUDIES)
def test_each_edition_of_a_built_in_study_is_as_it_was_released(edition, name):
    study = load_study(name, edition).model_dump(mode="json", exclude_none=True)
    assert (study.pop("repeats"), study.pop("panel")) == (1, "all")  # later keys
    del study["experts"]
    assert hash_json(study).startswith(STUDIES[edition, name])


def test_the_shipped_pack_is_kept_under_its_hash():
    content_hash = open_pack(shipped.locate(SHIPPED_PACK)).content_hash
    assert open_pack(shipped.locate(kept_pack(content_hash))).content_hash == content_hash


def test_a_new_run_has_reasoning_judges_who_are_told_the_releases_in_the_data(lab, monkeypatch):
    monkeypatch.setattr("cqs.census.sources.latest_releases", lambda census: "those of 2031")
    lab.ready_to_judge()
    lab.cqs("judge", "--passes", 1)
    monkeypatch.setattr("cqs.census.sources.latest_releases", lambda census: "those of 2032")
    lab.study(queries=["NORM-001", "NORM-002", "SML-001"])
    lab.ready_to_judge()
    lab.cqs("judge")
    assert lab.run.manifest().edition == EDITION
    assert {call.effort.lower() for call in lab.vendors.calls} == {"medium"}
    (system,) = {call.system for call in lab.vendors.calls}
    assert "The latest releases are those of 2031." in system
    assert '"answer_a", "answer_b"' in system


def test_an_effort_is_not_inherited_by_another_vendor(lab):
    lab.study(judges=only("openai", vendor="openai-compatible", base_url="http://localhost/v1"))
    assert load_study(lab.study_file).judges["openai"].effort is None


@pytest.fixture
def half_done(lab, monkeypatch):
    """A run in progress, in a copy of the shipped files whose pack has since been edited."""
    top = lab.folder / "top"
    for name in ("packs", "battery"):
        shutil.copytree(shipped.TOP / name, top / name)
    shutil.copy(shipped.TOP / "requirements.lock", top)
    monkeypatch.setattr(shipped, "TOP", top)
    lab.cqs("generate", "--queries", "NORM-001")
    source = top / "packs/acs/uncertainty.yaml"
    items = yaml.safe_load(source.read_text())
    items[0]["context_text"] += f" {NEW_WORDS}"
    source.write_text(yaml.safe_dump(items))
    build_pack(source.parent, None)
    return lab


def saw_new_words(run):
    return any(NEW_WORDS in call.model_saw for r in run.responses() for call in r.tool_calls)


@pytest.mark.parametrize("named", [(), ("--study", "study.yaml")], ids=["own study", "extends"])
def test_a_run_keeps_its_pack_when_a_release_ships_another(half_done, named):
    pack = shipped.locate(SHIPPED_PACK)
    shutil.copy(pack, shipped.locate(kept_pack(open_pack(pack).content_hash)))
    half_done.cqs("sanitize-verify", "--queries", "NORM-001")
    half_done.cqs("audit")
    output = half_done.bare("generate", "--run", half_done.run.path, *named)
    assert "began under an earlier release" in output
    assert (len(half_done.run.responses()), saw_new_words(half_done.run)) == (4, False)
    half_done.run = RunFolder(half_done.folder / "new")
    assert "earlier release" not in half_done.cqs("generate")
    assert saw_new_words(half_done.run)


def test_the_users_own_edit_of_the_shipped_pack_is_refused(half_done):
    assert "pack changed" in half_done.cqs("generate", status=2)


def test_a_run_keeps_the_tool_definitions_that_it_began_with(lab, monkeypatch):
    lab.cqs("generate", "--queries", "NORM-001")
    list_tools = Connection.list_tools

    async def reworded(connection):
        tools = await list_tools(connection)
        return [tool.model_copy(update={"description": NEW_WORDS}) for tool in tools]

    monkeypatch.setattr(Connection, "list_tools", reworded)
    lab.ready_to_judge()
    assert NEW_WORDS not in lab.run.file("responses").read_text()


@pytest.mark.parametrize(
    ("parent", "own", "kept"),
    [
        ({"base_url": "http://localhost/a"}, {"host": "bedrock", "region": "us-east-1"}, "bedrock"),
        ({"host": "azure", "base_url": "https://localhost/a"}, {"vendor": "google"}, None),
    ],
)
def test_an_address_is_not_inherited_by_another_host(tmp_path, parent, own, kept):
    (tmp_path / "a.yaml").write_text(yaml.safe_dump({"extends": "full", "subject": parent}))
    (tmp_path / "b.yaml").write_text(yaml.safe_dump({"extends": "a.yaml", "subject": own}))
    subject = load_study(tmp_path / "b.yaml").subject
    assert (subject.host, subject.base_url) == (kept, None)
