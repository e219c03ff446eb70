"""One offline page on which an expert scores the sample."""

import random
import re
from collections.abc import Sequence
from pathlib import Path

import jinja2

from cqs.calibration.sheet import ID, NOTES, RATER, SheetAnswer, instructions
from cqs.errors import InputError
from cqs.files.hashing import hash_json
from cqs.markup import page_assets, render_answer
from cqs.study.design import Study

TEMPLATES = Path(__file__).parent / "templates"
_SIGNATURE = b'<meta name="generator" content="cqs calibrate export">'


def page_paths(sheet: Path, raters: Sequence[str]) -> dict[str, Path]:
    """Beside the sheet, by rater."""
    paths: dict[str, Path] = {}
    for rater in raters:
        if not re.fullmatch(r"\w[\w .'-]{0,59}", rater):
            raise InputError(f"--rater {rater!r}: it names a file. Use letters, digits and spaces.")
        if rater.casefold() in map(str.casefold, paths):
            raise InputError(
                f"--rater {rater} is given twice. Give each expert a name of their own."
            )
        paths[rater] = path = sheet.with_name(f"{rater}.html")
        if path.exists() and _SIGNATURE not in path.read_bytes():
            raise InputError(f"{path} exists and is no rating page. Move it, or change --out.")
    return paths


def rating_page(queries: list[list[SheetAnswer]], study: Study, rater: str, run_begun: str) -> str:
    """The queries keep the sample's order, so that whoever stops early has rated a random part."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    by_id = (sorted(items) for items in queries)
    return environment.get_template("page.html").render(
        queries=[random.Random(f"{rater} {own[0][0]}").sample(own, len(own)) for own in by_id],
        rater=rater,
        rubric=study.rubric,
        instructions=instructions(study, on_a_page=True),
        header=[ID, RATER, *study.rubric.ids, NOTES],
        storage=f"cqs-{hash_json([run_begun, study.name, rater])[:16]}",
        render=render_answer,
        **page_assets(*((TEMPLATES / f"page.{end}").read_text("utf-8") for end in ("css", "js"))),
    )
