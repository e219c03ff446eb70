"""What each item of the pack is worth, from the answers that went without random halves."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any, Literal

import numpy as np

from cqs.analysis import marking
from cqs.analysis.parts import Explained, Interval, Number, Probability, Result
from cqs.analysis.stats.switches import FALSE_DISCOVERY_RATE, Runs, SwitchEffect, switch_effects
from cqs.errors import InputError
from cqs.runs.flaws import find_flaws
from cqs.runs.state import RunState
from cqs.runs.status import status_of
from cqs.runs.tasks import EVERYTHING
from cqs.types import AnswerId

CHARACTERS_PER_TOKEN = 4
MOST_CHANGED = 3  # queries listed for each item
_UNREACHED = "No answer with the whole pack got it."
_UNMEASURED = "It reached only answers that the attribution does not cover."
_CONFOUNDED = "The rounds so far cannot tell it from the other items."


class ChangedQuery(Result):
    query_id: str
    difference: Number  # the mean score with the item, minus that without
    round_with: int  # the two answers that differ most in the effect's direction
    round_without: int


class ItemEffect(Explained):
    id: str
    queries_reached: int
    effect: Number | None = None
    ci: Interval | None = None
    p: Probability | None = None
    q: Probability | None = None  # Benjamini and Hochberg's
    verdict: Literal["helps", "harms", "not_shown"] = "not_shown"
    detectable: Number | None = None  # with 80% power, even as the only item that works
    is_unreached: bool = False
    text: str
    tokens: int  # each time that it is sent, estimated from its length
    changed_most: Sequence[ChangedQuery] = ()


class Attribution(Result):
    """`attribution.json`. Effects are in points, or with keys in the share right."""

    measure: Literal["judges", "keys"]
    rounds: int
    queries: int
    answers: int  # thinned ones with a score
    complete: bool
    verified: bool
    cost_usd: Number
    items: list[ItemEffect]  # by effect, the most helpful first

    @property
    def is_provisional(self) -> bool:
        return not (self.complete and self.verified)


def attribution(outer: RunState) -> Attribution | None:
    if not (state := outer.attribution) or not (halves := state.manifest.halves):
        return None
    if flaw := next(find_flaws(state), None):
        raise InputError(str(flaw))
    if not any(answer.condition == halves.thinned for answer in state.answers):
        return None
    manifest, names = state.manifest, sorted(halves.items)
    scores = _judged(state, halves.thinned) if manifest.study.judges else _marked(state)
    by_query: dict[str, list[AnswerId]] = defaultdict(list)
    for answer in sorted(key for key in scores if key.condition == halves.thinned):
        by_query[answer.query].append(answer)
    runs = {}
    for query, answers in by_query.items():
        given = [set(halves.reach[query]) - manifest.drawn_out(answer) for answer in answers]
        switches = np.array([[name in own for name in names] for own in given], dtype=float)
        runs[query] = Runs(switches, np.array([scores[answer] for answer in answers]))
    effects = switch_effects([*runs.values()]) if runs else [None] * len(names)
    items = []
    for at, (name, found) in enumerate(zip(names, effects, strict=True)):
        own = [query for query, reach in halves.reach.items() if name in reach]
        changed = (_change(q, by_query[q], runs[q], at, found) for q in own if q in runs)
        sign = -1 if found and found.effect < 0 else 1
        most = sorted(filter(None, changed), key=lambda change: -sign * change.difference)
        items.append(
            ItemEffect(
                id=name,
                queries_reached=len(own),
                text=halves.items[name].text,
                tokens=halves.items[name].characters // CHARACTERS_PER_TOKEN,
                changed_most=[c for c in most[:MOST_CHANGED] if sign * c.difference > 0],
                **(_figures(found) if found else {"reason": _CONFOUNDED if own else _UNMEASURED}),
            )
        )
    items.sort(key=lambda item: (item.effect is None, -(item.effect or 0)))
    # Another subject, or a query that was added since, may have got more.
    whole = outer.responses(key for key in outer.answers if key.condition == halves.whole)
    reached = {name for response in whole for name in response.pragmatics_returned}
    items += [
        ItemEffect(
            id=name,
            queries_reached=0,
            is_unreached=name not in reached,
            text=text,
            tokens=len(text) // CHARACTERS_PER_TOKEN,
            reason=_UNMEASURED if name in reached else _UNREACHED,
        )
        for name, text in sorted(_served(outer).items())
        if name not in halves.items
    ]
    status = status_of(state, EVERYTHING)
    return Attribution(
        measure="judges" if manifest.study.judges else "keys",
        rounds=manifest.study.repeats,
        queries=len(halves.reach),
        answers=sum(map(len, by_query.values())),
        complete=status.complete,
        verified=status.verified,
        cost_usd=sum(map(state.recorded_usd, manifest.study.callers())),
        items=items,
    )


def _served(outer: RunState) -> dict[str, str]:
    """A user's own server need not serve the study's pack."""
    pack = outer.run.guidance()
    return pack if outer.context_ids & pack.keys() else {}


def _marked(state: RunState) -> dict[AnswerId, float]:
    queries = {query.id: query for query in state.manifest.queries}
    return {
        r.key: float(marking.grade(queries[r.query_id], r).measures["right"])
        for r in state.responses()
    }


def _judged(state: RunState, thinned: str) -> dict[AnswerId, float]:
    """Its lead over the whole-pack answer, by each judge who has read both orders."""
    leads: dict[tuple[AnswerId, str], list[int]] = defaultdict(list)
    for key, judgment in state.judgments.items():
        a, b = map(sum, judgment.scores or ())
        lead = a - b if judgment.order[0] == thinned else b - a
        leads[key.answer(thinned), key.judge].append(lead)
    by_judge: dict[AnswerId, list[float]] = defaultdict(list)
    for (answer, _), own in leads.items():
        by_judge[answer] += [fmean(own)] * (len(own) == state.manifest.study.passes)
    return {answer: fmean(own) for answer, own in by_judge.items() if own}


def _figures(found: SwitchEffect) -> dict[str, Any]:
    direction = "helps" if found.effect > 0 else "harms"
    figures = {name: value for name, value in found._asdict().items() if name != "se"}
    return figures | {"verdict": direction if found.q < FALSE_DISCOVERY_RATE else "not_shown"}


def _change(
    query: str, answers: list[AnswerId], runs: Runs, at: int, found: SwitchEffect | None
) -> ChangedQuery | None:
    is_given = runs.switches[:, at] == 1
    if not found or is_given.all() or not is_given.any():
        return None
    order = np.argsort(runs.scores * (1 if found.effect < 0 else -1), kind="stable")
    return ChangedQuery(
        query_id=query,
        difference=runs.scores[is_given].mean() - runs.scores[~is_given].mean(),
        round_with=answers[order[is_given[order]][0]].repeat,
        round_without=answers[order[~is_given[order]][-1]].repeat,
    )
