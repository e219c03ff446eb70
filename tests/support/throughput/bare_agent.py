"""python bare_agent.py OPENINGS.json CONCURRENCY SERVER...: an agent loop that keeps nothing."""

import asyncio
import json
import sys
from pathlib import Path

import anthropic
from mcp import Client, StdioServerParameters


async def main(openings, concurrency, program, *args):
    claude, queue = anthropic.AsyncAnthropic(max_retries=0, timeout=600), iter(openings)

    async def result_of(call):
        result = await server.call_tool(call.name, call.input)
        return {"type": "tool_result", "tool_use_id": call.id, "content": result.content[0].text}

    async def worker():
        for body in queue:
            while (reply := await claude.messages.create(**body)).stop_reason == "tool_use":
                results = [await result_of(b) for b in reply.content if b.type == "tool_use"]
                body["messages"] += [
                    {"role": "assistant", "content": reply.content},
                    {"role": "user", "content": results},
                ]

    async with Client(StdioServerParameters(command=program, args=list(args))) as server:
        await asyncio.gather(*(worker() for _ in range(int(concurrency))))


if __name__ == "__main__":
    asyncio.run(main(json.loads(Path(sys.argv[1]).read_text()), *sys.argv[2:]))
