"""docs/architecture.md is the rule, and the code is held to it."""

import ast
import re

import cqs
from cqs.shipped import TOP

PAGE = (TOP / "docs/architecture.md").read_text()


def section(title):
    return PAGE.partition(f"## {title}\n")[2].partition("\n## ")[0]


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom) and node.module:
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        else:
            continue
        yield from (name.split(".")[1] for name in names if name.startswith("cqs."))


def test_imports_run_one_way():
    rows = re.findall(r"^\| (`.*?) \|", section("Packages"), re.MULTILINE)
    order = [name for row in rows for name in re.findall(r"`(\w+)`", row)]
    backwards = []
    for path in (TOP / "cqs").rglob("*.py"):
        own = path.relative_to(TOP / "cqs").parts[0].removesuffix(".py")
        if not own.startswith("__"):
            allowed = order[: order.index(own) + 1]
            backwards += [f"{path}: {n}" for n in imported_packages(path) if n not in allowed]
    assert backwards == []


def test_the_public_api_is_what_the_page_names():
    assert set(re.findall(r"`cqs\.(\w+)", section("The Python API"))) == set(cqs.__all__)
    assert all(callable(getattr(cqs, name)) for name in cqs.__all__)


def test_every_link_between_pages_leads_somewhere():
    for page in [TOP / "README.md", *(TOP / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
