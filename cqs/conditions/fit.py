"""Whether a study fits the tools that its server lists. A misfit would run, and mean nothing."""

import re
from collections.abc import Collection, Iterator

from cqs.errors import InputError
from cqs.files.text import name_pattern, nearest
from cqs.runs.state import RunState
from cqs.study.defaults import DEFAULTS
from cqs.study.design import Study
from cqs.study.loader import load_study
from cqs.study.server import NO_TOOL


def refuse_misfit(state: RunState, listed: Collection[str]) -> None:
    """A run that has begun goes on with its settings, as long as its tools are there."""
    study, has_keys = state.manifest.study, any(q.answer_key for q in state.manifest.queries)
    problems = [
        f"conditions.{name}.tools: the server has no tool '{tool}'. {nearest(tool, listed)}"
        for name, own in study.conditions.items()
        for tool in own.tools
        if tool not in listed
    ][:1]
    if study.server.is_users_own and not state.run.has_begun():
        problems += [*_of_the_names(study, listed), *_of_the_prompts(study, listed, has_keys)]
    if problems:
        raise InputError("\n".join(problems))


def _of_the_names(study: Study, listed: Collection[str]) -> Iterator[str]:
    server = study.server
    offered = {frozenset(own.tools) for own in study.conditions.values() if own.tools}
    # A default name that nothing rests on does no harm.
    is_needed = {
        "data_tool": server.preflight is not None or study.fact_sheets,
        "guidance_tool": len(offered) > 1 and DEFAULTS["data_tool"] not in listed,
    }
    for key, needed in is_needed.items():
        tool = getattr(server, key)
        if tool not in (*listed, NO_TOOL) and (needed or tool != DEFAULTS[key]):
            yield (
                f"server.{key}: the server has no tool '{tool}'. {nearest(tool, listed)} "
                "If it has none of that kind, write `none`."
            )


def _of_the_prompts(study: Study, listed: Collection[str], has_keys: bool) -> Iterator[str]:
    tools = {*listed, DEFAULTS["data_tool"], DEFAULTS["guidance_tool"]}
    for name, own in study.conditions.items():
        for tool in sorted(tools - set(own.tools)):
            if re.search(name_pattern(tool), own.prompt):
                yield (
                    f"conditions.{name}.prompt names {tool}, which {name} is not offered. "
                    "Write a prompt for its own tools."
                )
    if DEFAULTS["data_tool"] in listed:
        return
    own_prompts = _prompts(study, has_keys)
    built_in = [
        text for name in ("full", "local") for text in _prompts(load_study(name), has_keys).values()
    ]
    if inherited := [key for key, text in own_prompts.items() if text and text in built_in]:
        yield (
            f"{', '.join(inherited)}: written for the built-in server, and this one lacks its "
            f"{DEFAULTS['data_tool']}. Write your own, or change `extends` to `neutral`."
        )


def _prompts(study: Study, has_keys: bool) -> dict[str, object]:
    prompts: dict[str, object] = {"base_prompt": study.base_prompt}
    prompts |= {f"conditions.{name}.prompt": own.prompt for name, own in study.conditions.items()}
    if has_keys:
        prompts["answer_prompt"] = study.answer_prompt or DEFAULTS["answer_prompt"]
    if study.judges:
        prompts |= {"judge_prompt": study.judge_prompt, "rubric": study.rubric.dimensions}
    return prompts
