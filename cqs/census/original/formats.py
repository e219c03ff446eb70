"""The original study's JSON Lines, read as they are. Keys that are not named here are ignored."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from cqs.errors import InputError
from cqs.files.text import read_text
from cqs.files.validation import AnyCase, Text, first_problem

MAX_MB = 500

Version = Literal["V1", "V2"]
# The original wrote UTC with no zone.
Timestamp = Annotated[datetime, AfterValidator(lambda at: at.replace(tzinfo=at.tzinfo or UTC))]


class _Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    place: str = ""  # "file, line N"


class OriginalCall(_Record):
    tool_name: str
    arguments: dict[str, Any]
    result: Any = None
    latency_ms: float = 0


class OriginalChunk(_Record):
    chunk_id: str | int
    source: str
    score: float = 0
    section_path: list[str] | None = None
    text_length: int = 0


class OriginalResponse(_Record):
    query_id: Text
    condition: str
    model: Text
    system_prompt: str
    response_text: str
    timestamp: Timestamp
    total_latency_ms: float = 0
    input_tokens: int = 0
    output_tokens: int = 0
    tool_calls: list[OriginalCall] = Field(default_factory=list)
    pragmatics_returned: list[str] = Field(default_factory=list)
    tools_offered: bool | None = None
    tool_rounds_used: int | None = None
    tool_rounds_exhausted: bool | None = None
    retrieved_chunks: list[OriginalChunk] | None = None


class QueryPair(_Record):
    query_id: Text = Field(max_length=100)
    query_text: Text
    category: Text
    difficulty: Text
    control: OriginalResponse
    treatment: OriginalResponse


class OriginalJudgment(_Record):
    query_id: Text
    judge_vendor: Annotated[Literal["anthropic", "openai", "google"], AnyCase]
    judge_model: Text
    timestamp: Timestamp
    comparison: str | None = None
    pass_number: int = Field(1, ge=1, le=100)
    presentation_order: str
    response_a_label: str
    response_b_label: str
    scores_response_a: dict[str, Any] | None = None
    scores_response_b: dict[str, Any] | None = None
    preference: str | None = None
    preference_reasoning: str | None = None
    raw_response: str | None = None
    parse_success: bool
    input_tokens: int = 0
    output_tokens: int = 0


@dataclass
class Records:
    """All that the files hold, in the order given."""

    version: Version
    pairs: list[QueryPair] = field(default_factory=list)
    responses: list[OriginalResponse] = field(default_factory=list)
    judgments: list[OriginalJudgment] = field(default_factory=list)


def read_files(paths: list[Path]) -> Records:
    found = [record for path in paths for record in _read_file(path)]
    records = Records(_version(found[0]))
    for record in found:
        if _version(record) != records.version:
            raise InputError(
                f"{record.place} is a {_version(record)} record, and {found[0].place} is "
                f"{records.version}. The two designs differ: import each into a run of its own."
            )
        if isinstance(record, QueryPair):
            records.pairs.append(record)
            for name in ("control", "treatment"):
                own = {"place": record.place, "query_id": record.query_id, "condition": name}
                records.responses.append(getattr(record, name).model_copy(update=own))
        elif isinstance(record, OriginalResponse):
            records.responses.append(record)
        else:
            records.judgments.append(record)
    return records


_Line = QueryPair | OriginalResponse | OriginalJudgment
# By a key that only that kind of line has.
_KINDS: dict[str, type[_Line]] = {
    "treatment": QueryPair,
    "judge_vendor": OriginalJudgment,
    "condition": OriginalResponse,
}


def _read_file(path: Path) -> list[_Line]:
    lines = enumerate(read_text(path, MAX_MB).split("\n"), start=1)
    records = [_parse(line, f"{path}, line {number}") for number, line in lines if line.strip()]
    if not records:
        raise InputError(f"{path} is empty. Leave it out.")
    return records


def _parse(line: str, place: str) -> _Line:
    try:
        data = from_json(line, allow_inf_nan=False)
    except ValueError as error:
        raise InputError(
            f"{place}: not JSON ({error}). Each record must be whole, on a line of its own."
        ) from None
    keys = data if isinstance(data, dict) else ()
    kind = next((kind for key, kind in _KINDS.items() if key in keys), None)
    if kind is None:
        raise InputError(f"{place}: not a response or a judge record of the original study.")
    try:
        return kind.model_validate(data | {"place": place})
    except ValidationError as error:
        raise InputError(f"{place}: {first_problem(error)}. Mend or delete the line.") from None


def _version(record: _Line) -> Version:
    if isinstance(record, OriginalJudgment):
        return "V2" if record.comparison else "V1"
    return "V1" if isinstance(record, QueryPair) else "V2"
