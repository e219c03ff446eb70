"""The manual is short, and its commands, examples, tables and links work."""

import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
from pathlib import Path
from unittest import mock

import openpyxl
import pytest
import yaml

import cqs
from cqs.shipped import TOP
from cqs.study import loader
from tests.original.test_import import QUERIES, pair, verdict
from tests.pipeline.test_another_field import hydrologist
from tests.support.lab import DIMENSIONS, play
from tests.support.synthetic_run import build_run
from tests.support.vendors import Answer

MAX_WORDS = 12_000
# In the order in which their commands are run: a page may use the runs of those before it.
NAMES = "tutorial planning running method validity study-file run-folder census contributing"
MANUAL = [TOP / f"docs/{name}.md" for name in NAMES.split()]
PAGES = [TOP / "README.md", TOP / "CHANGELOG.md", *MANUAL]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
GENERATED = re.compile(r"<!-- \[\[\[cog (.*?) \]\]\] -->\n(.*?)<!-- \[\[\[end\]\]\] -->", re.DOTALL)
EXAMPLES = {
    f"{page.name} {number}": code
    for page in PAGES
    for number, (language, code) in enumerate(FENCED.findall(page.read_text()))
    if language == "python"
}

EXEMPT = {
    "it needs Docker": r"docker |make (docker-all|image)\b",
    "it needs a cloud": r"gcloud ",
    "it installs, or enters what was installed": r"python3 -m venv |\S*pip install |\. \S+activate",
}
# These install, or would run this test again, so Make only shows that it knows how.
DRY_TARGETS = {"cpu-torch", "docs", "lint", "lock", "test"}
SMALLEST = {"--rounds": "2", "--size": "2"}
# Keys of built-in studies, set so that each is small and needs no download. None inherits the key.
VENDORS_INSTEAD = {"subject": None, "judges": None}
SHRUNK = {
    "full": {"census": "sample", "corpus": "cqs:packs/notes", "passes": 2}
    | {"queries": ["NORM-001", "GEO-006"]},
    "local": VENDORS_INSTEAD,
    "neutral-local": VENDORS_INSTEAD,
}


def test_the_manual_is_nine_pages_within_its_words():
    assert set((TOP / "docs").glob("*.md")) == set(MANUAL)
    words = {page.name: len(GENERATED.sub("", page.read_text()).split()) for page in MANUAL}
    assert sum(words.values()) <= MAX_WORDS, words


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    prose = FENCED.sub("", page.read_text())
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_every_page_that_the_code_names_is_there():
    sources = [*TOP.glob("cqs/**/*.py"), *TOP.glob("[cp]*/**/*.yaml"), TOP / "Dockerfile"]
    for source in sources:
        for name in re.findall(r"\bdocs/[\w-]+\.md", source.read_text()):
            assert (TOP / name).exists(), f"{source} names {name}"


@pytest.fixture(scope="module")
def tables():
    return runpy.run_path(str(TOP / ".ci/doc_tables.py"))


def test_every_table_of_keys_is_on_a_page(tables):
    calls = {call for page in MANUAL for call, _ in GENERATED.findall(page.read_text())}
    assert calls >= {f'tables.keys("{name}")' for name in tables["TABLES"]}


def test_a_key_needs_a_meaning_and_a_meaning_a_key(tables, monkeypatch):
    meanings = yaml.safe_load(tables["MEANINGS"].read_text())
    meanings["study"]["criteria.marjin"] = meanings["study"].pop("criteria.margin")
    monkeypatch.setattr(yaml, "safe_load", lambda _: meanings)
    with pytest.raises(ValueError, match=r"margin' needs a meaning.*marjin' is no key"):
        tables["keys"]("study")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    build_run(folder / "results/local", n_queries=3, passes=1)
    (folder / "packs").symlink_to(TOP / "packs")
    return folder


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_python_example_runs_and_prints_something(name, checkout, monkeypatch, capsys):
    monkeypatch.chdir(checkout)
    exec(EXAMPLES[name], {})
    assert capsys.readouterr().out.strip()


def test_the_public_api_is_what_the_page_names():
    page = (TOP / "docs/contributing.md").read_text().partition("## The Python API")[2]
    assert set(re.findall(r"`cqs\.(\w+)[(`]", page)) == set(cqs.__all__)
    assert all(callable(getattr(cqs, name)) for name in cqs.__all__)


