"""What several answering models show, in sentences and tables."""

import itertools
from collections.abc import Iterator

from cqs.analysis import wording
from cqs.analysis.results import Analysis
from cqs.analysis.subjects import Subjects, Substitution
from cqs.report import estimates
from cqs.report.blocks import Block, Bullets, Column, Table
from cqs.report.tables.columns import (
    COMPARISON,
    EFFECT,
    JUDGE,
    QUERIES,
    difference_columns,
    effect_cells,
    look_note,
    why_undefined,
)

SUBJECT = Column("Subject")
_P_VALUES = EFFECT[-2:]
_NOT_SIDE_BY_SIDE = (
    "No judge saw these answers side by side: each was scored beside another answer of its own "
    "model, so this is weaker evidence than a judged pair."
)


def whose_effect(analysis: Analysis) -> list[str]:
    first, *others = analysis.design.subjects
    if not others:
        return []
    return [
        f"These effects are those of the subject {first}, as is any that names no subject. For "
        f"{wording.listed(others)}, see Subjects."
    ]


def _uncorrected(analysis: Analysis) -> list[str]:
    return ["These tests are not corrected for looking again."] * (analysis.design.look > 1)


def differences(analysis: Analysis, is_conclusive: bool) -> list[Block]:
    """Of the headline's comparison."""
    if not (subjects := analysis.subjects):
        return []
    name, label = next(iter(wording.comparisons(analysis).items()))
    claims = {
        "higher": "was higher with {} than with {}",
        "lower": "was lower with {} than with {}",
    }
    found = [f"The headline gives the effect with {analysis.design.subjects[0]} answering."]
    for a, b in itertools.combinations(analysis.design.subjects, 2):
        e = subjects.differences[f"{b}_vs_{a}"][name]
        if e.n and is_conclusive:
            claim = claims.get(e.verdict, "was not shown to differ between {} and {}").format(b, a)
            figures = estimates.stated(e.delta, e.ci, e.p_adjusted, subjects.measure != "points")
            found.append(f"The effect of {label} {claim}: {figures}.")
    return [" ".join(found + _uncorrected(analysis) * (len(found) > 1))]


def substitutions(analysis: Analysis, is_conclusive: bool) -> list[Block]:
    if not (analysis.subjects and is_conclusive):
        return []
    is_share = analysis.subjects.measure == "share_right"
    found = [
        _substitution(analysis, s, is_share)
        for s in analysis.subjects.substitutions
        if s.effect.n
        and (s.guided_usd is None or s.unguided_usd is None or s.guided_usd < s.unguided_usd)
    ]
    treatment, control = _roles(analysis)
    if not found:
        is_measured = any(s.effect.n for s in analysis.subjects.substitutions)
        text = f"No model cost less under {treatment} than another under {control}."
        return [text] if is_measured else []
    title = f"Does a cheaper model under {treatment} match a dearer one under {control}?"
    limits = [_NOT_SIDE_BY_SIDE] * (not is_share) + _uncorrected(analysis)
    return [Bullets(title, found), *limits]


def _roles(analysis: Analysis) -> tuple[str, str]:
    roles = analysis.design.roles
    return wording.condition(roles.treatment), wording.condition(roles.control)


def _substitution(analysis: Analysis, s: Substitution, is_share: bool) -> str:
    level, test, e = analysis.design.thresholds.significance, s.equivalence, s.effect
    margin = f"{100 * test.margin:g} percentage points" if is_share else wording.points(test.margin)
    is_within = test.p_tost is not None and test.p_tost < level
    if e.verdict in ("higher", "lower"):
        claim = "did better than {}" if e.verdict == "higher" else "did worse than {}"
        claim += f", though by less than {margin}" * is_within
    elif is_within:
        claim = f"matched {{}}, within {margin}"
    elif test.p_noninferior is not None and test.p_noninferior < level:
        claim = f"was at most {margin} behind {{}}"
    else:
        claim = "was shown neither to match nor to differ from {}"
    prices = "Which is cheaper is not known."
    if s.guided_usd is not None and s.unguided_usd is not None:
        prices = (
            f"An answer cost {wording.dollars(s.guided_usd)} against "
            f"{wording.dollars(s.unguided_usd)}."
        )
    treatment, control = _roles(analysis)
    return (
        f"Under {treatment}, {s.guided} {claim.format(f'{s.unguided} under {control}')}: "
        f"{estimates.stated(e.delta, e.ci, e.p_adjusted, is_share)}. {prices}"
    )


