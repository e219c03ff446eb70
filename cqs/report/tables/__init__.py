"""The report's tables. They come from the analysis alone, so that an audit can remake them."""

from dataclasses import replace

from cqs.analysis.results import Analysis
from cqs.report.blocks import Table
from cqs.report.notices import notices
from cqs.report.table_formats import FORMATS
from cqs.report.tables import (
    accuracy,
    answers,
    effects,
    experts,
    items,
    panel,
    repeats,
    robustness,
    subjects,
)

_OF_SCORES = (
    *("effects", "means", "equivalence", "dimensions", "queries"),
    *("category_means", "category_effects", "difficulty_means", "difficulty_effects"),
    *("agreement", "judges", "judge_effects", "preferences", "sensitivity", "length", "power"),
    *("pass_or_query", "undefined", "blinding", "cost_per_point", "equivalence_all"),
)
# Every table that a report can have. Files of these names in tables/ are the report's own.
TABLE_NAMES = (
    *_OF_SCORES,
    *("criteria", "accuracy", "accuracy_pairs", "accuracy_by_template", "expert_agreement"),
    *("expert_effects", "irregular", "no_answers", "no_verdicts", "behaviour", "fidelity"),
    *("usage", "work", "sequential", "variance", "subject_effects", "subject_accuracy"),
    *("subject_differences", "substitutions", "own_vendor", "corrected", "among_experts"),
    *("expert_ratings_needed", "items"),
)


def build_tables(analysis: Analysis) -> dict[str, Table]:
    """Those that have rows, by name."""
    topics = (accuracy, effects, repeats, subjects, panel, experts, items, robustness, answers)
    built = (table for topic in topics for table in topic.tables(analysis) if table.rows)
    return {t.name: t for t in built if analysis.queries or t.name not in _OF_SCORES}


def table_files(analysis: Analysis) -> dict[str, str]:
    """The content of each file in tables/, by its name."""
    mark = "; ".join(notice.title for notice in notices(analysis, None))
    return {
        f"{name}.{extension}": render(replace(table, mark=mark))
        for name, table in build_tables(analysis).items()
        for extension, render in FORMATS.items()
    }
