"""A request as chat messages, for templates with and without tool support of their own."""

from typing import Any

from cqs.providers.local.examples import example_turns
from cqs.providers.local.results import Results, has_table
from cqs.providers.local.toolcalls import Call, write_call
from cqs.runs.turns import Reply, Request, ToolSpec, ToolTurn, UserTurn

Message = dict[str, Any]


def native_chat(request: Request) -> tuple[list[Message], list[dict[str, Any]]]:
    """Messages and tools for a template that lists tools and writes calls itself."""
    messages, results = [_message("system", request.system)], Results()
    for turn in request.turns:
        if isinstance(turn, ToolTurn):
            messages += [_message("tool", results.show(reply.content)) for reply in turn.replies]
        elif isinstance(turn, Reply) and turn.tool_requests:
            calls = [{"type": "function", "function": c.model_dump()} for c in _calls(turn)]
            messages.append(_message("assistant", turn.text) | {"tool_calls": calls})
        else:
            messages.append(_message("assistant" if isinstance(turn, Reply) else "user", turn.text))
    functions = [
        {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
        for tool in request.tools
    ]
    return messages, [{"type": "function", "function": function} for function in functions]


def plain_chat(request: Request) -> list[Message]:
    """For any other template: the tools in the system prompt, then worked examples."""
    # The tool list comes first, so that all of a condition's queries share it in the cache.
    system = f"{_tool_list(request.tools)}\n\n{request.system}" if request.tools else request.system
    messages, results, question = [_message("system", system)], Results(), ""
    for turn in [*example_turns(request.tools), *request.turns]:
        if isinstance(turn, UserTurn):
            question = turn.text
            messages.append(_message("user", question))
        elif isinstance(turn, Reply):
            calls = "".join(map(write_call, _calls(turn)))
            messages.append(_message("assistant", turn.text + calls))
        else:
            shown = [
                f"Result of {r.request.name}:\n{results.show(r.content)}" for r in turn.replies
            ]
            # By the end of a long result, a small model has lost the question. But it
            # copies figures best when nothing follows them.
            if not has_table(turn.replies[-1].content):
                shown.append(f"{question}\nNext step:")
            messages.append(_message("user", "\n\n".join(shown)))
    return messages


def _tool_list(tools: list[ToolSpec]) -> str:
    lines = [f"- {tool.name}({_parameters(tool)}): {tool.description}" for tool in tools]
    form = write_call(Call(name="NAME", arguments={"PARAMETER": "VALUE"}))
    return "\n".join(["Tools:", *lines, f"To use a tool, reply with only {form}"])


def _parameters(tool: ToolSpec) -> str:
    required = tool.input_schema.get("required", [])
    names = tool.input_schema.get("properties", {})
    return ", ".join(name if name in required else f"{name}?" for name in names)


def _calls(reply: Reply) -> list[Call]:
    return [Call(name=call.name, arguments=call.arguments) for call in reply.tool_requests]


def _message(role: str, content: str) -> Message:
    return {"role": role, "content": content}
