"""The original's answers as ours."""

import json
from typing import Any

from cqs.census.original.formats import OriginalCall, OriginalChunk, OriginalResponse
from cqs.conditions.guidance import items_in
from cqs.errors import InputError
from cqs.runs.records import Chunk, Response, ToolCall, is_error_result
from cqs.runs.turns import ToolSpec
from cqs.study.battery import Query
from cqs.study.design import Study


def latest_responses(responses: list[OriginalResponse]) -> list[OriginalResponse]:
    """Within a file the last one counts. Two files that both answer a query are two studies."""
    latest: dict[tuple[str, str], OriginalResponse] = {}
    for response in responses:
        earlier = latest.get((response.query_id, response.condition), response)
        same_answer = ("", response.response_text.strip())
        if earlier.response_text.strip() not in same_answer and _file(earlier) != _file(response):
            raise InputError(
                f"{earlier.place} and {response.place} are different {response.condition} answers "
                f"to {response.query_id}. Give only the response files that were judged."
            )
        latest[response.query_id, response.condition] = response
    return list(latest.values())


def convert_response(original: OriginalResponse, query: Query, study: Study) -> Response:
    condition = study.conditions[original.condition]
    calls = [
        _tool_call(call, condition.strip_keys, min(number, original.tool_rounds_used or number))
        for number, call in enumerate(original.tool_calls, start=1)
    ]
    # The original's own list can omit the items that came under `related`.
    shown = [_as_sent(call.result, condition.strip_keys) for call in calls]
    seen = {context_id for context_id, _ in items_in(shown)}.union(original.pragmatics_returned)
    return Response(
        query_id=query.id,
        condition=original.condition,
        query_text=query.text,
        model=original.model,
        system_prompt=original.system_prompt,
        tools=[ToolSpec(name=name, description="", input_schema={}) for name in condition.tools],
        response_text=original.response_text,
        tool_calls=calls,
        pragmatics_returned=sorted(seen),
        retrieved_chunks=_chunks(original.retrieved_chunks or [], original.system_prompt),
        stop_reason="unknown",
        max_tool_rounds=study.subject.max_tool_rounds,
        tool_rounds_used=original.tool_rounds_used or 0,
        round_limit_reached=bool(original.tool_rounds_exhausted),
        input_tokens=original.input_tokens,
        output_tokens=original.output_tokens,
        total_latency_ms=original.total_latency_ms,
        timestamp=original.timestamp.isoformat(),
    )


def guidance_in(responses: list[OriginalResponse]) -> dict[str, str]:
    """The pack's items that any tool result holds, by context id."""
    results = [call.result for response in responses for call in response.tool_calls]
    return dict(sorted(items_in(results)))


def _file(response: OriginalResponse) -> str:
    return response.place.rpartition(", line ")[0]


def _as_sent(result: Any, strip_keys: list[str]) -> Any:
    """The original logged each result whole, and removed the key only from what it sent on."""
    if isinstance(result, dict):
        return {key: value for key, value in result.items() if key not in strip_keys}
    return result


def _tool_call(call: OriginalCall, strip_keys: list[str], round_number: int) -> ToolCall:
    seen = _as_sent(call.result, strip_keys)
    return ToolCall(
        tool_name=call.tool_name,
        arguments=call.arguments,
        result=call.result,
        model_saw=seen if isinstance(seen, str) else json.dumps(seen, ensure_ascii=False),
        latency_ms=call.latency_ms,
        round=round_number,
        is_error=is_error_result(seen),
    )


def _chunks(chunks: list[OriginalChunk], prompt: str) -> list[Chunk]:
    # Where the chunks cannot be told apart, the first holds them all: the model did see them.
    texts = _chunk_texts(chunks, prompt) or [prompt, *[""] * len(chunks)]
    return [
        Chunk(
            chunk_id=str(chunk.chunk_id),
            source=chunk.source,
            section_path=chunk.section_path or [],
            text=text,
            score=chunk.score,
        )
        for chunk, text in zip(chunks, texts, strict=False)
    ]


def _chunk_texts(chunks: list[OriginalChunk], prompt: str) -> list[str] | None:
    """Each chunk's text follows a line of the prompt that names its source."""
    spans = []  # of those lines
    position = 0
    for chunk in chunks:
        found = prompt.find(chunk.source, position)
        end = prompt.find("\n", found)
        if found < 0 or end < 0:
            return None
        spans.append((prompt.rfind("\n", 0, found) + 1, end))
        position = end + chunk.text_length
    stops = [*(start for start, _ in spans[1:]), len(prompt)]
    texts = []
    for chunk, (_, start), stop in zip(chunks, spans, stops, strict=False):
        text = prompt[start:stop].lstrip("\n")
        ends_a_line = chunk.text_length and text[chunk.text_length :].startswith("\n")
        texts.append(text[: chunk.text_length] if ends_a_line else text.rstrip())
    return texts
