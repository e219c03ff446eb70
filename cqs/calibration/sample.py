"""Choosing the queries whose answers the experts score."""

import random

from cqs.study.battery import Query, stratum_of


def draw_queries(queries: list[Query], size: int, draw: random.Random) -> list[Query]:
    """A systematic sample from a list sorted by stratum and category.

    Every query is equally likely, so no weights are needed, and each stratum and category gets
    its proportional share to within one query.
    """
    if size >= len(queries):
        return queries
    shuffled = draw.sample(queries, len(queries))
    ordered = sorted(shuffled, key=lambda query: (stratum_of(query.category), query.category))
    start = draw.randrange(len(ordered))
    return [ordered[(start + step * len(ordered)) // size] for step in range(size)]
