"""The agent loop, the same for every vendor and every condition."""

from collections.abc import Callable
from dataclasses import dataclass, field

from cqs.conditions.given import given_for, system_prompt
from cqs.conditions.leaks import LeakDetector
from cqs.conditions.matching import GuidanceIndex
from cqs.errors import CheckFailed
from cqs.generate.connection import ServerLost
from cqs.generate.replay import KeptTurn, TurnReplay
from cqs.generate.toolbox import Toolbox
from cqs.providers.calls.caller import PaidReply
from cqs.providers.calls.workers import AttemptFailed
from cqs.runs.manifest import Manifest
from cqs.runs.records import Chunk, Response, ToolCall
from cqs.runs.tasks import AnswerTask
from cqs.runs.turns import Reply, Request, ToolReply, ToolTurn, Usage, UserTurn
from cqs.study.models import Subject
from cqs.types import AnswerId, Given

_WAY_FORWARD = {
    "setup": "Take the guidance out of that place, and run the command again.",
    "result": (
        "If a JSON key holds it, add that key to `strip_keys` of each unguided condition. Plain "
        "text cannot be filtered: have the server send it under its guidance key or not at all, "
        "delete any line of the run's data.jsonl that holds the old reply, and run the command "
        "again."
    ),
    "model": (
        "Nothing that the model was sent holds it, so it guessed or knows the pack. Running the "
        "command again begins this answer anew; say so in your paper."
    ),
}


class LeakFound(CheckFailed):
    """Guidance was about to reach a condition that was not given it."""


@dataclass
class Conversation:
    task: AnswerTask
    given: Given
    attempt: str
    chunks: list[Chunk]
    request: Request
    paid: list[PaidReply] = field(default_factory=list)
    tool_calls: list[ToolCall] = field(default_factory=list)
    cut_off: list[Reply] = field(default_factory=list)
    rounds: int = 0
    was_cut_off: bool = False
    may_inherit: bool = False
    inherited: list[KeptTurn] = field(default_factory=list)  # the first of `paid`

    def spent(self) -> PaidReply:
        """Without the turns that an older run paid for."""
        return self.total(len(self.inherited))

    def total(self, start: int = 0) -> PaidReply:
        """The last reply, with the usage, cost and time of them all."""
        turns = self.paid[start:]
        usage = {
            name: sum(getattr(paid.reply.usage, name) for paid in turns)
            for name in Usage.model_fields
        }
        costs = [paid.cost_usd for paid in turns if paid.cost_usd is not None]
        return PaidReply(
            reply=self.paid[-1].reply.model_copy(update={"usage": Usage(**usage)}),
            cost_usd=sum(costs) if costs else None,
            latency_ms=sum(paid.latency_ms for paid in turns),
        )


def question(manifest: Manifest, task: AnswerTask) -> UserTurn:
    closing = manifest.study.closing_instruction(task.query)
    return UserTurn(text="\n\n".join(filter(None, (task.query.text, closing))))


