"""Right answers of a local subject on 20 questions: python -m tests.bench.subject [MODEL]

MODEL takes the place of the `local` study's subject. It gets that study's control condition and
limits, and the server's real replies. An answer is right if its text holds the published estimate,
with or without commas. Nothing else in it is checked.
"""

import asyncio
import json
import re
import resource
import sys
import time
from pathlib import Path

import yaml

from cqs.census.server.schemas import DATA_TOOL, GUIDANCE_TOOL, list_tools
from cqs.census.server.tools import Tools
from cqs.census.sources import open_source
from cqs.conditions.filters import sanitize
from cqs.pack import open_pack
from cqs.providers.base import VendorError
from cqs.providers.local import LocalProvider
from cqs.runs.turns import Request, ToolReply, ToolSpec, ToolTurn, UserTurn
from cqs.shipped import locate
from cqs.study.loader import load_study

QUESTIONS = Path(__file__).with_name("subject_questions.yaml")
STUDY = load_study("local")
CONTROL = STUDY.conditions["control"]


async def answer(provider, server, question):
    request = Request(
        system=STUDY.base_prompt,
        turns=[UserTurn(text=question)],
        tools=[
            ToolSpec(name=tool.name, description=tool.description, input_schema=tool.input_schema)
            for tool in list_tools([])
            if tool.name in CONTROL.tools
        ],
        max_tokens=STUDY.subject.max_tokens,
    )
    rounds = 0
    while (reply := await provider.generate(request)).tool_requests:
        replies = []
        for call in reply.tool_requests:
            result = server.call(call.name, call.arguments)
            seen = json.dumps(sanitize(result, CONTROL.strip_keys, GUIDANCE_TOOL))
            replies.append(ToolReply(request=call, content=seen, is_error="error" in result))
        request.turns += [reply, ToolTurn(replies=replies)]
        rounds += 1
        request.allow_tools = rounds < STUDY.subject.max_tool_rounds
    return reply.text, rounds


async def main(model=None):
    spec = STUDY.subject.model_copy(update={"model": model, "revision": None} if model else {})
    provider = LocalProvider(spec)
    server = Tools(open_source(STUDY.census), open_pack(locate(STUDY.pack)))
    questions, right, called = yaml.safe_load(QUESTIONS.read_text()), 0, 0
    for item in questions:
        _, (estimate, *_) = server.call(DATA_TOOL, item["lookup"])["data"]
        try:
            text, rounds = await answer(provider, server, item["question"])
        except VendorError as error:  # a result too long for the model is a miss
            text, rounds = str(error), 1
        is_right = estimate in re.findall(r"\d+", text.replace(",", ""))
        right, called = right + is_right, called + bool(rounds)
        print(f"{'right' if is_right else 'wrong'} ({estimate}): {text[:200]!r}", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # bytes on macOS, KiB on Linux
    gigabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e9
    print(
        f"{spec.model}: {right} of {len(questions)} right, {called} with a tool call; "
        f"{time.process_time():.0f} s of CPU, {gigabytes:.1f} GB at the peak"
    )


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
