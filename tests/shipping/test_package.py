import json
import re
import shutil
import subprocess
import zipfile

import pytest

from cqs.runs import provenance
from cqs.runs.manifest import Git
from cqs.shipped import TOP
from cqs.study.loader import load_study

SOURCES = ("cqs", "battery", "packs")
TOP_FILES = ("pyproject.toml", "README.md", ".gitignore")
CARRIED = ("requirements.lock", ".env.example")


def git(folder, *words):
    command = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    return subprocess.check_output([*command, *words], text=True).strip()


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    for name in (*SOURCES, ".ci"):
        shutil.copytree(TOP / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (*TOP_FILES, *CARRIED):
        shutil.copy(TOP / name, folder)
    git(folder, "init", "-q")
    git(folder, "add", ".")
    git(folder, "commit", "-qm", "All", "--no-gpg-sign")
    (folder / ".env").write_text("OPENAI_API_KEY=secret")
    return folder


def build(source, out):
    builders = pytest.importorskip("hatchling.builders.wheel")
    (path,) = builders.WheelBuilder(str(source)).build(directory=str(out), versions=["standard"])
    with zipfile.ZipFile(path) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist()}


def test_the_wheel_holds_every_file_of_the_product_and_no_other(source, tmp_path):
    tracked = git(source, "ls-files", *SOURCES, *CARRIED).splitlines()
    expected = {name if name.startswith("cqs/") else f"cqs/_top/{name}" for name in tracked}
    assert {name for name in build(source, tmp_path) if ".dist-info/" not in name} == expected
    figures = "cqs/census/data/shipped.zip"
    assert {"cqs/_top/packs/acs.db", "cqs/study/starter/study.yaml", figures} < expected


def test_the_wheel_knows_its_commit_and_whether_it_was_dirty(source, tmp_path):
    def recorded():
        (record,) = (data for n, data in build(source, tmp_path).items() if n.endswith("/git.json"))
        return json.loads(record)

    commit = git(source, "rev-parse", "HEAD")
    assert recorded() == {"commit": commit, "dirty": False}
    (source / "README.md").write_text("Edited.")
    assert recorded() == {"commit": commit, "dirty": True}


def test_the_image_knows_its_commit_with_no_repository(tmp_path, monkeypatch):
    monkeypatch.setattr("cqs.shipped.TOP", tmp_path)
    monkeypatch.setenv("CQS_GIT_COMMIT", "c0ffee")
    monkeypatch.setenv("CQS_GIT_DIRTY", "true")
    assert provenance.git_state() == Git(commit="c0ffee", dirty=True)


def test_the_image_bakes_in_the_models_of_the_local_study():
    baked = dict(re.findall(r"^ARG (\w+)=(\S+)", (TOP / "Dockerfile").read_text(), re.MULTILINE))
    study = load_study("local")
    retrieval = study.conditions["rag"].retrieval
    assert (baked["EMBEDDER"], baked["EMBEDDER_REVISION"]) == (retrieval.model, retrieval.revision)
    for name, spec in (("SUBJECT", study.subject), ("JUDGE", *study.judges.values())):
        assert (baked[name], baked[f"{name}_REVISION"]) == (spec.model, spec.revision)
