"""Rows of a scores file, made up for a test."""

import csv
import random

from cqs.analysis import analyze_scores
from cqs.analysis.run_input import read_run
from cqs.runs.state import RunState

COMPARISONS = ("rag_vs_control", "pragmatics_vs_control", "pragmatics_vs_rag")
DIMENSIONS = ("D1", "D2", "D3", "D4", "D5", "D6")


def make_rows(
    composite, queries=12, normal=5, judges=("a", "b", "c"), passes=2, comparisons=COMPARISONS
):
    """`composite(query number, condition, judge, position)` is spread over the dimensions."""
    return [
        {
            "query_id": f"Q{query:02}",
            "category": "normal" if query < normal else "temporal",
            "comparison": comparison,
            "judge": judge,
            "pass": str(number),
            "position": position,
            "condition": condition,
            **_spread(composite(query, condition, judge, position)),
        }
        for query in range(queries)
        for comparison in comparisons
        for judge in judges
        for number in range(1, passes + 1)
        for position, condition in zip(
            "AB" if (query + number) % 2 else "BA", comparison.split("_vs_"), strict=True
        )
    ]


def _spread(composite):
    return {name: str((composite + index) // 6) for index, name in enumerate(DIMENSIONS)}


def random_rows(seed, kept=1.0, **shape):
    """With `kept` under 1 single rows are dropped, so that no cell is balanced."""
    rng = random.Random(seed)
    rows = make_rows(lambda *_: 0, **shape)
    for row in rows:
        lean = {"pragmatics": 3, "rag": 2}.get(row["condition"], 1)
        row.update(zip(DIMENSIONS, rng.choices("012", (2, 2, lean), k=6), strict=True))
    return [row for row in rows if rng.random() < kept]


def write_rows(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return path


def analyze_rows(folder, rows, **options):
    return analyze_scores(write_rows(folder / "scores.csv", rows), **options)


def criterion(analysis, name):
    return next(found for found in analysis.criteria if found.id == name)


def records_in(run):
    return read_run(RunState(run))


def scores_csv(run):
    return records_in(run).table.to_csv()
