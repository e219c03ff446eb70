"""The shipped placebo, and the check that a placebo still mirrors its pack."""

import json
import re
import shutil
from itertools import permutations
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from cqs.census.server.schemas import list_tools
from cqs.cli import main
from cqs.pack import open_pack
from cqs.pack.database import read_database
from cqs.pack.editions import kept_pack
from cqs.pack.source import read_source
from cqs.shipped import TOP, locate

PACKS = TOP / "packs"


@pytest.fixture(scope="module")
def real():
    return open_pack(PACKS / "acs.db")


@pytest.fixture(scope="module")
def placebo():
    return open_pack(PACKS / "placebo.db")


def cqs_pack(*arguments):
    return CliRunner().invoke(
        main.commands["pack"], [str(a) for a in arguments], catch_exceptions=False
    )


def test_the_committed_database_is_up_to_date():
    assert read_database(PACKS / "placebo.db") == read_source(PACKS / "placebo"), (
        "run `cqs pack build packs/placebo` and commit packs/placebo.db"
    )


@pytest.mark.parametrize("name", ["placebo", "placebo.db", "acs.db"])
def test_the_shipped_pair_matches(name):
    result = cqs_pack("check", PACKS / name)
    assert (result.exit_code, " matches " in result.output) == (0, True), result.output


def test_the_real_pack_keeps_its_content_hash(real):
    assert locate(kept_pack(real.content_hash)).is_file()


@pytest.mark.parametrize("domain", [None, "acs", "acs-background", "other"])
def test_every_look_up_returns_the_twins_in_order(real, placebo, domain):
    twins = dict(zip(real.texts, placebo.texts, strict=True))

    def shape(pack, topics, rename):
        found = pack.lookup(topics, domain)
        return [
            (
                rename(entry["context_id"]),
                *map(entry.get, ("latitude", "tags", "edge_type", "depth")),
            )
            for entry in found["guidance"] + found["related"]
        ]

    for topics in [*([t] for t in real.topics), *permutations(real.main_topics, 2), real.topics]:
        assert shape(placebo, topics, str) == shape(real, topics, twins.get), topics


def test_the_tools_are_described_alike(real, placebo):
    assert list_tools(placebo.main_topics) == list_tools(real.main_topics)
    assert placebo.topics == real.topics


def test_nothing_served_gives_it_away(real, placebo):
    assert "placebo" not in json.dumps(read_database(PACKS / "placebo.db").logical()).lower()
    assert all(re.fullmatch(r"ACS-[A-Z]{3}-\d{3}", name) for name in placebo.texts)
    assert not placebo.texts.keys() & real.texts.keys()


def test_it_shares_no_run_of_12_words_with_the_real_pack(real, placebo):
    def runs(pack):
        texts = [re.findall(r"\w+", text.lower()) for text in pack.texts.values()]
        return {tuple(words[i : i + 12]) for words in texts for i in range(len(words) - 11)}

    assert not runs(real) & runs(placebo)


def item(name, trigger, **changes):
    provenance = {"confidence": "grounded", "sources": [{"document": "guide"}]}
    entry = {"context_id": name, "latitude": "wide", "context_text": "x" * 100}
    return entry | {"triggers": [trigger], "provenance": provenance} | changes


def items(family):
    edge = {"target": f"{family}-002", "edge_type": "relates_to"}
    return [
        item(f"{family}-001", "yield", thread_edges=[edge]),
        item(f"{family}-002", "acres"),
        item(f"{family}-003", "prices"),
    ]


def write(name, entries, **manifest):
    Path(name).mkdir(exist_ok=True)
    manifest |= {"pack_id": f"id-{name}", "pack_name": "Farms", "version": "1"}
    Path(name, "manifest.yaml").write_text(yaml.safe_dump(manifest))
    Path(name, "items.yaml").write_text(yaml.safe_dump(entries))
    assert cqs_pack("build", name).exit_code == 0


@pytest.fixture
def pair(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("farm", items("FRM-YLD"))
    write("sham", items("FRM-HIS"), placebo_of="farm")


DRIFT = {
    "added": (
        lambda real: real.insert(0, item("FRM-NEW-001", "rain")),
        ["count: the real pack has 4 and the placebo 3", "no twin: FRM-NEW-001"],
    ),
    "removed": (lambda real: real.pop(), ["count:", "no twin: FRM-HIS-003"]),
    "moved": (lambda real: real.append(real.pop(1)), ["order: FRM-HIS-002"]),
    "length": (
        lambda real: real[1].update(context_text="x" * 90),
        ["length: FRM-HIS-002 has 100 characters and its twin FRM-YLD-002 has 90"],
    ),
    "a trigger": (lambda real: real[1]["triggers"].append("land"), ["triggers: FRM-HIS-002"]),
    "all triggers": (lambda real: real[1].update(triggers=["land"]), ["triggers: FRM-HIS-002"]),
    "latitude": (lambda real: real[2].update(latitude="none"), ["latitude: FRM-HIS-003"]),
    "edges": (
        lambda real: real[0]["thread_edges"][0].update(target="FRM-YLD-003"),
        ["edges: to mirror FRM-YLD-001, FRM-HIS-001 should have: relates_to FRM-HIS-003"],
    ),
}


@pytest.mark.parametrize("suffix", ["", ".db"])
@pytest.mark.parametrize(("edit", "expected"), DRIFT.values(), ids=DRIFT)
def test_drift_is_named_and_fails_only_the_placebo(pair, edit, expected, suffix):
    entries = items("FRM-YLD")
    edit(entries)
    write("farm", entries)
    failed, noted = cqs_pack("check", f"sham{suffix}"), cqs_pack("check", f"farm{suffix}")
    assert (failed.exit_code, noted.exit_code) == (1, 0)
    assert all(line in failed.output and line in noted.output for line in expected)
    assert noted.output.count("\n  ") == len(expected)


def test_a_pair_matches_in_mixed_forms_among_other_files(pair):
    shutil.rmtree("sham")
    Path("farm.db").unlink()
    Path("junk.db").write_text("not a database")
    Path("empty").mkdir()
    for name in ("farm", "sham.db"):
        assert "The placebo sham.db matches farm " in cqs_pack("check", name).output


@pytest.mark.parametrize("name", ["barn", "sham"])
def test_a_placebo_of_no_other_pack_fails(pair, name):
    write("sham", items("FRM-HIS"), placebo_of=name)
    result = cqs_pack("check", "sham")
    assert (result.exit_code, f"placebo_of is '{name}'" in result.output) == (1, True)


def test_a_broken_placebo_does_not_block_the_real_pack(pair):
    Path("sham/items.yaml").write_text("not a list")
    result = cqs_pack("check", "farm")
    assert (result.exit_code, "could not be compared" in result.output) == (0, True)
