"""Finding guidance in what an unguided model is sent: before each request, and from the records."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cqs.conditions.matching import GuidanceIndex, plain
from cqs.runs.records import Chunk, Response
from cqs.runs.turns import Reply, Request, ToolSpec, UserTurn
from cqs.study.design import Study


class Leak(NamedTuple):
    check: str
    road: str
    item: str
    source: Literal["setup", "result", "model"] = "setup"

    def __str__(self) -> str:
        return f"{self.road} holds {self.item}"


@dataclass(frozen=True)
class LeakDetector:
    study: Study
    index: GuidanceIndex

    def in_request(self, request: Request, chunks: list[Chunk]) -> Iterator[Leak]:
        yield from self._in_setup(request.system, request.tools, chunks)
        for turn in request.turns:
            if isinstance(turn, UserTurn):
                yield from self._in_sent("the question", turn.text)
            elif isinstance(turn, Reply):
                arguments = [call.arguments for call in turn.tool_requests]
                leaks = self._ids("the model's own turn", f"{turn.text} {json.dumps(arguments)}")
                yield from (leak._replace(source="model") for leak in leaks)
            else:
                for reply in turn.replies:
                    leaks = self._in_result(reply.request.name, reply.content, reply.is_error)
                    yield from (leak._replace(source="result") for leak in leaks)

    def in_response(self, response: Response) -> Iterator[Leak]:
        yield from self._in_setup(response.system_prompt, response.tools, response.retrieved_chunks)
        yield from self._in_sent("the question", response.query_text)
        for call in response.tool_calls:
            if call.executed and call.tool_name == self.study.server.guidance_tool:
                yield Leak("methodology_call", "the list of tool calls", call.tool_name)
            yield from self._ids("a tool call's arguments", json.dumps(call.arguments))
            yield from self._in_result(call.tool_name, call.model_saw, call.is_error)
        for context_id in response.pragmatics_returned:
            yield Leak("context_id", "pragmatics_returned", f"the id {context_id}")
        # Ids only: a model may well word a point as the pack does.
        yield from self._ids("the answer", response.response_text)

    def _in_setup(
        self, system: str, tools: Iterable[ToolSpec], chunks: list[Chunk]
    ) -> Iterator[Leak]:
        for chunk in sorted(chunks, key=lambda chunk: -len(chunk.text)):
            # Ids only: the pack may share a passage with the publication that it cites.
            yield from self._ids(f"the passage retrieved from {chunk.source}", chunk.text)
            system = system.replace(chunk.text, "")
        yield from self._in_sent("the system prompt", system)
        for tool in tools:
            yield from self._in_sent(
                f"the definition of the tool {tool.name}", tool.model_dump_json()
            )

    def _in_result(self, tool_name: str, content: str, is_error: bool) -> Iterator[Leak]:
        road = f"{'an error' if is_error else 'a result'} of {tool_name}"
        yield from self._in_sent(road, content)
        key = self.study.server.guidance_key
        if re.search(rf"""["']{re.escape(key.casefold())}\\?["']\s*:""", plain(content)):
            yield Leak("guidance_key", road, f"the key '{key}'")

    def _in_sent(self, road: str, text: str) -> Iterator[Leak]:
        yield from self._ids(road, text)
        for context_id in self.index.quoted_in(text):
            yield Leak("guidance_text", road, f"the text of {context_id}")
        tool = self.study.server.guidance_tool
        if tool.casefold() in plain(text):
            yield Leak("methodology_tool", road, f"the name {tool}")

    def _ids(self, road: str, text: str) -> Iterator[Leak]:
        for context_id in self.index.ids_in(text):
            yield Leak("context_id", road, f"the id {context_id}")
