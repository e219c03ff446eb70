"""What an attribution shows of the pack's items, in sentences, a table and a list to read."""

import math
from collections.abc import Iterator
from statistics import median

from cqs.analysis import wording
from cqs.analysis.attribution import Attribution, ChangedQuery, ItemEffect
from cqs.analysis.results import Analysis
from cqs.report.blocks import Column, Items, ItemSummary, Quoted, Table
from cqs.report.tables.columns import difference_columns
from cqs.runs.state import RunState
from cqs.types import AnswerId

MAX_QUOTED_CHARACTERS = 4000


def size(found: Attribution, value: float | None, is_signed: bool = True) -> str:
    if found.measure == "keys":
        return f"{wording.gap(value).removeprefix('' if is_signed else '+')} percentage points"
    return f"{wording.signed(value) if is_signed else wording.number(value)} points"


def _missable(found: Attribution, detectable: float) -> str:
    if detectable >= (1 if found.measure == "keys" else math.inf):
        return "an effect of any size could be missed."
    return f"an effect under {size(found, detectable, False)} could be missed."


def _verdict(item: ItemEffect) -> str:
    return "never reached" if item.is_unreached else item.verdict.replace("_", " ")


def summary(analysis: Analysis) -> list[str]:
    if not (found := analysis.attribution):
        return []
    named = {
        verdict: [item.id for item in found.items if _verdict(item) == verdict]
        for verdict in ("helps", "harms", "not shown", "never reached")
    }
    lead = "Of the pack's items"
    if found.is_provisional:
        lead = "The attribution is unfinished or unverified. So far, of the pack's items"
    sentences = [
        f"{lead}, shown to help: {wording.listed(named['helps']) or 'none'}; shown to harm: "
        f"{wording.listed(named['harms']) or 'none'}."
    ]
    open_items = (item for item in found.items if _verdict(item) == "not shown")
    if reach := [item.detectable or math.inf for item in open_items]:
        sentences.append(
            f"For {len(named['not shown']):,} neither was shown, which does not make them useless: "
            f"for the median one, {_missable(found, median(reach))}"
        )
    if unreached := named["never reached"]:
        sentences.append(f"{wording.counted(len(unreached), 'item')} reached no query.")
    return [" ".join(sentences)]


def method(found: Attribution) -> str:
    scored = "judged against the whole-pack answer in both orders"
    if found.measure == "keys":
        scored = "marked by its key"
    planned = found.queries * found.rounds
    which = f"Each of the {planned:,} was"
    if found.answers < planned:
        which = f"Of the {planned:,}, only {found.answers:,} have a score. Each of those was"
    return (
        f"Each of {wording.queries(found.queries)} was{' to be' * (not found.complete)} answered "
        f"{found.rounds} more times, and "
        "each item that had reached it was given to a random half of those answers. "
        f"{which} {scored}, and the scores were regressed on the items given, with "
        "a fixed effect per query. An item helps or harms if its q (Benjamini and Hochberg's) is "
        "under 0.10, so about one such verdict in ten may be false. An effect is the item's worth "
        "in a half-empty pack: test a pruned pack against the whole one before adopting it."
    )


def tables(analysis: Analysis) -> Iterator[Table]:
    if not (found := analysis.attribution):
        return
    difference, interval = difference_columns(found.measure == "keys")
    columns = (
        *(Column("Item"), Column("Verdict"), Column("Queries reached", wording.count)),
        *(Column("Effect", difference.show), interval, Column("q", wording.p_value)),
        *(Column("Detectable", difference.show), Column("Tokens", wording.count)),
    )
    rows = [
        (i.id, _verdict(i), i.queries_reached, i.effect, i.ci, i.q, i.detectable, i.tokens)
        for i in found.items
    ]
    note = (
        "Detectable is the true effect that would be found with 80% power, even if no other item "
        "worked. Tokens are estimated from the item's length, for each time that it is sent."
    )
    unit = "percentage points of the share right" if found.measure == "keys" else "points"
    title = f"The effect of each item, in {unit}" + " (provisional)" * found.is_provisional
    yield Table("items", title, columns, rows, [note])


def to_read(found: Attribution, outer: RunState) -> Items:
    state = outer.attribution
    assert state and state.manifest.halves
    manifest, questions = state.manifest, {q.id: q.text for q in state.manifest.queries}
    thinned = state.manifest.halves.thinned

    def quoted(change: ChangedQuery) -> Quoted:
        rounds = {"With it": change.round_with, "Without it": change.round_without}
        ids = (AnswerId(change.query_id, thinned, manifest.subjects[0], n) for n in rounds.values())
        texts = (r.response_text for r in state.responses(ids))
        answers = {
            f"{side}, round {n}": text[:MAX_QUOTED_CHARACTERS]
            + "…" * (len(text) > MAX_QUOTED_CHARACTERS)
            for (side, n), text in zip(rounds.items(), texts, strict=True)
        }
        title = f"{change.query_id}, {size(found, change.difference)}"
        return Quoted(f"{title}. {questions[change.query_id]}", answers)

    def entry(item: ItemEffect) -> ItemSummary:
        show = wording.gap_interval if found.measure == "keys" else wording.interval
        figures = item.reason or f"{size(found, item.effect)} (95% CI {show(item.ci)})."
        if item.verdict == "not_shown" and item.detectable:
            figures += f" {_missable(found, item.detectable).capitalize()}"
        figures += f" About {wording.counted(item.tokens, 'token')}."
        return ItemSummary(
            item.id, _verdict(item), figures, item.text, [*map(quoted, item.changed_most)]
        )

    return Items([*map(entry, found.items)])
