"""How often `cqs attribute` finds planted effects, and how many of its discoveries are false.

    python -m tests.bench.attribution [STUDIES]

A study has 39 queries and 36 items, about 8 of which reach each query. Six work: two add 0.5
points on 20 queries, one takes 0.5 away on 20, one adds 1 point on 3, and two say the same thing,
which is worth 1 point on 20. The halves are drawn, and the effects estimated, by the product.
"""

import sys

import numpy as np

from cqs.analysis.stats.switches import FALSE_DISCOVERY_RATE, Runs, switch_effects
from cqs.runs.halves import Halves

QUERIES, SD = 39, 1.5
PLANTED = {
    "0.5 on 20 queries": (0, 1),
    "-0.5 on 20": (2,),
    "1 on 3": (3,),
    "either of two alike": (4, 5),
}
EFFECTS = np.array([0.5, 0.5, -0.5, 1] + [0] * 32)
REACHED = [20, 20, 20, 3, 20, 20] + [1, 2, 3, 4, 6, 8, 10, 12, 12, 12] * 3


def switches_of(seed, rounds, draw, queries=QUERIES):
    places = [draw.choice(queries, min(count, queries), replace=False) for count in REACHED]
    places[5] = places[4]
    reach = {str(q): [str(i) for i, own in enumerate(places) if q in own] for q in range(queries)}
    halves = Halves(whole="", thinned="", reach=reach, items={})
    for query, items in reach.items():
        given = np.zeros((rounds, len(REACHED)))
        for row in range(rounds):
            given[row, [*map(int, set(items) - halves.withheld(seed, query, row + 1))]] = 1
        yield given


def judged(given, draw, scale=1):
    signal = given @ EFFECTS + given[:, 4:6].max(axis=1)
    return draw.normal(0, 2) + scale * signal + draw.normal(0, SD, len(given))


def marked(given, draw):
    """No item works. Most queries are always missed, and the rest are a toss of a coin."""
    return 1.0 * (draw.random(len(given)) < draw.choice([0, 0, 0, 0.5]))


def simulate(studies, rounds, scores, working=range(6), queries=QUERIES):
    """Each item's share of studies in which it is found, and the false discovery rate."""
    found, false = np.zeros(len(REACHED)), 0
    for seed in range(studies):
        draw = np.random.default_rng(seed)
        runs = [Runs(x, scores(x, draw)) for x in switches_of(seed, rounds, draw, queries)]
        effects = switch_effects(runs)
        hits = [i for i, e in enumerate(effects) if e and e.q < FALSE_DISCOVERY_RATE]
        found[[i for i in hits if (effects[i].effect < 0) == (EFFECTS[i] < 0)]] += 1
        false += sum(i not in working for i in hits) / max(len(hits), 1)
    return found / studies, false / studies


def main(studies=1000):
    rates = []
    for rounds in (37, 12):
        power, rate = simulate(studies, rounds, judged)
        found = ", ".join(f"{name} {power[[*at]].mean():.0%}" for name, at in PLANTED.items())
        print(f"{rounds} rounds: {found}; false discoveries {rate:.1%}")
        rates.append(rate)
    for name, scores, rounds, queries in (
        ("no item works", lambda given, draw: judged(given, draw, 0), 12, QUERIES),
        ("no item works, marked by keys", marked, 8, 20),
        ("no item works, marked by keys", marked, 24, QUERIES),
    ):
        rates.append(simulate(studies, rounds, scores, (), queries)[1])
        print(f"{name}, {queries} queries, {rounds} rounds: false discoveries {rates[-1]:.1%}")
    return max(rates) > FALSE_DISCOVERY_RATE


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
