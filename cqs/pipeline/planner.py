"""`cqs plan --budget`: the designs that find an effect most surely for the money."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pydantic import BaseModel
from tabulate import tabulate

from cqs.analysis.stats.planning import TARGET_POWER
from cqs.errors import InputError
from cqs.pipeline.assumptions import (
    ROUGH_UNDER,
    Assumptions,
    Noise,
    Size,
    noise_of,
    scores_singly,
)
from cqs.pipeline.design_costs import Costs
from cqs.pipeline.design_file import usable_queries, write_design
from cqs.runs.state import RunState
from cqs.runs.target import Target
from cqs.study.battery import MAX_QUERIES

MAX_REPEATS = 20
PASSES = (2, 4, 6)  # even, so that a judge sees both orders
ROWS = 5
NOT_WORTH_BUYING = 0.01  # of power
SURE = 0.99
WORTH_OF_THE_PANEL = 0.05  # the power that dropping judges must gain, to be ranked higher
ROOM = 0.1  # of the budget, for an estimate that is too low


class Design(BaseModel):
    queries: int
    repeats: int
    judges: list[str]
    panel: Literal["all", "rotate"]
    passes: int
    se: float | None
    power: float
    usd: float
    calls: int
    days: int

    @property
    def size(self) -> Size:
        rotates = self.panel == "rotate"
        return Size(self.queries, self.repeats, tuple(self.judges), rotates, self.passes)


class Designs(BaseModel):
    study: str
    budget_usd: float
    effect: float
    designs: list[Design]  # the best first
    with_more_queries: Design | None  # than the battery has
    assumptions: Assumptions
    notes: list[str]
    written: str | None = None

    def __str__(self) -> str:
        rows = [
            (
                *(row, d.queries, d.repeats, _panel(d), d.passes if d.judges else None),
                *(d.se, f"{d.power:.0%}", d.usd, d.days),
            )
            for row, d in enumerate(self.designs, 1)
        ]
        headers = (
            "row",
            "queries",
            "repeats",
            "judges",
            "passes",
            "SE",
            "power",
            "dollars",
            "days",
        )
        lines = [
            f"Designs for {self.study}, to find {self.effect:g} {self.assumptions.unit} "
            f"for at most ${self.budget_usd:,.2f}:",
            tabulate(rows, headers, floatfmt=[*[""] * 5, ".3f", "", ",.2f"], missingval="-"),
            *self.notes,
        ]
        if more := self.with_more_queries:
            lines.append(
                f"A larger battery would buy {more.power:.0%} power for ${more.usd:,.2f}: "
                f"{more.queries:,} queries, {more.repeats} repeat(s), judges: {_panel(more)}."
            )
        last = "--out FILE writes row 1 as a study, or the row that --row names."
        return "\n".join(
            [*lines, *self.assumptions.notes, f"Wrote {self.written}." if self.written else last]
        )


def _panel(design: Design) -> str:
    return (", ".join(design.judges) or "none") + " in turn" * (design.panel == "rotate")


def find_designs(target: Target, budget: float, effect: float, pilot: RunState | None) -> Designs:
    if not 0 <= budget < math.inf:
        raise InputError(f"--budget {budget:g}: give it in dollars, 0 or more.")
    costs, most = Costs(target, pilot), len(usable_queries(target))
    noise = noise_of(costs.manifest, pilot)
    noise.check(effect)
    search = _Search(costs, noise, budget, effect)
    best = search.best(most)
    if not best:
        raise InputError(search.why_none(most))
    more = search.best(MAX_QUERIES, best[0].size)[0]
    is_better = more.queries > most and (
        more.power > best[0].power + NOT_WORTH_BUYING or more.usd < best[0].usd * (1 - ROOM)
    )
    assumptions = noise.stated()
    assumptions.notes += [
        f"Tokens are {basis} for {', '.join(names)}, at list prices with no cache."
        for key, basis in (("pilot", "the pilot's"), ("assumed", "assumed"))
        if (names := [own.caller for own in costs.of_one_query if own.basis == key])
    ]
    return Designs(
        study=target.study.name,
        budget_usd=budget,
        effect=effect,
        designs=best,
        with_more_queries=more if is_better else None,
        assumptions=assumptions,
        notes=_notes(target, best, budget),
    )


def write_row(target: Target, found: Designs, row: int, out: Path, *, is_piloted: bool) -> None:
    if row > len(found.designs):
        raise InputError(f"--row {row}: there are {len(found.designs)} designs.")
    design = found.designs[row - 1]
    why = (
        f"From `cqs plan`: {design.power:.0%} power at {found.effect:g} {found.assumptions.unit}, "
        f"for about ${design.usd:,.2f}{' at the tokens of its --pilot' * is_piloted}."
    )
    write_design(target, design.size, found.budget_usd, why, out)
    found.written = str(out)


def _notes(target: Target, best: list[Design], budget: float) -> list[str]:
    first, own = best[0], len(target.queries)
    notes = {
        f"No design reaches {TARGET_POWER:.0%} power.": all(d.power < TARGET_POWER for d in best),
        "Fewer judges leave their own tastes less checked, so they rank higher only if they gain "
        f"{WORTH_OF_THE_PANEL * 100:g} points of power.": any(
            len(d.judges) < len(target.study.judges) for d in best
        ),
        f"Queries beyond the study's {own} come from its battery.": any(
            d.queries > own for d in best
        ),
        f"Under {ROUGH_UNDER} queries, an exact test has less power than is shown.": any(
            d.queries < ROUGH_UNDER for d in best
        ),
        "Row 1 leaves little room, and a run stops at its `budget_usd` if the estimate is low.": (
            first.usd > budget * (1 - ROOM)
        ),
    }
    return [note for note, applies in notes.items() if applies]


class _Search:
    def __init__(self, costs: Costs, noise: Noise, budget: float, effect: float) -> None:
        self.costs, self.noise, self.budget, self.effect = costs, noise, budget, effect
        self.judges = tuple(noise.study.judges)

    def best(self, most: int, like: Size | None = None) -> list[Design]:
        """The best for each panel, the cheapest with the target power, and then runners-up."""
        shapes = (s for s in self._shapes() if not like or s.judges == like.judges)
        sizes = [self._fill(shape, most) for shape in shapes]
        powers = {s: p for s in sizes if s.queries and (p := self.noise.power(s, self.effect))}
        leaders = []
        for panel in self._panels():
            if own := {s: p for s, p in powers.items() if (s.judges, s.rotates) == panel}:
                leaders.append(self._leader(own))
        leaders.sort(key=self._rank)
        if not leaders:
            return []
        whole = {s: p for s, p in powers.items() if s.judges == leaders[0].judges}
        enough = [self._cheapest(whole, TARGET_POWER)] if max(whole.values()) > TARGET_POWER else []
        first, usd = leaders[0], self.costs.of(leaders[0]).usd
        # A runner-up has to save something.
        rest = sorted((s for s in whole if self.costs.of(s).usd < usd), key=self._rank)
        distinct: dict[tuple[object, ...], Size] = {}
        for size in rest:
            distinct.setdefault((size.repeats, size.rotates), size)
        distinct.pop((first.repeats, first.rotates), None)
        chosen = list(dict.fromkeys([*leaders[: ROWS - 1], *enough, *distinct.values()]))[:ROWS]
        return [self._design(size) for size in [first, *sorted(chosen[1:], key=self._rank)]]

    def why_none(self, most: int) -> str:
        shapes = list(self._shapes())
        for n in range(1, most + 1):
            if self.noise.power(shapes[0]._replace(queries=n), self.noise.largest_effect):
                least = min(self.costs.of(shape._replace(queries=n)).usd for shape in shapes)
                return (
                    f"--budget {self.budget:g} buys too few queries for any result to be "
                    f"significant. That takes {n}, for ${math.ceil(least * 100) / 100:,.2f}."
                )
        return f"The battery's {most} queries are too few for any result to be significant."

    def _panels(self) -> list[tuple[tuple[str, ...], bool]]:
        """The whole panel, together or in turn, and then its cheapest judges."""
        price = {own.caller: own.usd_each or 0 for own in self.costs.of_one_query}
        by_price = sorted(self.judges, key=price.__getitem__)
        fewer = [
            tuple(j for j in self.judges if j in by_price[:n]) for n in range(1, len(by_price))
        ]
        rotation = [(self.judges, True)] * (len(self.judges) > 1)
        return [(self.judges, False), *rotation, *((judges, False) for judges in fewer)]

    def _shapes(self) -> Iterator[Size]:
        for judges, rotates in self._panels():
            # McNemar's test takes one answer to a query.
            for repeats in range(1, MAX_REPEATS + 1) if judges else [1]:
                for passes in [1] if scores_singly(self.noise.study, judges) else PASSES:
                    yield Size(0, repeats, judges, rotates, passes)

    def _fill(self, shape: Size, most: int) -> Size:
        """With as many queries as the budget buys."""

        def is_over(n: int) -> bool:
            return self.costs.of(shape._replace(queries=n)).usd > self.budget

        return shape._replace(queries=bisect_left(range(1, most + 1), True, key=is_over))

    def _leader(self, powers: dict[Size, float]) -> Size:
        """The cheapest that is as good as the best. It drops queries only once it is sure."""
        top = max(powers.values())
        if top > SURE:
            return self._cheapest(powers, SURE)
        return min((s for s in powers if powers[s] >= top - NOT_WORTH_BUYING), key=self.costs.of)

    def _cheapest(self, powers: dict[Size, float], power: float) -> Size:
        def trimmed(size: Size) -> Size:
            def is_enough(n: int) -> bool:
                return self.noise.power(size._replace(queries=n), self.effect) >= power

            least = min(size.queries, ROUGH_UNDER)
            n = bisect_left(range(size.queries), True, least, key=is_enough)
            return size._replace(queries=n)

        return min((trimmed(s) for s in powers if powers[s] >= power), key=self.costs.of)

    def _rank(self, size: Size) -> tuple[float, float]:
        handicap = WORTH_OF_THE_PANEL * (size.judges != self.judges)
        power = self.noise.power(size, self.effect) - handicap
        return -round(power, 2), self.costs.of(size).usd

    def _design(self, size: Size) -> Design:
        return Design(
            queries=size.queries,
            repeats=size.repeats,
            judges=list(size.judges),
            panel="rotate" if size.rotates else "all",
            passes=size.passes,
            se=self.noise.se(size),
            power=self.noise.power(size, self.effect),
            **self.costs.of(size)._asdict(),
        )
