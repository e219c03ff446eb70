"""The first turns of an answer, which an older run paid for. They wait in `turns.jsonl`, so the
answer goes on from them after a crash, with or without --reuse."""

from collections.abc import Iterator

from cqs.files.jsonl import Appender
from cqs.generate.replay import KeptTurn, inherited_key, kept_turns
from cqs.generate.reuse import Origin
from cqs.providers.calls.caller import PaidReply, has_usage
from cqs.providers.calls.estimates import CostEstimate
from cqs.providers.pricing import Prices
from cqs.runs.job import Job
from cqs.runs.records import Response
from cqs.runs.tasks import Selection
from cqs.runs.turns import Request, ToolReply, ToolTurn, UserTurn
from cqs.study.models import Subject
from cqs.types import caller_of


def first_turns(
    old: Response, count: int, question: UserTurn, subject: Subject, prices: Prices, origin: str
) -> Iterator[KeptTurn]:
    """Each under the request that it answered, so that no other request can get it."""
    request = Request(
        system=old.system_prompt, turns=[question], tools=old.tools, max_tokens=subject.max_tokens
    )
    # A record has only the time of all its turns, and most of that goes on writing.
    model_ms = max(old.total_latency_ms - sum(call.latency_ms for call in old.tool_calls), 0)
    for number, reply in enumerate(old.turns[:count], 1):
        usd = prices.cost(reply.usage) if has_usage(reply) else None
        written = reply.usage.output_tokens / old.output_tokens if old.output_tokens else 0
        yield KeptTurn(
            request=inherited_key(old.key, subject, request),
            paid=PaidReply(reply=reply, cost_usd=usd, latency_ms=model_ms * written),
            kept_from=origin,
            answer=old.key,
            share=usd / old.cost_usd if usd and old.cost_usd else written,
        )
        request.turns.append(reply)
        if reply.stop == "tool_use":
            calls = (call for call in old.tool_calls if call.round == number)
            replies = [
                ToolReply(request=asked, content=call.model_saw, is_error=call.is_error)
                for asked, call in zip(reply.tool_requests, calls, strict=False)
            ]
            request.turns.append(ToolTurn(replies=replies))


def pass_on(job: Job, origin: Origin) -> None:
    """What the old run had kept for answers that it never finished, which are all changed ones."""
    run, old, shard = job.state.run, origin.state, job.selection.shard
    left = {task.key for task in job.state.answers_left(Selection(shard=shard))}
    unfinished = left - old.answers.keys()
    heirs = {key for key in unfinished if caller_of(key.subject) not in origin.moved_callers}
    held = {kept.request for kept in kept_turns(run)}
    with Appender(run.file("turns", shard)) as log:
        for kept in kept_turns(old.run):
            if kept.answer in heirs and kept.request not in held:
                log.append(kept.model_copy(update={"share": 0}))  # it may no longer fit


def discounted(job: Job, estimates: list[CostEstimate]) -> list[CostEstimate]:
    """The subjects' estimates, less the turns that are kept."""
    left = {task.key for task in job.state.answers_left(job.selection)}
    shares = {
        kept.request: (caller_of(kept.answer.subject), kept.share)
        for kept in kept_turns(job.state.run)
        if kept.share and kept.answer and kept.answer in left
    }

    def less_kept(whole: CostEstimate) -> CostEstimate:
        if not (own := [share for caller, share in shares.values() if caller == whole.caller]):
            return whole
        part = max(1 - sum(own) / whole.records, 0)
        update = {
            "calls": max(whole.calls - len(own), whole.records),
            "input_tokens": round(whole.input_tokens * part),
            "output_tokens": round(whole.output_tokens * part),
            "usd": whole.usd and round(whole.usd * part, 4),
        }
        return whole.model_copy(update=update)

    return list(map(less_kept, estimates))