def edit_an_item():
    path, old = Path("my-pack/uncertainty.yaml"), "Keep an ACS estimate"
    path.write_text(path.read_text().replace(old, f"State the margin first. {old}"))


def fill_in_the_sheet():
    book = openpyxl.load_workbook("results/full/calibration/sheet.xlsx")
    _, header, *rows = book.worksheets[1].iter_rows()
    for row in rows:
        for heading, cell in zip(header, row, strict=True):
            if row[0].value and heading.value in DIMENSIONS:
                cell.value = cell.row % 3
    book.save("ann.xlsx")


def fetch_the_original_records():
    files = {
        "cqs_responses_1.jsonl": map(pair, QUERIES),
        "judge_scores_1.jsonl": (verdict(query, "control_vs_treatment") for query in QUERIES),
    }
    for name, records in files.items():
        Path(name).write_text("\n".join(map(json.dumps, records)))


# What the text has the reader do before the command that begins so.
READERS_PART = {
    "cqs pack build my-pack": edit_an_item,
    "cqs calibrate import": fill_in_the_sheet,
    "cqs import": fetch_the_original_records,
}


def respond(call):
    asked = call.schema["properties"] if call.schema else {}
    if "condition" in asked:
        return Answer('{"condition": 1}')
    is_census = DIMENSIONS[-1] in json.dumps(asked) if asked else "get_flow" not in call.tools
    return play(call) if is_census else hydrologist(call)


@pytest.fixture
def reader(lab, monkeypatch):
    """A checkout in which loopback vendors play every model, the keyless ones too."""
    read = loader.read_keyless_yaml

    def read_shrunk(path):
        document = read(path)
        if path.parent == loader.BUILTIN:
            for key, value in SHRUNK.get(path.stem, {}).items():
                document.data[key] = value
                if value is None:
                    del document.data[key]
            for judge in ("anthropic", "openai"):  # one judge is enough
                (document.data.get("judges") or {}).pop(judge, None)
        return document

    monkeypatch.setattr(loader, "read_keyless_yaml", read_shrunk)
    lab.vendors.respond = respond
    for name in ("packs", ".env.example"):
        (lab.folder / name).symlink_to(TOP / name)
    return lab


def follow(lab, line):
    """Run one line of the manual. One that no rule here covers fails."""
    if any(re.match(pattern, line) for pattern in EXEMPT.values()):
        return
    for beginning, step in READERS_PART.items():
        if line.startswith(beginning):
            step()
    match shlex.split(line, comments=True):
        case ["cqs", *typed]:
            words = [SMALLEST.get(a, b) for a, b in zip(["", *typed], typed, strict=False)]
            expanded = (sorted(Path().glob(word)) if "*" in word else [word] for word in words)
            with mock.patch.dict(os.environ):  # cqs loads .env into it
                lab.bare(*(word for several in expanded for word in several))
        case ["make", target, *settings]:
            subprocess.run(["make", "-n", target], cwd=TOP, check=True, capture_output=True)
            if target not in DRY_TARGETS:
                pairs = (setting.split("=") for setting in settings)
                flags = (f"--{name.lower()}={value}" for name, value in pairs)
                follow(lab, shlex.join(["cqs", target, *flags]))
        case ["cp", "-R", source, copy]:
            shutil.copytree(source, copy)
        case ["cp", source, copy]:
            shutil.copy(source, copy)
        case _:
            pytest.fail(f"Neither run nor exempt: {line}")


def test_the_commands_work_in_order(reader):
    for page in PAGES:
        for language, code in FENCED.findall(page.read_text()):
            assert language in ("sh", "console", "yaml", "json", "python"), f"{page.name}: {code}"
            if language == "yaml" and (named := re.match(r"# (\S+\.yaml)\n", code)):
                Path(named[1]).write_text(code)
            commands = {"sh": r"^ *(\S.*)", "console": r"^\$ (.*)"}.get(language)
            for line in re.findall(commands, code, re.MULTILINE) if commands else ():
                print(f"{page.name}: {line}")
                follow(reader, line)
        Path(".env").unlink(missing_ok=True)  # each page starts from the default study
    for name in ("local", "edited", "full", "rivers", "my-study", "rescored"):
        assert Path("results", name, "report.html").exists()
    assert "ACS-MOE-001" in reader.bare("compare", "results/local", "results/edited")


def test_a_command_that_no_rule_covers_fails():
    with pytest.raises(pytest.fail.Exception, match="Neither run nor exempt"):
        follow(None, "rm -r results")
