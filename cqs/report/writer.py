"""The content of report.html, report.md, tables/ and figures/."""

import base64
import io
from pathlib import Path

import jinja2
from markupsafe import Markup

from cqs.analysis import wording
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords
from cqs.markup import page_assets, render_answer
from cqs.report import browser, estimates, ladder, summary
from cqs.report.blocks import Bullets, Items, Picture, Table
from cqs.report.browsed import answered_queries, most_telling, repeats_shown
from cqs.report.findings import findings, no_conclusion, question
from cqs.report.notices import cautions, notices
from cqs.report.outline import sections
from cqs.report.table_formats import FORMATS, as_markdown, markdown_text
from cqs.report.tables import TABLE_NAMES, build_tables, table_files

TEMPLATES = Path(__file__).parent / "templates"


def report_files(analysis: Analysis, records: RunRecords | None) -> dict[str, str | bytes]:
    """By name. `records` is None for a file of scores, which has no answers to browse."""
    from cqs.report.figures import draw_figures  # matplotlib is slow to import

    answered = answered_queries(records.state) if records else []
    browsed = most_telling(analysis, answered)
    manifest = records.manifest if records else None
    rungs = ladder.rungs(analysis, records)
    pictures = draw_figures(analysis, manifest, rungs)
    effects = {name: estimates.estimate(analysis, name) for name in analysis.design.comparisons}
    content = {
        "analysis": analysis,
        "records": records,
        "answered": len(answered),
        "browsed": browsed,
        "question": question(analysis),
        "subtitle": summary.subtitle(analysis, manifest),
        "notices": notices(analysis, manifest),
        "answer": findings(analysis, manifest),
        "cautions": cautions(analysis, records),
        "sections": sections(analysis, records, build_tables(analysis), pictures, rungs),
    }
    environment = _environment()
    markdown = environment.get_template("report.md").render(content)
    page = io.BytesIO()  # as one string, it could take four bytes a character
    environment.get_template("report.html").stream(
        content,
        comparisons=wording.comparisons(analysis),
        effects=effects,
        filled_means=estimates.filled_means(analysis, "dot"),
        repeats_shown=repeats_shown(analysis.design),
        axis=summary.Axis.around(list(effects.values())),
        criterion_names=summary.criterion_names(analysis),
        is_conclusive=not no_conclusion(analysis, manifest),
        entries=browser.entries(analysis, records, browsed) if records else (),
        **_assets(),
    ).dump(page, "utf-8")
    return {
        "report.html": page.getvalue(),
        "report.md": markdown,
        **{f"tables/{name}": text for name, text in table_files(analysis).items()},
        **{f"figures/{name}.svg": picture.svg for name, picture in pictures.items()},
        **{f"figures/{name}.png": picture.png for name, picture in pictures.items()},
    }


def possible_files() -> list[str]:
    """Every name that a report may use in tables/ and figures/. Any other file is the user's."""
    from cqs.report.figures import FIGURE_NAMES

    return [
        *(f"tables/{name}.{extension}" for name in TABLE_NAMES for extension in FORMATS),
        *(f"figures/{name}.{extension}" for name in FIGURE_NAMES for extension in ("svg", "png")),
    ]


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _assets() -> dict[str, Markup]:
    return page_assets(*((TEMPLATES / n).read_text("utf-8") for n in ("report.css", "browser.js")))


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=jinja2.select_autoescape(),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["wording"] = wording
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters |= {
        "base64": _base64,
        "answer": render_answer,
        "excerpt": browser.excerpt,
        "text": markdown_text,
        "grid": as_markdown,
    }
    environment.tests |= {
        "table": lambda block: isinstance(block, Table),
        "picture": lambda block: isinstance(block, Picture),
        "item_list": lambda block: isinstance(block, Items),
        "bullets": lambda block: isinstance(block, Bullets),
    }
    return environment