def tables(analysis: Analysis) -> Iterator[Table]:
    if not (subjects := analysis.subjects):
        return
    labels = wording.comparisons(analysis)
    yield Table(
        "subject_effects",
        "Each subject's differences in the composite, on all queries",
        (COMPARISON, SUBJECT, *EFFECT),
        [
            (label, subject, *effect_cells(own[name]["all"]))
            for name, label in labels.items()
            for subject, own in (analysis.by_subject or {}).items()
            if analysis.queries
        ],
        [*look_note(analysis), *why_undefined(analysis, "by_subject")],
    )
    yield Table(
        "subject_accuracy",
        "Each subject's differences in the share right, in percentage points",
        (
            *(COMPARISON, SUBJECT),
            *(Column(f"Right, {side}", wording.share) for side in ("first", "second")),
            *(QUERIES, *difference_columns(True), *_P_VALUES),
        ),
        [
            (
                *(label, subject),
                *(own.accuracy[side].share for side in analysis.design.comparisons[name]),
                *effect_cells(own.pairs[name]),
            )
            for name, label in labels.items()
            for subject, own in (analysis.accuracy_by_subject or {}).items()
        ],
        [*look_note(analysis), *why_undefined(analysis, "accuracy_by_subject")],
    )
    yield from _between(analysis, subjects)
    yield Table(
        "own_vendor",
        "Each judge's liking for its own vendor's answers",
        (JUDGE, *EFFECT),
        [(judge, *effect_cells(effect)) for judge, effect in subjects.own_vendor.items()],
        [
            "The difference is a judge's lead over the other judges on its own vendor's answers, "
            "minus its lead on the rest. It is relative: one judge's liking shows as "
            "another's too.",
            *_uncorrected(analysis),
            *why_undefined(analysis, "subjects.own_vendor"),
        ],
    )


def _between(analysis: Analysis, subjects: Subjects) -> Iterator[Table]:
    is_share = subjects.measure == "share_right"
    unit = "percentage points of the share right" if is_share else "points"
    difference, interval = difference_columns(is_share)
    effect = (QUERIES, difference, interval, *_P_VALUES)
    yield Table(
        "subject_differences",
        f"One subject's effect minus another's, in {unit}",
        (COMPARISON, Column("Subjects"), *effect),
        [
            (label, f"{b} minus {a}", *effect_cells(subjects.differences[f"{b}_vs_{a}"][name]))
            for name, label in wording.comparisons(analysis).items()
            for a, b in itertools.combinations(analysis.design.subjects, 2)
        ],
        [
            "Paired by query, and adjusted for the comparisons and the pairs of subjects.",
            *_uncorrected(analysis),
            *why_undefined(analysis, "subjects.differences"),
        ],
    )
    treatment, control = _roles(analysis)
    yield Table(
        "substitutions",
        f"One subject under {treatment} minus another under {control}, in {unit}",
        (
            *(Column(f"Under {condition}") for condition in (treatment, control)),
            *(Column(f"Cost per answer, {c}", wording.dollars) for c in (treatment, control)),
            *(*effect, Column("Equivalence p", wording.p_value)),
        ),
        [
            (
                *(s.guided, s.unguided, s.guided_usd, s.unguided_usd),
                *(*effect_cells(s.effect), s.equivalence.p_tost),
            )
            for s in subjects.substitutions
        ],
        [
            *["No judge saw these answers side by side."] * (not is_share),
            *_uncorrected(analysis),
            *why_undefined(analysis, "subjects.substitutions"),
        ],
    )
