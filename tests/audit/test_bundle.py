import hashlib
import json
import os
import shutil
import zipfile

import pytest

from cqs.calibration import Rating
from cqs.calibration.ratings import RATINGS, save_records
from cqs.shipped import locate
from tests.support.lab import only
from tests.support.vendors import KEYS


def bundle(study, *words, status=0):
    return study.bare("bundle", "--run", study.run.path, *words, status=status)


def packed(study):
    with zipfile.ZipFile(study.folder / "run.zip") as archive:
        return {name.removeprefix("study/"): archive.read(name) for name in archive.namelist()}


@pytest.fixture
def unpack(study, tmp_path, monkeypatch):
    def on_another_machine():
        shutil.unpack_archive(study.folder / "run.zip", tmp_path)
        monkeypatch.chdir(tmp_path / "study")
        for name in ("mine.csv", "mine.db"):
            (study.folder / name).unlink()
        return tmp_path / "study"

    return on_another_machine


def test_a_bundle_audits_cleanly_elsewhere_and_names_a_later_edit(study, unpack):
    bundle(study)
    folder = unpack()
    assert "nothing differs. 16 of 16 checks" in study.bare("audit", "--run", ".")
    (folder / "report.md").write_text("It worked.")
    (folder / "inputs/mine.csv").unlink()
    output = study.bare("audit", "--run", ".", status=1)
    assert "report.md has changed" in output
    assert "inputs/mine.csv is missing" in output


def test_the_checksums_cover_every_file_and_no_file_holds_a_path_or_a_key(study):
    for name in (".env", "notes.txt", "judgments/.draft.jsonl.tmp", "tables/.env"):
        (study.run.path / name).write_text("private")
    bundle(study)
    files = packed(study)
    listed = dict(line.split("  ")[::-1] for line in files.pop("SHA256SUMS").decode().splitlines())
    assert listed == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    assert {name.partition("/")[0] for name in files} == {
        *("README.txt", "manifest.json", "config_state.txt", "guidance.json", "inputs"),
        *("responses.jsonl", "data.jsonl", "verification.json", "judgments", "ledger"),
        *("analysis.json", "scores.csv", "report.html", "report.md", "tables", "figures"),
        *("outputs.json", "shown.jsonl"),
    }
    assert b"private" not in files.values()
    everything = b"".join(files.values())
    assert not any(text.encode() in everything for text in (str(study.folder), *KEYS.values()))


def test_the_same_run_gives_the_same_bytes_wherever_and_whenever(study):
    bundle(study)
    first = (study.folder / "run.zip").read_bytes()
    moved = study.run.path.rename(study.folder / "moved")
    for path in moved.rglob("*.json*"):
        os.utime(path, (1e9, 1e9))
        path.chmod(0o600)
    output = study.bare("bundle", "--run", moved, "--out", "run.zip")
    assert (study.folder / "run.zip").read_bytes() == first
    assert hashlib.sha256(first).hexdigest() in output


def test_an_input_edited_since_is_left_out_and_the_bundle_still_audits(study, unpack):
    shutil.rmtree(study.run.path / "inputs")  # as in format 1
    with (study.folder / "mine.csv").open("a") as file:
        file.write("Q3,And Iowa?,normal,normal\n")
    assert "mine.csv is gone or has changed" in bundle(study)
    unpack()
    assert "15 of 16 checks" in study.bare("audit", "--run", ".")


def test_a_reader_with_another_release_is_told_what_was_not_checked(study, unpack, monkeypatch):
    bundle(study)
    unpack()
    monkeypatch.setattr("cqs.census.sample.sample_hash", lambda: "of other made-up figures")
    assert "is another version" in study.bare("audit", "--run", ".")


