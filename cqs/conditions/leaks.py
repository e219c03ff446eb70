"""Finding guidance in what an unguided model is sent: before each request, and from the records."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from cqs.conditions.given import passage
from cqs.conditions.guidance import advice_in, items_in, texts_in
from cqs.conditions.matching import GuidanceIndex, plain
from cqs.files.json_input import json_or_text
from cqs.files.text import name_pattern
from cqs.runs.records import Chunk, Response, ToolCall
from cqs.runs.turns import Reply, Request, ToolSpec, UserTurn
from cqs.study.design import Study
from cqs.study.tool_server import server_of


class Leak(NamedTuple):
    check: str
    road: str
    item: str
    source: Literal["setup", "result", "model"] = "setup"

    def __str__(self) -> str:
        return f"{self.road} holds {self.item}"


class LeakDetector:
    def __init__(self, study: Study, pack: dict[str, str]) -> None:
        self.study, self.index = study, GuidanceIndex(pack.items())
        self._serves_the_pack = server_of(study).is_versioned_with_cqs
        self.knows_the_servers_guidance = self._serves_the_pack

    def learn(self, call: ToolCall) -> None:
        """A server's guidance may be in no pack, and may have no ids."""
        advice = () if self._serves_the_pack else advice_in(call, self.study.server)
        found = [*items_in(call.result), *(("", text) for text in advice)]
        self.knows_the_servers_guidance |= self.index.learn(found)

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
        for turn in response.turns[:-1]:
            yield from self._ids("the model's own turn", turn.text)

    def _in_setup(
        self, system: str, tools: Iterable[ToolSpec], chunks: list[Chunk]
    ) -> Iterator[Leak]:
        for chunk in sorted(chunks, key=lambda chunk: -len(chunk.text)):
            # Ids only: the pack may share a passage with the publication that it cites.
            yield from self._ids(f"the passage retrieved from {chunk.source}", chunk.text)
            system = system.replace(passage(chunk), "").replace(chunk.text, "")
        yield from self._in_sent("the system prompt", system)
        for tool in tools:
            yield from self._in_sent(
                f"the definition of the tool {tool.name}", tool.model_dump_json()
            )

    def _in_result(self, tool_name: str, content: str, is_error: bool) -> Iterator[Leak]:
        road = f"{'an error' if is_error else 'a result'} of {tool_name}"
        yield from self._in_sent(road, content, is_result=True)
        key = self.study.server.guidance_key
        if re.search(rf"""["']{re.escape(key.casefold())}\\?["']\s*:""", plain(content)):
            yield Leak("guidance_key", road, f"the key '{key}'")

    def _in_sent(self, road: str, text: str, is_result: bool = False) -> Iterator[Leak]:
        yield from self._ids(road, text)
        for item in self.index.quoted_in(text):
            if not (is_result and self._shares_only_a_title(item, text)):
                yield Leak("guidance_text", road, f"the text of {item}")
        tool = self.study.server.guidance_tool
        if re.search(name_pattern(tool.casefold()), plain(text)):
            yield Leak("methodology_tool", road, f"the name {tool}")

    def _shares_only_a_title(self, item: str, result: str) -> bool:
        rest = " ".join(text for text, is_name in texts_in(json_or_text(result)) if not is_name)
        return item not in self.index.quoted_in(rest) and not self.index.is_whole_in(item, result)

    def _ids(self, road: str, text: str) -> Iterator[Leak]:
        for context_id in self.index.ids_in(text):
            yield Leak("context_id", road, f"the id {context_id}")
