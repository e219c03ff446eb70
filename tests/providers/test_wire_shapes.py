"""No live service can be reached here, so the SDKs' own types stand as the outside reference."""

import asyncio
from contextlib import aclosing

import httpx2
import pytest
from anthropic.types import Message
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming
from google.genai.types import Content, GenerateContentResponse
from openai.types.chat import ChatCompletion
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from openai.types.responses import Response
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from pydantic import TypeAdapter

from cqs.providers import open_provider
from tests.providers.calling import ALL, MODELS, SCHEMA, TOOL, answer_tools, ask, call, spec_of
from tests.support.vendors import Answer

REQUEST_TYPES = {
    "anthropic": MessageCreateParamsNonStreaming,
    "openai": ResponseCreateParamsNonStreaming,
    "openai-compatible": CompletionCreateParamsNonStreaming,
}
REPLY_TYPES = {
    "anthropic": ("messages", Message),
    "openai": ("responses", Response),
    "google": (f"models/{MODELS['google']}:generateContent", GenerateContentResponse),
    "openai-compatible": ("chat/completions", ChatCompletion),
}


def fullest_call(vendors, vendor):
    vendors.respond = lambda call: Answer("Looking.", [(TOOL.name, {"state": "24"})])
    spec = spec_of(vendors, vendor, effort="low")
    reply = call(spec, "generate", ask(tools=[TOOL]))
    turns = [reply, answer_tools(reply)]
    call(spec, "generate", ask(then=turns, tools=[TOOL], allow_tools=False, json_schema=SCHEMA))
    return vendors.calls[-1]


def post(vendors, sent, body):
    headers = {k: v for k, v in sent.headers.items() if k in ("authorization", "x-goog-api-key")}
    version = "v1beta" if sent.vendor == "google" else "v1"
    url = f"{vendors.url}/{sent.vendor}/{version}/{REPLY_TYPES[sent.vendor][0]}"
    return httpx2.post(url, json=body, headers=headers)


def settle(value):
    """Pydantic checks an iterable only as it is read."""
    if isinstance(value, dict):
        return {key: settle(part) for key, part in value.items()}
    if hasattr(value, "__iter__") and not isinstance(value, str):
        return [settle(part) for part in value]
    return value


@pytest.mark.parametrize("vendor", REQUEST_TYPES)
def test_requests_fit_the_sdks_types_with_no_field_left_over(vendors, vendor):
    body = fullest_call(vendors, vendor).body
    adapter = TypeAdapter(REQUEST_TYPES[vendor])
    assert settle(adapter.validate_python(body)) == body


def test_geminis_history_fits_the_sdks_types_which_build_the_rest_of_its_request(vendors):
    history = [Content.model_validate(c) for c in fullest_call(vendors, "google").body["contents"]]
    assert history[2].parts[0].function_response.id == history[1].parts[1].function_call.id


@pytest.mark.parametrize("vendor", ALL)
def test_the_servers_replies_fit_the_sdks_types(vendors, vendor):
    sent = fullest_call(vendors, vendor)
    reply = REPLY_TYPES[vendor][1].model_validate(post(vendors, sent, sent.body).json())
    assert not reply.model_extra


@pytest.mark.parametrize("vendor", ALL)
def test_the_server_rejects_sampling_parameters(vendors, vendor):
    sent = fullest_call(vendors, vendor)
    body = sent.body
    body.get("generationConfig", body)["temperature"] = 0
    response = post(vendors, sent, body)
    assert (response.status_code, "temperature" in response.text) == (400, True)


@pytest.mark.parametrize("vendor", ALL)
def test_calls_run_at_once_and_each_gets_its_own_reply(vendors, vendor):
    vendors.latency_s, vendors.respond = 0.15, lambda call: call.user

    async def many():
        async with aclosing(open_provider(spec_of(vendors, vendor))) as provider:
            return await asyncio.gather(*(provider.generate(ask(str(n))) for n in range(6)))

    assert [reply.text for reply in asyncio.run(many())] == list("012345")
    assert 1 < vendors.peak[vendor] <= 6