@dataclass(frozen=True)
class Agent:
    """For one subject."""

    manifest: Manifest
    subject: Subject
    toolboxes: dict[str, Toolbox]  # by condition
    turns: TurnReplay
    known: GuidanceIndex
    detector_for: Callable[[AnswerId], LeakDetector | None]

    def begin(
        self, task: AnswerTask, chunks: list[Chunk], config_hash: str = "", failed_tries: int = 0
    ) -> Conversation:
        given = given_for(self.manifest, task.key)
        request = Request(
            system=system_prompt(given, chunks),
            turns=[question(self.manifest, task)],
            tools=self.toolboxes[task.key.condition].offered(given),
            max_tokens=self.subject.max_tokens,
            seed=self.subject.seed_for(failed_tries, task.key.repeat),
        )
        return Conversation(task, given, f"{config_hash}/{failed_tries}", chunks, request)

    def halt_on_leak(self, talk: Conversation) -> None:
        if not (detector := self.detector_for(talk.task.key)):
            return
        if leak := next(detector.in_request(talk.request, talk.chunks), None):
            raise LeakFound(
                f"Leak in {talk.task.query.id} under {talk.task.key.condition}: {leak}. The "
                f"request was not sent. {_WAY_FORWARD[leak.source]}"
            )

    async def answer(self, talk: Conversation) -> Response:
        reply = await self._ask(talk)
        while reply.stop in ("tool_use", "pause") and talk.request.allow_tools:
            talk.rounds += 1
            talk.request.turns.append(reply)
            if reply.stop == "tool_use":
                talk.request.turns.append(await self._run_tools(talk, reply))
            talk.request.allow_tools = talk.rounds < self.subject.max_tool_rounds
            reply = await self._ask(talk)
        if reply.stop not in ("end", "max_tokens"):
            kind = "refused" if reply.stop == "refusal" else "unfinished"
            raise AttemptFailed(kind, f"the model stopped with '{reply.raw_stop}'", talk.spent())
        if not reply.text.strip():
            raise AttemptFailed("empty", f"no text, stopping with '{reply.raw_stop}'", talk.spent())
        return self._record(talk)

    async def _ask(self, talk: Conversation) -> Reply:
        """A cut-off turn is tried once more with double the room, and then kept."""
        self.halt_on_leak(talk)
        kept = self.turns.inherited(talk.task.key, self.subject, talk.request)
        if kept and talk.may_inherit:
            talk.inherited.append(kept)
            talk.paid.append(kept.paid)
            # Only a second try has room for more.
            talk.was_cut_off |= kept.paid.reply.usage.output_tokens > talk.request.max_tokens
            return kept.paid.reply
        talk.paid.append(await self.turns.call(talk.attempt, talk.request))
        if talk.paid[-1].reply.stop == "max_tokens":
            talk.was_cut_off = True
            talk.cut_off.append(talk.paid[-1].reply)
            roomier = talk.request.model_copy(update={"max_tokens": 2 * talk.request.max_tokens})
            talk.paid.append(await self.turns.call(talk.attempt, roomier))
        return talk.paid[-1].reply

    async def _run_tools(self, talk: Conversation, reply: Reply) -> ToolTurn:
        toolbox, replies = self.toolboxes[talk.task.key.condition], []
        for request in reply.tool_requests:
            try:
                call = await toolbox.run(talk.given, request, talk.rounds)
            except ServerLost as error:
                detail = f"{request.name}: {error}"
                raise AttemptFailed("server", detail, talk.spent(), is_outage=True) from None
            talk.tool_calls.append(call)
            replies.append(
                ToolReply(request=request, content=call.model_saw, is_error=call.is_error)
            )
        return ToolTurn(replies=replies)

    def _record(self, talk: Conversation) -> Response:
        total = talk.total()
        seen = "\n".join(call.model_saw for call in talk.tool_calls)
        earlier = [turn for turn in talk.request.turns if isinstance(turn, Reply)]
        return Response.about(
            talk.task.key,
            query_text=talk.task.query.text,
            closing_instruction=self.manifest.study.closing_instruction(talk.task.query),
            model=total.reply.model,
            system_prompt=talk.request.system,
            tools=talk.request.tools,
            response_text=total.reply.text,
            turns=[*earlier, talk.paid[-1].reply],
            cut_off_turns=talk.cut_off,
            tool_calls=talk.tool_calls,
            pragmatics_returned=self.known.ids_in(seen),
            withheld=sorted(talk.given.withheld),
            retrieved_chunks=talk.chunks,
            stop_reason=total.reply.stop,
            raw_stop_reason=total.reply.raw_stop,
            max_tokens=talk.request.max_tokens,
            max_tool_rounds=self.subject.max_tool_rounds,
            tool_rounds_used=talk.rounds,
            round_limit_reached=not talk.request.allow_tools,
            token_limit_reached=talk.was_cut_off,
            input_tokens=total.reply.usage.input_tokens,
            output_tokens=total.reply.usage.output_tokens,
            cost_usd=total.cost_usd,
            kept_from=talk.inherited[0].kept_from if talk.inherited else None,
            kept_turns=len(talk.inherited),
            kept_usd=sum(kept.paid.cost_usd or 0 for kept in talk.inherited),
            # Without waits for a quota or a retry, which say nothing of the condition.
            total_latency_ms=total.latency_ms + sum(call.latency_ms for call in talk.tool_calls),
        )
