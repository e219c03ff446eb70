"""Why one comparison on one query came out as it did. Its two sides never change places."""

from collections import Counter, defaultdict
from statistics import fmean
from typing import NamedTuple

from cqs.analysis import wording
from cqs.analysis.parts import Design
from cqs.analysis.results import Analysis
from cqs.runs.records import Judgment, Position


class Scored(NamedTuple):
    dimension: str
    x: float
    y: float
    reasons: tuple[str, ...] = ()


class Verdict(NamedTuple):
    title: str
    why: str
    scores: list[Scored]


class Compared(NamedTuple):
    label: str
    sides: tuple[str, str]
    means: list[Scored]  # by dimension, and then in all
    preferred: str
    verdicts: list[Verdict]


def comparisons_of(analysis: Analysis, judgments: list[Judgment]) -> list[Compared]:
    design = analysis.design
    in_order = sorted(judgments, key=lambda j: (design.judges.index(j.judge), j.pass_number))
    return [
        _compared(design, name, label, own)
        for name, label in wording.comparisons(analysis).items()
        if (own := [judgment for judgment in in_order if judgment.comparison == name])
    ]


def _compared(design: Design, name: str, label: str, judgments: list[Judgment]) -> Compared:
    x, y = sides = design.comparisons[name]
    verdicts = [_verdict(design, sides, judgment) for judgment in judgments]
    # Over passes, then orders, then judges, as the analysis averages.
    groups: dict[str, dict[tuple[str, str], list[Verdict]]] = defaultdict(lambda: defaultdict(list))
    for judgment, verdict in zip(judgments, verdicts, strict=True):
        groups[judgment.judge][judgment.order].append(verdict)

    def mean(at: int, side: str) -> float:
        return fmean(
            fmean(fmean(getattr(v.scores[at], side) for v in own) for own in orders.values())
            for orders in groups.values()
        )

    means = [
        Scored(s.dimension, mean(at, "x"), mean(at, "y")) for at, s in enumerate(verdicts[0].scores)
    ]
    means.append(Scored("Total", sum(s.x for s in means), sum(s.y for s in means)))
    votes = Counter(map(_preferred, judgments))
    preferred = ", ".join(f"{wording.condition(c)} {votes[c]}" for c in (x, y, "neither"))
    return Compared(label, (wording.condition(x), wording.condition(y)), means, preferred, verdicts)


def _preferred(judgment: Judgment) -> str:
    return dict(zip("AB", judgment.order, strict=True)).get(judgment.preference, "neither")


def _verdict(design: Design, sides: tuple[str, str], judgment: Judgment) -> Verdict:
    positions: tuple[Position, Position] = ("A", "B") if judgment.order == sides else ("B", "A")
    x, y = (judgment.scores[position] for position in positions)
    scores = [
        Scored(
            wording.dimension(design, d),
            x[d],
            y[d],
            tuple(judgment.reasons.get(position, {}).get(d, "") for position in positions),
        )
        for d in design.dimensions
    ]
    title = (
        f"{judgment.judge}, pass {judgment.pass_number} ({wording.condition(judgment.order[0])} "
        f"first): {sum(x.values())} to {sum(y.values())}, prefers "
        f"{wording.condition(_preferred(judgment))}."
    )
    return Verdict(title, judgment.preference_reason, scores)
