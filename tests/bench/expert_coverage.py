"""How often the corrected interval, and the panel's own, hold the people's mean on HANNA.

    python -m tests.bench.expert_coverage HANNA_SCORES.csv

Prompts are drawn with replacement, 400 times for each of the 55 pairs of systems.
"""

import sys
from itertools import combinations

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from cqs.analysis.stats.two_phase import two_phase

SIZES = ((12, 39), (40, 240))


def by_system(path):
    """The people's and the panel's mean score, as a row per prompt and a column per system."""
    scores = pd.read_csv(path, index_col=["prompt", "system"])
    people = scores.filter(like="human")
    return [own.mean(axis=1).unstack() for own in (people, scores.drop(columns=people.columns))]


def coverage(path, rated, size, draws):
    people, panel = by_system(path)
    draw, held = np.random.default_rng(1), []
    for a, b in combinations(people.columns, 2):
        y, x = (people[a] - people[b]).to_numpy(), (panel[a] - panel[b]).to_numpy()
        for at in draw.integers(len(y), size=(draws, size)):
            fit = two_phase(y[at[:rated]], x[at[:rated]], x[at])
            reach = stdtrit(size - 1, 0.975) * x[at].std(ddof=1) / size**0.5
            off = abs(fit.estimate - y.mean()), abs(x[at].mean() - y.mean())
            held.append((off[0] <= fit.half_width(), off[1] <= reach))
    return np.mean(held, axis=0)


def main(path):
    found = [coverage(path, *sizes, 400) for sizes in SIZES]
    for (rated, size), (corrected, own) in zip(SIZES, found, strict=True):
        print(f"{rated} of {size}: corrected {corrected:.1%}, the panel's own {own:.1%}")
    return not all(0.93 <= corrected <= 0.97 for corrected, _ in found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
