"""The analysis written a second time, in plain loops over the rows of `scores.csv`.

It shares no code with the product. Averages are exact fractions, so its ties need no rounding.
"""

import itertools
import math
from collections import Counter, defaultdict
from fractions import Fraction
from statistics import mean, median, stdev

import krippendorff
from scipy import stats


def mid_ranks(values):
    return [sum(v < own for v in values) + Fraction(values.count(own) + 1, 2) for own in values]


def signed_ranks(differences):
    ranks = mid_ranks([abs(d) for d in differences])
    return [rank if d > 0 else -rank for rank, d in zip(ranks, differences, strict=True) if d]


def enumerated_p(differences):
    """By brute force: the share of all assignments of signs that are as lopsided."""
    doubled = [int(2 * rank) for rank in signed_ranks(differences)]
    sums = [sum(flipped) for flipped in itertools.product(*((r, -r) for r in doubled))]
    return sum(abs(total) >= abs(sum(doubled)) for total in sums) / len(sums)


def grouped(rows, *columns):
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(row[column] for column in columns)].append(row)
    return groups


def where(rows, **wanted):
    return [row for row in rows if all(row[key] == value for key, value in wanted.items())]


def nested_mean(rows, dimensions, levels=("judge", "comparison", "position")):
    if not levels:
        return mean(sum(Fraction(row[name]) for name in dimensions) for row in rows)
    parts = grouped(rows, levels[0]).values()
    return mean(nested_mean(part, dimensions, levels[1:]) for part in parts)


def scores(rows, condition, dimensions):
    answers = grouped(where(rows, condition=condition), "query_id")
    return {query: nested_mean(own, dimensions) for (query,), own in answers.items()}


def differences(rows, comparison, dimensions):
    own = where(rows, comparison=comparison)
    x, y = (scores(own, condition, dimensions) for condition in comparison.split("_vs_"))
    return {query: x[query] - y[query] for query in x if query in y}


def effect(by_query, comparisons):
    values = list(by_query.values())
    p, ranks = enumerated_p(values), signed_ranks(values)
    return {
        "n": len(values),
        "delta": float(mean(values)),
        "ci": tuple(stats.ttest_1samp([float(v) for v in values], 0).confidence_interval()),
        "p": p,
        "p_adjusted": min(1, p * comparisons),
        "d": mean(values) / stdev(values),
        "rank_biserial": float(sum(ranks) / sum(map(abs, ranks))),
    }


def equivalence(by_query, margin):
    values = [float(value) for value in by_query.values()]
    over = stats.ttest_1samp(values, -margin, alternative="greater").pvalue
    under = stats.ttest_1samp(values, margin, alternative="less").pvalue
    return {"p_tost": max(over, under), "p_noninferior": over}


def friedman(rows, conditions, dimensions):
    columns = [scores(rows, condition, dimensions) for condition in conditions]
    whole = set.intersection(*map(set, columns))
    return stats.friedmanchisquare(*([float(own[q]) for q in sorted(whole)] for own in columns))


def alpha(rows, dimension):
    judges = sorted({row["judge"] for row in rows})
    units = grouped(rows, "query_id", "comparison", "pass", "condition").values()
    given = [{row["judge"]: float(row[dimension]) for row in unit} for unit in units]
    matrix = [[unit.get(judge, math.nan) for unit in given] for judge in judges]
    return krippendorff.alpha(matrix, level_of_measurement="ordinal")


def share_alike(groups, dimensions):
    pairs = [pair for group in groups.values() for pair in itertools.combinations(group, 2)]
    return mean(a[name] == b[name] for a, b in pairs for name in dimensions)


def position_bias(rows, judge, dimensions):
    gaps = []
    for own in grouped(where(rows, judge=judge), "query_id", "comparison", "condition").values():
        first, second = where(own, position="A"), where(own, position="B")
        if first and second:
            gaps.append(nested_mean(first, dimensions) - nested_mean(second, dimensions))
    return float(mean(gaps))


def vendor_bias(rows, judge, comparison, dimensions):
    deltas = {
        name: mean(differences(own, comparison, dimensions).values())
        for (name,), own in grouped(rows, "judge").items()
    }
    own = deltas.pop(judge)
    return float(own - mean(deltas.values()))


def leniency(rows, judge, dimensions):
    gaps = []
    for answer in grouped(rows, "query_id", "condition").values():
        given = {j: nested_mean(own, dimensions) for (j,), own in grouped(answer, "judge").items()}
        if judge in given and len(given) > 1:
            own = given.pop(judge)
            gaps.append(own - mean(given.values()))
    return float(mean(gaps))


def gate_rate(rows, condition, gate):
    given = Counter(row[gate] for row in where(rows, condition=condition))
    return given["0"] / given.total()


def original_differences(rows, comparison, dimensions):
    """Medians over all of an answer's scores, then the mean of the dimensions."""
    composites = {
        key: mean(median(Fraction(row[name]) for row in own) for name in dimensions)
        for key, own in grouped(rows, "query_id", "condition").items()
    }
    x, y = comparison.split("_vs_")
    queries = [q for q, condition in composites if condition == x and (q, y) in composites]
    return {query: composites[query, x] - composites[query, y] for query in queries}
