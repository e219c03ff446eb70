"""python inspect_eval.py REQUESTS.jsonl CONCURRENCY: the same prompts as one Inspect AI task.

It runs in Inspect's own environment, with no scorer and no display, and otherwise as it comes.
"""

import json
import os
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    ResponseSchema,
    get_model,
)

ADDRESSES = {
    "anthropic": "ANTHROPIC_BASE_URL",
    "openai": "OPENAI_BASE_URL",
    "google": "GOOGLE_GEMINI_BASE_URL",
}


def main(requests, concurrency):
    # Every judge is shown the same pairs, so one vendor's requests give the data set.
    bodies = [request["body"] for request in requests if request["vendor"] == "openai"]
    samples = [
        Sample(
            input=[
                ChatMessageSystem(content=body["instructions"]),
                ChatMessageUser(content=body["input"][0]["content"]),
            ]
        )
        for body in bodies
    ]
    schema = bodies[0]["text"]["format"]["schema"]
    config = GenerateConfig(
        max_tokens=bodies[0]["max_output_tokens"],
        max_connections=concurrency,
        max_retries=0,
        reasoning_summary="none",  # or it makes one more call, to ask if they are allowed
        response_schema=ResponseSchema(name="reply", json_schema=schema, strict=True),
    )
    models = [
        get_model(
            f"{vendor}/{model}",
            config=config,
            base_url=os.environ[ADDRESSES[vendor]],
            streaming=False,
        )
        for vendor, model in sorted({(r["vendor"], r["model"]) for r in requests})
    ]
    logs = inspect_ai.eval(
        inspect_ai.Task(dataset=samples), model=models, max_tasks=len(models), display="none"
    )
    if failed := [log for log in logs if log.status != "success"]:
        sys.exit(f"{failed[0].eval.model}: {failed[0].error and failed[0].error.message}")


if __name__ == "__main__":
    with Path(sys.argv[1]).open() as lines:
        main([json.loads(line) for line in lines], int(sys.argv[2]))