def test_the_experts_key_is_packed_only_once_ratings_are_in(study):
    study.bare("calibrate", "export", "--run", study.run.path)
    assert "keep the bundle from the experts" in bundle(study)
    assert not any(name.startswith("calibration") for name in packed(study))

    rating = Rating(rater="r1", query_id="Q1", condition="control", scores={"D1": 2})
    save_records(study.run, RATINGS, [rating])
    study.bare("analyze", "--run", study.run.path)
    bundle(study)
    assert {name for name in packed(study) if name.startswith("calibration")} == {
        "calibration/sample.json",
        "calibration/key.jsonl",
        "calibration/ratings.jsonl",
    }


def test_a_run_that_fails_its_audit_is_not_packed(study):
    study.rewrite("judgments/anthropic.jsonl", study.read("judgments/anthropic.jsonl")[1:])
    assert "complete is true, but the records give false" in bundle(study, status=1)
    assert not (study.folder / "run.zip").exists()


def test_a_key_that_strayed_into_a_file_stops_the_bundle_unshown(study):
    study.env = {"ANTHROPIC_API_KEY": KEYS["anthropic"]}
    (study.run.path / "probe.json").write_text(KEYS["anthropic"])
    output = bundle(study, status=1)
    assert "probe.json holds the value of ANTHROPIC_API_KEY" in output
    assert KEYS["anthropic"] not in output
    assert not (study.folder / "run.zip").exists()


def test_a_path_that_cannot_be_removed_is_pointed_out(study):
    study.env = {"HOME": str(study.folder)}
    (study.run.path / "probe.json").write_text(f"{study.folder}/server.py failed")
    assert "home folder's path is in probe.json" in bundle(study)


@pytest.mark.parametrize("name", ["mine.csv", "thesis.zip"])
def test_no_other_file_is_overwritten(study, name):
    (study.folder / name).write_text("mine")
    assert name in bundle(study, "--out", name, status=2)
    assert (study.folder / name).read_text() == "mine"


def test_a_packs_parent_travels_with_it(lab):
    shutil.copy(locate("cqs:packs/acs.db"), "acs.db")
    (lab.folder / "child").mkdir()
    manifest = "{pack_id: child, pack_name: Child, version: 1.0.0, parent_pack: acs}"
    (lab.folder / "child/manifest.yaml").write_text(manifest)
    source = {"document": "memo", "section": "1", "extraction_method": "manual"}
    item = {"context_id": "KID-OWN-001", "context_text": "Ask first.", "latitude": "none"}
    item |= {"triggers": ["asking"], "provenance": {"confidence": "grounded", "sources": [source]}}
    (lab.folder / "child/items.yaml").write_text(json.dumps([item]))
    lab.bare("pack", "build", "child")
    lab.study(pack="child.db", queries=["NORM-001"], judges=only("anthropic"))
    lab.cqs("all")
    lab.cqs("bundle")
    shutil.unpack_archive("run.zip", "elsewhere")
    assert "16 of 16 checks" in lab.bare("audit", "--run", "elsewhere/study")
    assert (lab.folder / "elsewhere/study/inputs/acs.db").is_file()


def test_an_imported_run_is_bundled_with_what_can_be_checked(lab):
    from tests.original.test_import import COMPARISONS, QUERIES, RESPONSES, verdict

    verdicts = [verdict(query, comparison) for query in QUERIES for comparison in COMPARISONS]
    for name, records in (("answers.jsonl", RESPONSES), ("verdicts.jsonl", verdicts)):
        (lab.folder / name).write_text("\n".join(map(json.dumps, records)))
    rows = [f"{query},Rent?,{category},trap\n" for query, category in QUERIES.items()]
    (lab.folder / "old.csv").write_text("".join(["id,text,category,difficulty\n", *rows]))
    lab.bare("import", "answers.jsonl", "verdicts.jsonl", "--battery", "old.csv", "--run", "run")
    for command in ("sanitize-verify", "analyze", "bundle"):
        lab.bare(command, "--run", "run")
    output = lab.bare("audit", "--run", "run")
    assert "8 of 10 checks" in output
    assert output.count("Imported records come with no such hash") == 2
