"""Which items each run of an attribution goes without."""

import functools
import random

from cqs.runs.records import Record

BLOCK = 4  # rounds, in two of which an item is given. Later blocks leave earlier ones as they are.


class ReachedItem(Record):
    text: str
    characters: int  # as the server sends it, with its sources


class Halves(Record):
    """The design of an attribution. A round is a repeat of the thinned condition."""

    whole: str  # the condition with the whole pack, which has one answer to each query
    thinned: str
    reach: dict[str, list[str]]  # by query, the items that its whole-pack answers got
    items: dict[str, ReachedItem]

    def withheld(self, seed: int, query: str, round_number: int) -> frozenset[str]:
        block, place = divmod(round_number - 1, BLOCK)
        return frozenset(
            item for item in self.reach[query] if place in _without(seed, query, item, block)
        )


@functools.lru_cache(maxsize=4096)
def _without(seed: int, query: str, item: str, block: int) -> list[int]:
    draw = random.Random(f"{seed}/{query}/{item}/{block}")
    # Of `random`, only this method is the same in every release of Python.
    return sorted(range(BLOCK), key=lambda _: draw.random())[: BLOCK // 2]
