"""What the report takes from a run folder, beyond its analysis."""

from dataclasses import dataclass

from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords
from cqs.runs.manifest import Manifest
from cqs.runs.records import Judgment, Response
from cqs.study.battery import Query

# With every judge's reasons, a page of more queries than this is too heavy for a browser.
MAX_BROWSED_QUERIES = 400


@dataclass(frozen=True)
class Records:
    manifest: Manifest
    answered: int  # queries
    browsed: list[Query]
    responses: dict[tuple[str, str], Response]  # of the browsed queries
    judgments: dict[str, list[Judgment]]  # by browsed query
    reused_responses: int
    reused_judgments: int


def select_records(analysis: Analysis, run: RunRecords) -> Records:
    manifest, responses = run.manifest, run.responses
    answered = {response.query_id for response in responses}
    browsed = _most_telling(analysis, [q for q in manifest.queries if q.id in answered])
    judgments: dict[str, list[Judgment]] = {query.id: [] for query in browsed}
    for judgment in run.judgments:
        if judgment.query_id in judgments:
            judgments[judgment.query_id].append(judgment)
    return Records(
        manifest,
        len(answered),
        browsed,
        {response.key: response for response in responses if response.query_id in judgments},
        judgments,
        sum(response.reused_from is not None for response in responses),
        sum(judgment.reused_from is not None for judgment in run.judgments),
    )


def _most_telling(analysis: Analysis, queries: list[Query]) -> list[Query]:
    """Past the limit, the sentinels and the largest differences, still in the battery's order."""
    sizes = {q.id: max(map(abs, q.differences.values()), default=0) for q in analysis.queries}
    ranked = sorted(queries, key=lambda query: (not query.sentinel, -sizes.get(query.id, 0)))
    kept = {query.id for query in ranked[:MAX_BROWSED_QUERIES]}
    return [query for query in queries if query.id in kept]
