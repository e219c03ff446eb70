"""The checks on one answer."""

from collections.abc import Iterator

from cqs.conditions.given import given_for, system_prompt
from cqs.conditions.guidance import items_in
from cqs.conditions.leaks import LeakDetector
from cqs.runs.records import Response
from cqs.runs.state import RunState
from cqs.study.battery import Query
from cqs.types import Given

Fault = tuple[str, str]  # the check's name, and what it found


def faults_of(
    state: RunState, known: LeakDetector, own: LeakDetector | None, query: Query, response: Response
) -> Iterator[Fault]:
    """`known` has all the guidance, and `own` what is kept from this answer's condition."""
    given = given_for(state.manifest, response.key)
    if not response.response_text.strip():
        yield "empty", "the answer is empty"
    if state.manifest.study.is_guided(response.condition):
        yield from _withheld_guidance(known, given, response, bool(state.manifest.imported_from))
    if own:
        yield from ((leak.check, str(leak)) for leak in dict.fromkeys(own.in_response(response)))
    for call in response.tool_calls:
        if call.executed and call.tool_name not in given.tools:
            yield "tool_not_offered", f"{call.tool_name} was run for it"
    count = len(response.retrieved_chunks)
    if not bool(given.passages) <= count <= given.passages:
        wanted = f"not the top {given.passages}" if given.passages else "but has no retrieval"
        yield "chunks", f"it got {count} chunks, {wanted}"
    if not state.manifest.imported_from:  # the original's records do not say what was offered
        yield from _departures(state, given, query, response)


def _departures(state: RunState, given: Given, query: Query, response: Response) -> Iterator[Fault]:
    """Every answer is held to the one study, so conditions differ only where the study says."""
    subject = state.manifest.study.all_subjects()[response.subject]
    asked = (query.text, state.manifest.study.closing_instruction(query))
    if (response.query_text, response.closing_instruction) != asked:
        yield "question", "the question is not the battery's"
    if response.system_prompt != system_prompt(given, response.retrieved_chunks):
        yield "prompt", "the system prompt is not the base prompt, the condition's and its chunks"
    if (offered := [tool.name for tool in response.tools]) != given.tools:
        yield "tools", f"it was offered {offered}, not {given.tools}"
    for tool in response.tools:
        if tool != state.first_tools(response.condition, tool.name)[tool.name]:
            yield "tools", f"{tool.name} is described otherwise than for the first answer"
    limits = (response.max_tokens, response.max_tool_rounds)
    if limits != (subject.max_tokens, subject.max_tool_rounds):
        yield "limits", f"its token and round limits {limits} are not the study's"


def _withheld_guidance(
    detector: LeakDetector, given: Given, response: Response, is_imported: bool
) -> Iterator[Fault]:
    """What the server sent for a guided answer, its model saw."""
    for call in response.tool_calls:
        is_stripped = given.strip_keys and call.tool_name != detector.study.server.guidance_tool
        sent = {context_id for context_id, _ in items_in(call.result)}
        if sent and not (call.too_large or is_stripped):
            seen = set(detector.index.ids_in(call.model_saw))
            if not is_imported:  # the original's list can omit the items under `related`
                seen &= set(response.pragmatics_returned)
            if withheld := sorted(sent - seen - given.withheld):
                detail = f"{call.tool_name} returned {withheld[0]}, but the model did not get it"
                yield "guidance_withheld", detail
