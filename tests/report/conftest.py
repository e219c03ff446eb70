from dataclasses import dataclass
from pathlib import Path

import pytest

from cqs.analysis import Analysis, analyze_run, analyze_scores
from cqs.pipeline.analyzing import write_outputs
from cqs.runs.folder import RunFolder
from cqs.runs.manifest import Amendment
from tests.report.markup import MARKUP, NAMES, fill_with_markup, scores_with_odd_names
from tests.support.score_rows import records_in
from tests.support.synthetic_run import build_run


@dataclass
class Report:
    folder: Path
    analysis: Analysis
    run: RunFolder | None

    def read(self, name):
        return (self.folder / name).read_text("utf-8")


def written(analysis, folder, run=None):
    write_outputs(folder, analysis, run and records_in(run), None)
    return Report(folder, analysis, run)


@pytest.fixture(scope="session")
def full(tmp_path_factory):
    run = build_run(tmp_path_factory.mktemp("full"))
    return written(analyze_run(run), run.path, run)


@pytest.fixture(scope="session")
def marked_up(tmp_path_factory):
    """A run with markup wherever a model or a user can put text."""

    def edit(manifest):
        marked = {"text": MARKUP, "category": NAMES[0], "expected_behavior": MARKUP}
        manifest.queries = [
            q.model_copy(update=marked | {"sentinel": True}) for q in manifest.queries
        ]
        manifest.amendments = [Amendment(change=MARKUP)]
        dimensions = manifest.study.rubric.dimensions
        dimensions[0] = dimensions[0].model_copy(update={"name": NAMES[1]})

    folder = tmp_path_factory.mktemp("marked_up")
    edits = {
        "edit_response": fill_with_markup,
        "keep_judgment": _with_markup,
        "edit_manifest": edit,
    }
    run = build_run(folder, n_queries=3, passes=1, **edits)
    return written(analyze_run(run), folder, run)


def _with_markup(judgment):
    judgment.preference_reason = judgment.reasons["A"]["D1"] = judgment.model = MARKUP
    return True


@pytest.fixture(scope="session")
def odd_names(tmp_path_factory):
    """Someone else's scores, whose every name is markup in some language."""
    folder = tmp_path_factory.mktemp("odd_names")
    return written(analyze_scores(scores_with_odd_names(folder), scale=(1, 5)), folder)
