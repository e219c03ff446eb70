"""Which queries the answer browser holds."""

from cqs.analysis.parts import Design
from cqs.analysis.results import Analysis
from cqs.runs.state import RunState
from cqs.study.battery import Query

# With every judge's reasons, a page of more queries than this is too heavy for a browser.
MAX_BROWSED_QUERIES = 400
USUAL_ANSWERS = 3  # to a query. Where there are more, the page holds fewer queries


def repeats_shown(design: Design) -> int:
    """All, unless one query alone would fill the page."""
    room = MAX_BROWSED_QUERIES * USUAL_ANSWERS // (len(design.conditions) * len(design.subjects))
    return max(1, min(design.repeats, room))


def _room(design: Design) -> int:
    answers = len(design.conditions) * len(design.subjects) * repeats_shown(design)
    return max(1, MAX_BROWSED_QUERIES * USUAL_ANSWERS // max(answers, USUAL_ANSWERS))


def answered_queries(state: RunState) -> list[Query]:
    answered = {answer.query for answer in state.answers}
    return [query for query in state.manifest.queries if query.id in answered]


def most_telling(analysis: Analysis, queries: list[Query]) -> list[Query]:
    """Past the limit, the sentinels and the largest differences, still in the battery's order."""
    sizes = {q.id: max(map(abs, q.differences.values()), default=0) for q in analysis.queries}
    ranked = sorted(queries, key=lambda query: (not query.sentinel, -sizes.get(query.id, 0)))
    kept = {query.id for query in ranked[: _room(analysis.design)]}
    return [query for query in queries if query.id in kept]
