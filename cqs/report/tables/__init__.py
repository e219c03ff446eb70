"""The report's tables. They come from the analysis alone, so that an audit can remake them."""

from cqs.analysis.results import Analysis
from cqs.report.blocks import Table
from cqs.report.table_formats import FORMATS
from cqs.report.tables import answers, effects, panel, robustness

# Every table that a report can have. Files of these names in tables/ are the report's own.
TABLE_NAMES = (
    *("criteria", "effects", "means", "equivalence", "dimensions", "queries"),
    *("category_means", "category_effects", "difficulty_means", "difficulty_effects"),
    *("agreement", "judges", "judge_effects", "preferences", "expert_agreement", "expert_effects"),
    *("sensitivity", "length", "power", "pass_or_query", "undefined"),
    *("irregular", "no_answers", "no_verdicts"),
    *("behaviour", "fidelity", "blinding", "usage", "cost_per_point", "work"),
)


def build_tables(analysis: Analysis) -> dict[str, Table]:
    """Those that have rows, by name."""
    topics = (effects, panel, robustness, answers)
    return {t.name: t for topic in topics for t in topic.tables(analysis) if t.rows}


def table_files(analysis: Analysis) -> dict[str, str]:
    """The content of each file in tables/, by its name."""
    return {
        f"{name}.{extension}": render(table)
        for name, table in build_tables(analysis).items()
        for extension, render in FORMATS.items()
    }
