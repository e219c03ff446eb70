"""The content of report.html, report.md, answers/, tables/ and figures/."""

import base64
import functools
import gzip
import io
import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from urllib.parse import quote

import jinja2
from markupsafe import Markup, escape

from cqs.analysis import wording
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords
from cqs.markup import page_assets, render_answer
from cqs.report import browser, ladder, plots, summary
from cqs.report.advice import next_steps
from cqs.report.axis import Axis
from cqs.report.findings import findings, no_conclusion, question
from cqs.report.notices import cautions, notices
from cqs.report.outline import parts
from cqs.report.table_formats import FORMATS, as_markdown, markdown_text
from cqs.report.tables import TABLE_NAMES, table_files

TEMPLATES = Path(__file__).parent / "templates"
SCRIPTS = ("parts.js", "search.js", "browser.js")
PAGE_BYTES = 11_000_000  # of the list of queries, and of the answers that still fit beside it
ENTRY_BYTES = 600  # what the list takes for a query, besides its text
PART_BYTES = 3_000_000  # of the answers in one file of answers/, before it is compressed
_WORD = re.compile(r"(\w+(?:[-.:/]\w+)*)")


def report_files(analysis: Analysis, records: RunRecords | None) -> dict[str, str | bytes]:
    """By name. `records` is None for a file of scores, which has no answers to browse."""
    from cqs.report.figures import draw_figures  # matplotlib is slow to import

    manifest, rungs = records.manifest if records else None, ladder.rungs(analysis, records)
    drawn, at_the_top = plots.build_plots(analysis, rungs), notices(analysis, manifest)
    answered = {answer.query for answer in records.state.answers} if records else set()
    outline = parts(analysis, records, drawn, rungs)
    content = {
        "analysis": analysis,
        "manifest": manifest,
        "queries": [q for q in manifest.queries if q.id in answered] if manifest else [],
        "question": question(analysis),
        "notices": at_the_top,
        "answer": findings(analysis, manifest),
        "cautions": cautions(analysis, records),
        "steps": next_steps(analysis, manifest, rungs),
        "parts": outline,
    }
    environment, files = _environment(), dict[str, str | bytes]()
    page = io.BytesIO()  # as one string, it could take four bytes a character
    environment.get_template("report.html").stream(
        content,
        anchors={section.name for part in outline for section in part.sections},
        comparisons=wording.comparisons(analysis),
        overview=plots.overview(analysis),
        is_conclusive=not no_conclusion(analysis, manifest),
        answered=answered,
        linked=_linker(answered),
        entries=_placed(analysis, records, files) if records else (),
        **page_assets(_read("report.css"), "\n".join(map(_read, SCRIPTS))),
    ).dump(page, "utf-8")
    figures = draw_figures(drawn.values(), " · ".join(notice.title for notice in at_the_top))
    return files | {
        "report.html": page.getvalue(),
        "report.md": environment.get_template("report.md").render(content),
        **{f"tables/{name}": text for name, text in table_files(analysis).items()},
        **{f"figures/{name}": image for name, image in figures.items()},
    }


def possible_files(folder: Path) -> list[str]:
    """Every name that a report may use beside its page. Any other file is the user's."""
    return [
        *(f"tables/{name}.{extension}" for name in TABLE_NAMES for extension in FORMATS),
        *(f"figures/{name}.{end}" for name in plots.FIGURE_NAMES for end in ("svg", "png")),
        *(f"answers/{path.name}" for path in folder.glob("answers/part-*.js")),
    ]


def _placed(
    analysis: Analysis, records: RunRecords, files: dict[str, str | bytes]
) -> Iterator[tuple[browser.Entry, Markup, int]]:
    """Each query with its answers or, once the page is full, the number of the file that has them.

    A script is the only file that a page on a disk may read.
    """
    template, queries = _environment().get_template("query.html"), records.manifest.queries
    each = ENTRY_BYTES + 150 * len(analysis.design.comparisons)
    # A long list is slow to lay out, so it leaves less room than its bytes alone would.
    room = PAGE_BYTES - 4 * sum(each + len(query.text.encode()) for query in queries)
    part, size = dict[str, str](), 0
    for entry in browser.entries(analysis, records):
        body = template.render(analysis=analysis, entry=entry, query=entry.query)
        if (room := room - len(body.encode())) >= 0:
            yield entry, Markup(body), 0
            continue
        part[entry.query.id], size = body, size + len(body)
        yield entry, Markup(), len(files) + 1
        if size > PART_BYTES:
            files |= _part_file(len(files) + 1, part.items())
            part, size = {}, 0
    if part:
        files |= _part_file(len(files) + 1, part.items())


def _part_file(number: int, bodies: Iterable[tuple[str, str]]) -> dict[str, str]:
    packed = base64.b64encode(gzip.compress(json.dumps([*bodies]).encode(), 3, mtime=0)).decode()
    return {f"answers/part-{number}.js": f'document.currentScript.packed = "{packed}";\n'}


def _linker(ids: Collection[str]) -> Callable[..., Markup]:
    """In a sentence, an id of only letters or only digits may be just a word or a number."""
    distinct = {own for own in ids if not (own.isalpha() or re.fullmatch(r"[\d.,]+", own))}

    def link(query_id: str) -> Markup:
        return Markup('<a href="#query={}">{}</a>').format(quote(query_id, safe=""), query_id)

    def linked(text: str, is_an_id: bool = False) -> Markup:
        if text in (ids if is_an_id else distinct):
            return link(text)
        return Markup().join(link(w) if w in distinct else escape(w) for w in _WORD.split(text))

    return linked


def _read(name: str) -> str:
    return (TEMPLATES / name).read_text("utf-8")


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=jinja2.select_autoescape(),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"wording": wording, "summary": summary, "Axis": Axis}
    environment.filters |= {
        "answer": render_answer,
        "excerpt": browser.excerpt,
        "grid": as_markdown,
        "kind": lambda block: type(block).__name__.lower(),
        "text": markdown_text,
    }
    return environment
