"""What each condition's answers cost, how they were made, and whether their figures are traced."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from cqs.analysis.results import Answers, Blinding, CostPerPoint, Costs, Effect, Fidelity, Stratum
from cqs.analysis.run_input import RunRecords
from cqs.fidelity import check_claims
from cqs.runs.records import Response
from cqs.runs.tasks import SUBJECT
from cqs.study.server import Server

AnswerKey = tuple[str, str]  # query id, condition

_NO_PRICE = "Some records have no price."


def answers_by_condition(
    records: RunRecords, blinded: Mapping[AnswerKey, str]
) -> dict[str, Answers]:
    study = records.manifest.study
    return {
        name: _answers([r for r in records.responses if r.condition == name], study.server, blinded)
        for name in study.conditions
    }


def costs(records: RunRecords, pairs: dict[str, dict[Stratum, Effect]]) -> Costs:
    prices = defaultdict(list, {SUBJECT: [response.cost_usd for response in records.responses]})
    for judgment in records.judgments:
        prices[judgment.judge].append(judgment.cost_usd)
    paid = {
        caller: None if None in prices[caller] and not own.unconfirmed_usd else own.paid_usd
        for caller, own in records.spending.items()
    }
    total = _total(paid.values())
    is_short = any(own.unlisted_usd or own.was_restored for own in records.spending.values())
    return Costs(
        generation_usd=paid.pop(SUBJECT),
        judging_usd=paid,
        failed_attempts_usd=math.fsum(failure.cost_usd or 0 for failure in records.failures),
        total_usd=total,
        unconfirmed_usd=math.fsum(own.unconfirmed_usd for own in records.spending.values()),
        per_point={name: _per_point(records, name, pairs[name]["all"]) for name in pairs},
        is_lower_bound=is_short,
        reason=_NO_PRICE if total is None else "",
    )


def _answers(
    responses: list[Response], server: Server, blinded: Mapping[AnswerKey, str]
) -> Answers:
    cost = _total(response.cost_usd for response in responses)
    seconds = [response.total_latency_ms / 1000 for response in responses]
    fidelity, blinding = _fidelity(responses), _blinding(responses, blinded)
    gaps = {
        _NO_PRICE: cost,
        "Its answers hold no figure to check.": fidelity.fidelity,
        "Its answers are empty.": blinding.share_removed,
    }
    reason = " ".join(why for why, figure in gaps.items() if figure is None)
    return Answers(
        n=len(responses),
        cost_usd=cost,
        cost_per_answer_usd=cost / len(responses) if responses and cost is not None else None,
        input_tokens=_mean(r.input_tokens for r in responses),
        output_tokens=_mean(r.output_tokens for r in responses),
        mean_latency_s=_mean(seconds),
        median_latency_s=statistics.median(seconds) if seconds else None,
        called_tool=_mean(bool(r.tool_calls) for r in responses),
        got_data=_mean(_got_data(r, server) for r in responses),
        guidance_first=_mean(_called_guidance_first(r, server) for r in responses),
        hit_token_limit=_mean(r.token_limit_reached for r in responses),
        hit_round_limit=_mean(r.round_limit_reached for r in responses),
        fidelity=fidelity,
        blinding=blinding,
        reason=reason if responses else "This condition has no answers yet.",
    )


def _got_data(response: Response, server: Server) -> bool:
    # The Census server gives its errors as ordinary results: text, or {"error": ...}.
    return any(
        call.tool_name == server.data_tool
        and call.executed
        and not call.is_error
        and bool(call.result)
        and not (isinstance(call.result, dict) and call.result.get("error"))
        and not (isinstance(call.result, str) and call.result.startswith("Error"))
        for call in response.tool_calls
    )


def _called_guidance_first(response: Response, server: Server) -> bool:
    first = response.tool_calls[:1]
    return any(call.tool_name == server.guidance_tool and call.executed for call in first)


def _fidelity(responses: list[Response]) -> Fidelity:
    statuses = Counter(claim.status for response in responses for claim in check_claims(response))
    checked = statuses.total() - statuses["not_checked"]
    return Fidelity(
        claims=statuses.total(),
        matched=statuses["matched"],
        derived=statuses["derived"],
        unsupported=statuses["unsupported"],
        not_checked=statuses["not_checked"],
        fidelity=1 - statuses["unsupported"] / checked if checked else None,
    )


def _blinding(responses: list[Response], blinded: Mapping[AnswerKey, str]) -> Blinding:
    texts = [(r.response_text.strip(), blinded[r.key].strip()) for r in responses]
    characters = sum(len(whole) for whole, _ in texts)
    removed = sum(max(0, len(whole) - len(shown)) for whole, shown in texts)
    return Blinding(
        answers_touched=sum(whole != shown for whole, shown in texts),
        characters_removed=removed,
        share_removed=removed / characters if characters else None,
    )


def _per_point(records: RunRecords, comparison: str, effect: Effect) -> CostPerPoint:
    prices = {response.key: response.cost_usd for response in records.responses}
    queries = set(records.sheet.ids) - set(effect.left_out)
    x, y = (
        _total(prices.get((query, condition)) for query in queries)
        for condition in records.sheet.design.comparisons[comparison]
    )
    if effect.delta is None or x is None or y is None:
        reason = _NO_PRICE if effect.n else effect.reason
        return CostPerPoint(extra_usd_per_answer=None, usd_per_point=None, reason=reason)
    extra = (x - y) / effect.n
    if effect.delta <= 0:
        reason = "No point was gained."
        return CostPerPoint(extra_usd_per_answer=extra, usd_per_point=None, reason=reason)
    return CostPerPoint(extra_usd_per_answer=extra, usd_per_point=extra / effect.delta)


def _total(prices: Iterable[float | None]) -> float | None:
    """A sum that left out the records without a price would pass for the whole."""
    total = math.fsum(math.nan if price is None else price for price in prices)
    return None if math.isnan(total) else total


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return statistics.fmean(listed) if listed else None
