"""An OpenAI-compatible server: chat completions and a list of models."""

from tests.support.vendors.http import HttpReply
from tests.support.vendors.openai_wire import (
    REFUSAL,
    OpenAIWire,
    arguments_text,
    model_entry,
    require_function,
    require_strict,
)
from tests.support.vendors.wire import new_id, require, require_only, text_of, with_usage


class ChatWire(OpenAIWire):
    vendor = "openai-compatible"
    routes = (
        ("POST", r"/v1/chat/completions", "generate", "generate"),
        ("GET", r"/v1/models", "look_up", "list_models"),
    )

    def read(self, body, call):
        def said_by(role):
            return [text_of(m.get("content")) for m in body["messages"] if m["role"] == role]

        functions = [tool["function"] for tool in body.get("tools", [])]
        call.system = "\n".join(said_by("system"))
        call.user = "\n".join(said_by("user"))
        call.tools = [function["name"] for function in functions]
        call.tool_results = said_by("tool")
        call.rounds = len(said_by("assistant"))
        call.allow_tools = bool(call.tools) and body.get("tool_choice") != "none"
        call.max_tokens = body.get("max_tokens")
        call.schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
        call.effort = body.get("reasoning_effort")

        require_only(
            body,
            "model messages max_tokens tools tool_choice response_format reasoning_effort"
            + self.sampling("temperature seed"),
        )
        for function in functions:
            require_function(function)
        if call.schema:
            require_strict(call.schema)
        asked = [each["id"] for m in body["messages"] for each in m.get("tool_calls") or []]
        answered = [m["tool_call_id"] for m in body["messages"] if m["role"] == "tool"]
        require(sorted(asked) == sorted(answered), "Each tool call needs a tool message.")

    def render(self, call, answer):
        message = {"role": "assistant", "content": answer.text or None}
        if answer.refused:
            message |= {"content": None, "refusal": answer.text or REFUSAL}
        if answer.tool_calls:
            message["tool_calls"] = [
                {
                    "id": new_id("call_"),
                    "type": "function",
                    "function": {"name": name, "arguments": arguments_text(arguments)},
                }
                for name, arguments in answer.tool_calls
            ]
        stop = "tool_calls" if answer.tool_calls else "stop"
        if answer.truncated or answer.blocked:
            stop = "length" if answer.truncated else "content_filter"
        usage = answer.usage
        completion = {
            "id": new_id("chatcmpl-"),
            "object": "chat.completion",
            "created": 1,
            "model": answer.model,
            "choices": [{"index": 0, "message": message, "finish_reason": answer.raw_stop or stop}],
            "usage": {
                "prompt_tokens": usage.input_tokens,
                "prompt_tokens_details": {"cached_tokens": usage.cache_read_tokens},
                "completion_tokens": usage.output_tokens,
                "total_tokens": usage.input_tokens + usage.output_tokens,
            },
        }
        return with_usage(completion, "usage", answer, "prompt_tokens", "completion_tokens")

    async def list_models(self, request):
        models = sorted(self.server.models[self.vendor])
        return HttpReply({"object": "list", "data": [model_entry(model) for model in models]})
