"""Getting one judge's verdict on one pair of texts."""

import asyncio

from cqs.judge.prompt import JudgePrompt, Pair
from cqs.judge.single import score_answer
from cqs.judge.verdict import Mark, Verdict, read_verdict
from cqs.providers.calls.caller import Caller, PaidReply
from cqs.runs.manifest import Manifest
from cqs.runs.records import Preference, with_facts
from cqs.runs.turns import Reply, Request, Usage

MOST_DOUBLINGS = 2


class PairScorer:
    def __init__(self, caller: Caller, manifest: Manifest) -> None:
        self._caller, self._prompt = caller, JudgePrompt(manifest)
        self._judge, self._rubric = manifest.study.judges[caller.name], manifest.study.rubric
        self._scored_alone: dict[tuple[str, str], dict[str, Mark]] = {}
        self._last_reply: Reply | None = None
        self._one_at_a_time = asyncio.Lock()

    def request(self, pair: Pair, truncations: int, seed: int | None) -> Request:
        room = self._judge.max_tokens << min(truncations, MOST_DOUBLINGS)
        return self._prompt.request(pair, room, seed)

    async def assess(
        self, pair: Pair, truncations: int, seed: int | None
    ) -> tuple[Verdict, PaidReply]:
        """Raises AttemptFailed for a reply that cannot be scored."""
        if self._judge.scores_singly:
            async with self._one_at_a_time:
                return await self._assess_singly(pair)
        paid = await self._caller.call(self.request(pair, truncations, seed))
        # Each compatible server has its own words for the end of a reply.
        any_ending = self._judge.vendor == "openai-compatible"
        return read_verdict(paid, self._rubric, any_ending), paid

    async def _assess_singly(self, pair: Pair) -> tuple[Verdict, PaidReply]:
        """Each answer is scored once, whichever pairs it stands in."""
        question, usage = with_facts(pair.question, pair.facts), Usage()

        async def ask(request: Request) -> Reply:
            self._last_reply = reply = (await self._caller.call(request)).reply
            usage.input_tokens += reply.usage.input_tokens
            usage.output_tokens += reply.usage.output_tokens
            return reply

        for answer in pair.answers:
            if (question, answer) not in self._scored_alone:
                marks = await score_answer(ask, self._rubric, question, answer)
                self._scored_alone[question, answer] = marks
        a, b = (self._scored_alone[question, answer] for answer in pair.answers)
        lead = sum(a[name].score - b[name].score for name in a)
        preference: Preference = "tie" if lead == 0 else "A" if lead > 0 else "B"
        verdict = Verdict(
            answer_a=a,
            answer_b=b,
            preference=preference,
            preference_reason="By the totals, as each answer was scored alone.",
        )
        assert self._last_reply is not None
        reply = self._last_reply.model_copy(update={"usage": usage})
        return verdict, PaidReply(reply=reply, cost_usd=self._caller.prices.cost(usage))
