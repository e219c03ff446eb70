"""Finding guidance that a condition was not given: before each request, and from the records."""

import copy
import functools
import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from cqs.conditions.given import passage
from cqs.conditions.guidance import advice_in, items_in, texts_in
from cqs.conditions.matching import GuidanceIndex, plain, runs_of
from cqs.files.json_input import json_or_text
from cqs.files.text import name_pattern
from cqs.runs.manifest import Manifest
from cqs.runs.records import Chunk, Response, ToolCall
from cqs.runs.turns import Reply, Request, ToolSpec, UserTurn
from cqs.study.design import PACK, SEARCH_TOOL, Study
from cqs.study.tool_server import server_of
from cqs.types import AnswerId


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
        self._pack = pack
        self._is_guided = self._searches = self._passages_are_items = False
        self._allowed: dict[str, str] = {}
        self._allowed_runs: set[tuple[str, ...]] = set()

    def by_answer(self, manifest: Manifest) -> Callable[[AnswerId], "LeakDetector | None"]:
        """None where nothing is kept from an answer. They go on learning with this one."""
        others = [item for own in manifest.own_inputs.values() for item in own.items.items()]
        self.index.learn(others)
        reached = manifest.halves.items.items() if manifest.halves else ()
        pack = {i: item.text for i, item in reached} | self._pack

        @functools.lru_cache(maxsize=256)
        def detector_for(name: str, drawn_out: frozenset[str]) -> LeakDetector | None:
            own, detector = self.study.conditions[name], copy.copy(self)
            detector._is_guided = self.study.is_guided(name)
            detector._allowed = manifest.items_read(name)
            detector._searches, detector._passages_are_items = bool(own.search), own.corpus == PACK
            if detector._is_guided and not own.pack:  # all that the server has is its to see
                withheld = [
                    (i, pack.get(i, "")) for i in sorted({*drawn_out, *(own.withhold or ())})
                ]
                forbidden = withheld + [(i, t) for i, t in others if pack.get(i) != t]
                if not forbidden:
                    return None
                detector.index = GuidanceIndex(forbidden)
                detector._allowed = dict(pack.items() - set(withheld))
            detector._allowed_runs = {r for t in detector._allowed.values() for r in runs_of(t)}
            return detector

        return lambda answer: detector_for(answer.condition, manifest.drawn_out(answer))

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
            is_guidance = call.executed and call.tool_name == self.study.server.guidance_tool
            if is_guidance and not self._is_guided:
                yield Leak("methodology_call", "the list of tool calls", call.tool_name)
            yield from self._ids("a tool call's arguments", json.dumps(call.arguments))
            yield from self._in_result(call.tool_name, call.model_saw, call.is_error)
        for context_id in sorted(set(response.pragmatics_returned) - self._allowed.keys()):
            if not self._is_guided or self.index.has_id(context_id):
                yield Leak("context_id", "pragmatics_returned", f"the id {context_id}")
        # Ids only: a model may well word a point as the pack does.
        yield from self._ids("the answer", response.response_text)
        for turn in response.turns[:-1]:
            yield from self._ids("the model's own turn", turn.text)

    def _in_setup(
        self, system: str, tools: Iterable[ToolSpec], chunks: list[Chunk]
    ) -> Iterator[Leak]:
        for chunk in sorted(chunks, key=lambda chunk: -len(chunk.text)):
            yield from self._in_passage(f"the passage retrieved from {chunk.source}", chunk.text)
            system = system.replace(passage(chunk), "").replace(chunk.text, "")
        yield from self._in_sent("the system prompt", system)
        for tool in tools:
            yield from self._in_sent(
                f"the definition of the tool {tool.name}", tool.model_dump_json()
            )

    def _in_passage(self, road: str, text: str) -> Iterator[Leak]:
        """Of a publication, ids only: the pack may share a passage with one that it cites."""
        return self._in_sent(road, text) if self._passages_are_items else self._ids(road, text)

    def _in_result(self, tool_name: str, content: str, is_error: bool) -> Iterator[Leak]:
        road = f"{'an error' if is_error else 'a result'} of {tool_name}"
        if tool_name == SEARCH_TOOL and self._searches:
            yield from self._in_passage(road, content)
            return
        yield from self._in_sent(road, content, is_result=True)
        if self._is_guided:
            return
        key = self.study.server.guidance_key
        if re.search(rf"""["']{re.escape(key.casefold())}\\?["']\s*:""", plain(content)):
            yield Leak("guidance_key", road, f"the key '{key}'")

    def _in_sent(self, road: str, text: str, is_result: bool = False) -> Iterator[Leak]:
        yield from self._ids(road, text)
        for item in self.index.quoted_in(text, self._allowed_runs):
            if not (is_result and self._shares_only_a_title(item, text)):
                yield Leak("guidance_text", road, f"the text of {item}")
        tool = self.study.server.guidance_tool
        if not self._is_guided and re.search(name_pattern(tool.casefold()), plain(text)):
            yield Leak("methodology_tool", road, f"the name {tool}")

    def _shares_only_a_title(self, item: str, result: str) -> bool:
        rest = " ".join(text for text, is_name in texts_in(json_or_text(result)) if not is_name)
        quoted = self.index.quoted_in(rest, self._allowed_runs | self.index.titles_in(item))
        return item not in quoted and not self.index.is_whole_in(item, result)

    def _ids(self, road: str, text: str) -> Iterator[Leak]:
        for context_id in self.index.ids_in(text):
            if context_id not in self._allowed:
                yield Leak("context_id", road, f"the id {context_id}")
