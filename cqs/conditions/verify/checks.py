"""The checks on one answer, and across the answers to one query."""

from collections.abc import Iterator

from cqs.conditions.given import system_prompt
from cqs.conditions.matching import GuidanceIndex, items_in
from cqs.runs.records import Finding, Response
from cqs.runs.turns import ToolSpec
from cqs.study.battery import Query
from cqs.study.design import Study


def finding(check: str, response: Response, detail: str) -> Finding:
    return Finding(
        check=check, query_id=response.query_id, condition=response.condition, detail=detail
    )


def departures_from_design(study: Study, query: Query, response: Response) -> Iterator[Finding]:
    """Every arm is held to the one study, so arms can differ only where the study says."""
    condition, subject = study.conditions[response.condition], study.subject
    if response.query_text != query.text:
        yield finding("question", response, "the question is not the battery's")
    if response.system_prompt != system_prompt(
        study, response.condition, response.retrieved_chunks
    ):
        detail = "the system prompt is not the base prompt, the condition's own and its chunks"
        yield finding("prompt", response, detail)
    if (offered := [tool.name for tool in response.tools]) != condition.tools:
        yield finding("tools", response, f"it was offered {offered}, not {condition.tools}")
    limits = (response.max_tokens, response.max_tool_rounds)
    if limits != (subject.max_tokens, subject.max_tool_rounds):
        yield finding(
            "limits", response, f"its token and round limits {limits} are not the study's"
        )


def calls_not_offered(study: Study, response: Response) -> Iterator[Finding]:
    for call in response.tool_calls:
        if call.executed and call.tool_name not in study.conditions[response.condition].tools:
            yield finding("tool_not_offered", response, f"{call.tool_name} was run for it")


def wrong_chunks(study: Study, response: Response) -> Iterator[Finding]:
    retrieval, count = (
        study.conditions[response.condition].retrieval,
        len(response.retrieved_chunks),
    )
    if retrieval and not 1 <= count <= retrieval.top_k:
        yield finding("chunks", response, f"it got {count} chunks, not the top {retrieval.top_k}")
    if count and not retrieval:
        yield finding("chunks", response, f"it got {count} chunks, but has no retrieval")


def withheld_guidance(study: Study, index: GuidanceIndex, response: Response) -> Iterator[Finding]:
    """For a guided answer: what the server sent for it, its model saw."""
    strips = bool(study.conditions[response.condition].strip_keys)
    for call in response.tool_calls:
        if call.too_large or (strips and call.tool_name != study.server.guidance_tool):
            continue
        sent = {context_id for context_id, _ in items_in(call.result)}
        seen = set(index.ids_in(call.model_saw)) & set(response.pragmatics_returned)
        if withheld := sorted(sent - seen):
            detail = f"{call.tool_name} returned {withheld[0]}, but the model did not get it"
            yield finding("guidance_withheld", response, detail)


def unequal_data_tools(study: Study, responses: list[Response]) -> Iterator[Finding]:
    """A data tool must be described in the same words to every condition that has it."""
    first: dict[str, tuple[Response, ToolSpec]] = {}
    for response in responses:
        for tool in response.tools:
            if tool.name != study.server.guidance_tool:
                other, same_tool = first.setdefault(tool.name, (response, tool))
                if tool != same_tool:
                    detail = f"{tool.name} is described otherwise than for {other.condition}"
                    yield finding("tools", response, detail)
