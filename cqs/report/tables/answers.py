"""Tables about the answers themselves, and about the work that a run did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import attrgetter

from cqs.analysis import wording
from cqs.analysis.parts import Answers, Costs, ServedModels
from cqs.analysis.results import Analysis
from cqs.report.blocks import Column, Table
from cqs.report.tables.columns import COMPARISON, CONDITION, why_undefined
from cqs.types import SUBJECT, is_subject

# Each column, by the field of `Answers` that it shows.
_BEHAVIOUR = {
    "n": Column("Answers", wording.count),
    "called_tool": Column("Called a tool", wording.share),
    "got_data": Column("Got data", wording.share),
    "guidance_first": Column("Got guidance first", wording.share),
    "without_guidance": Column("Meant to get guidance, got none", wording.count),
    "hit_token_limit": Column("Hit the token limit", wording.share),
    "hit_round_limit": Column("Hit the round limit", wording.share),
}
_FIDELITY = {
    "fidelity.claims": Column("Claims", wording.count),
    "fidelity.matched": Column("Matched", wording.count),
    "fidelity.derived": Column("Derived", wording.count),
    "fidelity.unsupported": Column("Unsupported", wording.count),
    "fidelity.not_checked": Column("Not checked", wording.count),
    "fidelity.fidelity": Column("Fidelity", wording.share),
}
_BLINDING = {
    "n": Column("Answers", wording.count),
    "blinding.answers_touched": Column("Answers changed", wording.count),
    "blinding.characters_removed": Column("Characters removed", wording.count),
    "blinding.share_removed": Column("Share removed", wording.share),
}
_USAGE = {
    "cost_usd": Column("Cost", wording.dollars),
    "cost_per_answer_usd": Column("Cost per answer", wording.dollars),
    "input_tokens": Column("Mean input tokens", wording.count),
    "output_tokens": Column("Mean output tokens", wording.count),
    "mean_latency_s": Column("Mean seconds", wording.number),
    "median_latency_s": Column("Median seconds", wording.number),
}


def tables(analysis: Analysis) -> Iterator[Table]:
    yield _by_condition(analysis, "behaviour", "What the model did in each condition", _BEHAVIOUR)
    yield _by_condition(
        analysis,
        "fidelity",
        "The figures in the answers, traced to what the model saw",
        _FIDELITY,
        "A claim is a figure in an answer. It is matched if the model saw it, derived if it "
        "follows by arithmetic from such figures, not checked where the checker cannot know, and "
        "otherwise unsupported, which need not mean false. Fidelity is the share of the checked "
        "claims that are matched or derived. Read it beside the number of claims: a vague answer "
        "makes few. No model takes part in this check.",
    )
    yield _by_condition(
        analysis,
        "blinding",
        "How much blinding removes",
        _BLINDING,
        "Blinding removes citation marks, and puts one neutral phrase for ids, tool names and "
        "cues, by the same rules in every condition. The stored answers are whole.",
    )
    yield _by_condition(analysis, "usage", "Cost, tokens and latency of the answers", _USAGE)
    if analysis.costs:
        yield _cost_per_point(analysis, analysis.costs)
    yield _work(analysis)


def _by_condition(
    analysis: Analysis, name: str, title: str, fields: dict[str, Column], *notes: str
) -> Table:
    answers: dict[str, Answers] = analysis.answers or {}
    cells = attrgetter(*fields)
    rows = [(wording.condition(condition), *cells(own)) for condition, own in answers.items()]
    with_nulls = [
        f"answers.{condition}" for condition, own in answers.items() if None in cells(own)
    ]
    reasons = why_undefined(analysis, *with_nulls)
    if len(analysis.design.subjects) > 1:
        notes += ("The answers of all subjects are pooled.",)
    return Table(name, title, (CONDITION, *fields.values()), rows, [*notes, *reasons])


def _cost_per_point(analysis: Analysis, costs: Costs) -> Table:
    columns = (
        COMPARISON,
        Column("Extra cost per answer", wording.dollars),
        Column("Difference", wording.signed),
        Column("Cost per point gained", wording.dollars),
    )
    rows = [
        (label, cost.extra_usd_per_answer, analysis.pairs[name]["all"].delta, cost.usd_per_point)
        for name, label in wording.comparisons(analysis).items()
        if (cost := costs.per_point.get(name))
    ]
    notes = [
        "The cost of a point on one answer. It is a ratio of two estimates, and means little "
        "where no difference is shown. A negative cost is a saving: the "
        "first-named condition was both better and cheaper.",
        *why_undefined(analysis, "costs.per_point"),
    ]
    return Table("cost_per_point", "The cost of a point", columns, rows, notes)


def _tallied(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} ({amount:,})" for name, amount in counts.items()) or "none"


def _models(analysis: Analysis, caller: str) -> ServedModels | None:
    """The subjects share one row, as they share one count of answers."""
    models = analysis.counts.models
    own = [found for name, found in models.items() if is_subject(name)]
    if caller != SUBJECT or not own:
        return models.get(caller)
    return ServedModels(
        asked=", ".join(dict.fromkeys(found.asked for found in own)),
        served=sum((Counter(found.served) for found in own), Counter[str]()),
        changed=any(found.changed for found in own),
    )


def _work(analysis: Analysis) -> Table:
    counts = analysis.counts
    callers = [("subject", counts.responses), *counts.by_judge.items()]
    columns = [Column("Caller"), Column("Planned", wording.count), Column("Present", wording.count)]
    if counts.responses:
        columns += [Column("Failed attempts"), Column("Model asked for"), Column("Models served")]
    rows: list[Sequence[object]] = []
    for caller, progress in callers:
        if progress:
            models = _models(analysis, caller)
            served = (models.asked, _tallied(models.served)) if models else ("unknown", "none")
            row = (caller, progress.planned, progress.present, _tallied(progress.failed_attempts))
            rows.append((*row, *served)[: len(columns)])
    return Table("work", "Records planned and present", columns, rows)
