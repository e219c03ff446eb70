"""The manual's links and Python examples work."""

import re

import pytest

import cqs
from cqs.shipped import TOP
from tests.support.synthetic_run import build_run

PAGES = [TOP / "README.md", TOP / "CHANGELOG.md", *sorted((TOP / "docs").glob("*.md"))]
EXAMPLES = {
    f"{page.name} {number}": code
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL))
}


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
    page = (TOP / "docs/architecture.md").read_text().partition("## The Python API")[2]
    assert set(re.findall(r"`cqs\.(\w+)[(`]", page)) == set(cqs.__all__)
    assert all(callable(getattr(cqs, name)) for name in cqs.__all__)


def test_every_link_between_pages_leads_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https?:|#)([\w./-]+)[)#]", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
