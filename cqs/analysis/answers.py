"""What each condition's answers cost, how they were made, and whether their figures are traced."""

import math

import pandas as pd
from statsmodels.stats.proportion import proportion_confint

from cqs.analysis.parts import (
    Answers,
    Blinding,
    CostPerPoint,
    Costs,
    Effect,
    Fidelity,
    Guessing,
    Stratum,
)
from cqs.analysis.run_input import RunRecords
from cqs.analysis.stats.arrays import mean
from cqs.runs.guesses import current_guesses
from cqs.runs.ledger import Ledger
from cqs.types import is_subject

_NO_PRICE = "Some records have no price."
_MEANS = (
    *("input_tokens", "output_tokens", "called_tool", "got_data", "guidance_first"),
    *("hit_token_limit", "hit_round_limit"),
)


def under(answers: pd.DataFrame, condition: str) -> pd.DataFrame:
    return answers[answers.index.get_level_values("condition") == condition]


def answers_by_condition(records: RunRecords) -> dict[str, Answers]:
    return {
        name: _answers(under(records.answers, name)) for name in records.table.design.conditions
    }


def guessing(records: RunRecords) -> dict[str, Guessing]:
    found = {}
    for judge, guesses in current_guesses(records.state).items():
        n, right = len(guesses), sum(guess.guessed == guess.condition for guess in guesses)
        found[judge] = Guessing(
            n=n,
            accuracy=right / n,
            ci=proportion_confint(right, n, method="wilson"),
            chance=1 / len(records.table.design.conditions),
        )
    return found


def costs(records: RunRecords, pairs: dict[str, dict[Stratum, Effect]]) -> Costs:
    state, ledger = records.state, Ledger(records.state.run)
    callers = [*records.manifest.study.callers(), *sorted(ledger.callers())]
    spent = {name: ledger.spending(name, state.family_usd(name)) for name in callers}
    paid = {
        name: None if state.tallies[name].unpriced and not own.unconfirmed_usd else own.paid_usd
        for name, own in spent.items()
    }
    total = _total(pd.Series(paid))
    return Costs(
        generation_usd=_total(pd.Series([usd for name, usd in paid.items() if is_subject(name)])),
        judging_usd={name: usd for name, usd in paid.items() if not is_subject(name)},
        failed_attempts_usd=math.fsum(failure.cost_usd or 0 for failure in state.failures),
        total_usd=total,
        unconfirmed_usd=math.fsum(own.unconfirmed_usd for own in spent.values()),
        is_lower_bound=any(own.unlisted_usd or own.was_restored for own in spent.values()),
        per_point={name: _per_point(records, name, pairs[name]["all"]) for name in pairs},
        reason=_NO_PRICE if total is None else "",
    )


def _answers(own: pd.DataFrame) -> Answers:
    cost, fidelity, blinding = _total(own["usd"]), _fidelity(own), _blinding(own)
    gaps = {
        _NO_PRICE: cost,
        "Its answers hold no figure to check.": fidelity.fidelity,
        "No blinded text of its answers is stored.": blinding.share_removed,
    }
    reason = " ".join(why for why, figure in gaps.items() if figure is None)
    return Answers(
        n=len(own),
        cost_usd=cost,
        cost_per_answer_usd=None if cost is None else mean(own["usd"]),
        mean_latency_s=mean(own["seconds"]),
        median_latency_s=own["seconds"].median() if len(own) else None,
        **{name: mean(own[name]) for name in _MEANS},
        without_guidance=own["without_guidance"].sum(),
        fidelity=fidelity,
        blinding=blinding,
        reason=reason if len(own) else "This condition has no answers yet.",
    )


def _fidelity(own: pd.DataFrame) -> Fidelity:
    statuses = ("matched", "derived", "unsupported", "not_checked")
    counts = {s: int(own.filter([f"figures_{s}"]).sum().sum()) for s in statuses}
    claims = sum(counts.values())
    checked = claims - counts["not_checked"]
    share = 1 - counts["unsupported"] / checked if checked else None
    return Fidelity(claims=claims, **counts, fidelity=share)


def _blinding(own: pd.DataFrame) -> Blinding:
    stored = own[own["shown_characters"].notna()]
    characters = stored["characters"].sum()
    removed = int((stored["characters"] - stored["shown_characters"]).clip(lower=0).sum())
    return Blinding(
        answers_touched=stored["was_changed"].sum(),
        characters_removed=removed,
        share_removed=removed / characters if characters else None,
    )


def _per_point(records: RunRecords, comparison: str, effect: Effect) -> CostPerPoint:
    table = records.table
    paired = records.by_query("usd").loc[table.ids].drop(effect.left_out)
    x, y = (_total(paired[condition]) for condition in table.design.comparisons[comparison])
    if effect.delta is None or x is None or y is None:
        reason = _NO_PRICE if effect.n else effect.reason
        return CostPerPoint(extra_usd_per_answer=None, usd_per_point=None, reason=reason)
    extra = (x - y) / effect.n
    if effect.delta <= 0:
        reason = "No point was gained."
        return CostPerPoint(extra_usd_per_answer=extra, usd_per_point=None, reason=reason)
    return CostPerPoint(extra_usd_per_answer=extra, usd_per_point=extra / effect.delta)


def _total(prices: pd.Series) -> float | None:
    """A sum that left out the records without a price would pass for the whole."""
    return None if prices.isna().any() else math.fsum(prices)
