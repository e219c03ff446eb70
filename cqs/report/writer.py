"""Writing report.html, report.md, tables/ and figures/."""

import base64
import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from cqs.analysis import wording
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords
from cqs.files.writing import write_atomically
from cqs.report import browser, summary
from cqs.report.blocks import Bullets, Picture, Table
from cqs.report.findings import findings, no_conclusion, question
from cqs.report.notices import cautions, notices
from cqs.report.outline import sections
from cqs.report.records import select_records
from cqs.report.table_formats import FORMATS, as_markdown, markdown_text
from cqs.report.tables import TABLE_NAMES, build_tables, table_files

TEMPLATES = Path(__file__).parent / "templates"


def write_report(analysis: Analysis, folder: Path, run: RunRecords | None) -> None:
    """`run` is None for a file of scores, which has no answers to browse."""
    from cqs.report.figures import FIGURE_NAMES, draw_figures  # matplotlib is slow to import

    records = select_records(analysis, run) if run else None
    manifest = records.manifest if records else None
    pictures = draw_figures(analysis, manifest)
    content = {
        "analysis": analysis,
        "records": records,
        "question": question(analysis),
        "subtitle": summary.subtitle(analysis, manifest),
        "notices": notices(analysis, manifest),
        "answer": findings(analysis, manifest),
        "cautions": cautions(analysis, records),
        "sections": sections(analysis, records, build_tables(analysis), pictures),
    }
    environment = _environment()
    markdown = environment.get_template("report.md").render(content)
    page = environment.get_template("report.html").render(
        content,
        comparisons=wording.comparisons(analysis),
        axis=summary.Axis.around([strata["all"] for strata in analysis.pairs.values()]),
        criterion_names=summary.criterion_names(analysis),
        is_conclusive=not no_conclusion(analysis, manifest),
        entries=browser.entries(analysis, records) if records else (),
        **_assets(),
    )
    images = {f"{name}.svg": picture.svg for name, picture in pictures.items()}
    images |= {f"{name}.png": picture.png for name, picture in pictures.items()}
    _replace(folder / "tables", table_files(analysis), TABLE_NAMES, tuple(FORMATS))
    _replace(folder / "figures", images, FIGURE_NAMES, ("svg", "png"))
    write_atomically(folder / "report.md", markdown)
    write_atomically(folder / "report.html", page)


def _replace(
    folder: Path,
    files: Mapping[str, str | bytes],
    own_names: tuple[str, ...],
    extensions: tuple[str, ...],
) -> None:
    """Write the files and remove an earlier report's others. A user's own files stay."""
    for name, content in files.items():
        write_atomically(folder / name, content)
    for stale in {f"{name}.{e}" for name in own_names for e in extensions} - set(files):
        (folder / stale).unlink(missing_ok=True)


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _assets() -> dict[str, Any]:
    """The page's own style and script, and a policy that allows those two and nothing else."""
    style, script = ((TEMPLATES / name).read_text("utf-8") for name in ("report.css", "browser.js"))
    style_hash, script_hash = (
        _base64(hashlib.sha256(t.encode()).digest()) for t in (style, script)
    )
    policy = (
        f"default-src 'none'; style-src 'sha256-{style_hash}'; script-src 'sha256-{script_hash}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    return {"style": Markup(style), "script": Markup(script), "policy": Markup(policy)}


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
        "excerpt": browser.excerpt,
        "text": markdown_text,
        "grid": as_markdown,
    }
    environment.tests |= {
        "table": lambda block: isinstance(block, Table),
        "picture": lambda block: isinstance(block, Picture),
        "bullets": lambda block: isinstance(block, Bullets),
    }
    return environment
