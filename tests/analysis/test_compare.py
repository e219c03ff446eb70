import json

import pytest
from click.testing import CliRunner
from scipy import stats

from cqs.analysis import analyze_run
from cqs.analysis.compare import compare_runs
from cqs.cli import main
from tests.support.synthetic_run import build_run

MAIN = "pragmatics_vs_control"


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    def edit(manifest):
        manifest.queries[0] = manifest.queries[0].model_copy(update={"text": "Another question?"})
        manifest.hashes.guidance = "0" * 64

    folder = tmp_path_factory.mktemp("runs")
    a = build_run(folder / "a", n_queries=20, passes=2, effects={})
    b = build_run(
        folder / "b",
        n_queries=21,
        passes=1,
        effects={"pragmatics": 4},
        missing_responses=[("NORM-002", "control")],
        edit_manifest=edit,
        seed=2,
    )
    return a, b


def compare(*arguments):
    return CliRunner().invoke(main, ["compare", *map(str, arguments)])


def test_the_change_is_paired_on_the_queries_that_both_runs_scored(runs):
    before, after = ({q.id: q.differences for q in analyze_run(run).queries} for run in runs)
    shared = sorted(before.keys() - {"NORM-001", "NORM-002"})
    old, new = ([own[query][MAIN] for query in shared] for own in (before, after))
    comparison = compare_runs(*runs)
    found = comparison.effects[MAIN]["all"]
    assert (found.change.n, found.change.left_out) == (18, ["NORM-002"])
    assert (found.a, found.b) == pytest.approx((sum(old) / 18, sum(new) / 18))
    assert found.change.ci == pytest.approx(tuple(stats.ttest_rel(new, old).confidence_interval()))
    assert found.change.verdict == "higher"
    assert [comparison.effects[MAIN][s].change.n for s in ("normal", "edge")] == [13, 5]

    sizes = [abs(after[q][c] - before[q][c]) for q in [*shared, "NORM-002"] for c in after[q]]
    moved = [abs(move.change) for move in comparison.moved]
    assert moved == sorted(moved, reverse=True) and moved[0] == pytest.approx(max(sizes))


def test_the_command_shows_manifests_effects_and_queries(runs):
    result = compare(*(run.path for run in runs))
    assert result.exit_code == 0
    for expected in (
        "passes changed from 2 to 1",
        "pack changed",
        "battery.NORM-001.text changed",
        "Run B is provisional",
        "worded differently: GEO-006 and NORM-001.",
        "95% interval",
        compare_runs(*runs).moved[0].query_id,
    ):
        assert expected in result.output


def test_a_run_against_itself(runs):
    path = runs[0].path
    found = json.loads(compare(path, path, "--json").output)
    assert found["manifest_changes"] == found["moved"] == []
    assert found["effects"][MAIN]["all"]["change"]["p"] == 1
    assert "Nothing differs" in compare(path, path).output


def test_runs_of_other_designs_are_not_paired(runs, tmp_path):
    assert (
        "share no comparison" in compare(runs[0].path, build_run(tmp_path / "v1", "v1").path).output
    )
    rubric = runs[0].manifest().study.rubric
    shorter = rubric.model_copy(update={"dimensions": rubric.dimensions[1:]})
    comparison = compare_runs(runs[0], build_run(tmp_path / "five", n_queries=3, rubric=shorter))
    assert comparison.effects == {} and "rubrics differ" in comparison.notes[-1]


def test_a_folder_that_is_no_run(runs, tmp_path):
    result = compare(runs[0].path, tmp_path)
    assert result.exit_code == 2 and "is not a run folder" in result.output
