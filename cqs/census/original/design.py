"""The study that the original's records describe, and the check that they describe only one."""

from collections.abc import Callable, Hashable, Sequence
from os.path import commonprefix
from pathlib import Path
from typing import Any, TypeVar

from cqs.census.original.formats import OriginalJudgment, OriginalResponse, Records
from cqs.errors import InputError
from cqs.runs.records import Judgment
from cqs.study.battery import MAX_QUERY_CHARACTERS, Query, read_battery
from cqs.study.design import Condition, Retrieval, Study

NOT_RECORDED = "not recorded by the original study"
PROTOCOL_MAX_TOKENS = 2048

R = TypeVar("R", OriginalResponse, OriginalJudgment)


def find_queries(records: Records, battery: Path | None) -> list[Query]:
    """Never from the built-in battery, which has the same ids for other questions."""
    queries = {query.id: query for query in read_battery(battery)} if battery else {}
    for pair in records.pairs:
        own = {"text": pair.query_text[:MAX_QUERY_CHARACTERS], "id": pair.query_id}
        own |= {"category": pair.category, "difficulty": pair.difficulty}
        known = queries[pair.query_id].model_dump() if pair.query_id in queries else {}
        queries[pair.query_id] = Query.model_validate(known | own)
    everything: list[OriginalResponse | OriginalJudgment] = [*records.responses, *records.judgments]
    if stray := next((record for record in everything if record.query_id not in queries), None):
        if battery:
            raise InputError(
                f"{stray.place}: {battery} has no query {stray.query_id}. "
                "Give the battery that these records were made from."
            )
        raise InputError(
            f"{stray.place}: the records do not hold the text and category of {stray.query_id}. "
            "Give the original study's queries.yaml with --battery."
        )
    return list(queries.values())


def find_conditions(records: Records, design: Study) -> list[str]:
    named = [(response.place, response.condition) for response in records.responses]
    for record in records.judgments:
        named += [(record.place, record.response_a_label), (record.place, record.response_b_label)]
    for place, name in named:
        if name not in design.conditions:
            raise InputError(
                f"{place}: '{name}' is not a condition of {records.version} "
                f"({', '.join(design.conditions)}). Leave out the files of other designs."
            )
    present = {name for _, name in named}
    if len(present) < 2:
        raise InputError(
            f"The files hold only the condition {named[0][1]}. Add another condition's responses."
        )
    return [name for name in design.conditions if name in present]


def describe_study(
    records: Records,
    design: Study,
    conditions: list[str],
    judgments: list[Judgment],
    battery: Path | None,
) -> Study:
    responses = records.responses
    _require_one("answering models", responses, lambda response: response.model)
    by_condition = {c: [r for r in responses if r.condition == c] for c in conditions}
    prompts = {name: _shared_prompt(name, own) for name, own in by_condition.items()}
    # V1's control had a prompt of its own. In V2 the others add to control's.
    base = prompts[conditions[-1 if records.version == "V1" else 0]] or NOT_RECORDED
    model = responses[0].model if responses else NOT_RECORDED
    subject = {"vendor": "anthropic", "model": model, "max_tokens": PROTOCOL_MAX_TOKENS}
    study: dict[str, Any] = design.model_dump() | {
        "name": f"original-{records.version.lower()}",
        "battery": str(battery.resolve()) if battery else "the original study's response files",
        "pack": NOT_RECORDED,
        "corpus": NOT_RECORDED,
        "budget_usd": None,
        "base_prompt": base,
        "subject": subject | {"max_tool_rounds": design.subject.max_tool_rounds},
        "conditions": {
            name: _condition(design.conditions[name], own, prompts[name], base)
            for name, own in by_condition.items()
        },
    }
    if records.judgments:
        study |= {"judges": _judges(records.judgments), "judge_prompt": NOT_RECORDED}
        study["passes"] = max((judgment.pass_number for judgment in judgments), default=1)
    return Study.model_validate(study)


def _shared_prompt(condition: str, responses: list[OriginalResponse]) -> str:
    """A condition's system prompt, up to where any retrieved chunks begin."""
    _require_one(f"tools for {condition}", responses, lambda response: response.tools_offered)
    if not any(response.retrieved_chunks for response in responses):
        _require_one(f"prompts for {condition}", responses, lambda r: r.system_prompt)
        return responses[0].system_prompt.strip() if responses else ""
    openings = [
        r.system_prompt.partition(r.retrieved_chunks[0].source)[0].rpartition("\n")[0]
        for r in responses
        if r.retrieved_chunks
    ]
    _require_one(f"prompts for {condition}", responses, lambda r: r.system_prompt.split("\n")[0])
    return commonprefix(openings).strip()  # noqa: RUF071


def _condition(
    usual: Condition, responses: list[OriginalResponse], prompt: str, base: str
) -> Condition:
    adds_to_base = prompt.startswith(base) or not prompt
    has_no_tools = any(response.tools_offered is False for response in responses)
    has_tools = any(response.tools_offered for response in responses)
    if has_tools and not usual.tools:
        raise InputError(
            f"{responses[0].place}: V1's control had no tools, and this one was offered them. "
            "Leave out the files of other designs."
        )
    top_k = max((len(response.retrieved_chunks or []) for response in responses), default=0)
    return Condition(
        tools=[] if has_no_tools else usual.tools,
        strip_keys=usual.strip_keys,
        retrieval=Retrieval(top_k=min(top_k, 100), model=NOT_RECORDED)
        if top_k
        else usual.retrieval,
        prompt=prompt.removeprefix(base).strip() if adds_to_base else "",
        base_prompt=None if adds_to_base else prompt,
    )


def _judges(records: list[OriginalJudgment]) -> dict[str, dict[str, str]]:
    judges = {}
    for vendor in sorted({record.judge_vendor for record in records}):
        own = [record for record in records if record.judge_vendor == vendor]
        parsed = [record for record in own if record.parse_success] or own
        _require_one(f"{vendor} judges", parsed, lambda record: record.judge_model)
        judges[str(vendor)] = {"vendor": vendor, "model": parsed[0].judge_model}
    return judges


def _require_one(what: str, records: Sequence[R], value_of: Callable[[R], Hashable]) -> None:
    known = [record for record in records if value_of(record) is not None]
    if other := next((r for r in known if value_of(r) != value_of(known[0])), None):
        raise InputError(
            f"{known[0].place} and {other.place} have different {what}, so they are not one "
            "study. Import each into a run of its own."
        )
