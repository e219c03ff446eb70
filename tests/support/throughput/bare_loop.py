"""python bare_loop.py REQUESTS.jsonl CONCURRENCY: the three SDKs, with nothing checked or kept."""

import asyncio
import json
import sys
from pathlib import Path

import anthropic
import openai
from google import genai


async def main(requests, concurrency):
    claude = anthropic.AsyncAnthropic(max_retries=0, timeout=600)
    gpt = openai.AsyncOpenAI(max_retries=0)
    gemini = genai.Client(http_options={"api_version": "v1beta"})

    def ask_gemini(model, body):
        config = body["generationConfig"] | {
            "system_instruction": body["systemInstruction"],
            "automatic_function_calling": {"disable": True},
        }
        return gemini.aio.models.generate_content(
            model=model, contents=body["contents"], config=config
        )

    ask = {
        "anthropic": lambda model, body: claude.messages.create(**body),
        "openai": lambda model, body: gpt.responses.create(**body),
        "google": ask_gemini,
    }

    async def worker(vendor, queue):
        for request in queue:
            await ask[vendor](request["model"], request["body"])

    async with asyncio.TaskGroup() as group:
        for vendor in ask:
            queue = iter([request for request in requests if request["vendor"] == vendor])
            for _ in range(concurrency):
                group.create_task(worker(vendor, queue))


if __name__ == "__main__":
    with Path(sys.argv[1]).open() as lines:
        asyncio.run(main([json.loads(line) for line in lines], int(sys.argv[2])))
