"""A study with every file of prompts read in. docs/study-file.md describes each key."""

from typing import Annotated, ClassVar, Literal

from pydantic import (
    AfterValidator,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    StringConstraints,
    ValidationInfo,
    field_validator,
)

from cqs.files.validation import AnyCase, Settings, Text
from cqs.study.battery import Query
from cqs.study.contrasts import Contrast, Roles, every_pair, named_contrasts
from cqs.study.defaults import DEFAULTS
from cqs.study.models import Judge, ModelSpec, Subject
from cqs.study.rubric import Rubric
from cqs.study.server import Server
from cqs.types import SUBJECT, caller_of

PUBLICATIONS = "publications"
PACK = "pack"  # as a corpus, each of its items is a passage
SEARCH_TOOL = "search_documents"


def _no_comparison_inside(name: str) -> str:
    if "_vs_" in f"_{name}_":
        raise ValueError("a condition's name cannot hold the word 'vs'. Rename it.")
    return name


def _not_reserved(name: str) -> str:
    if name in ("subject", "all"):
        raise ValueError("'subject' is the answering model, and 'all' the panel. Rename the judge.")
    return name


# Names become parts of file names.
Name = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_]{0,39}$")]
ConditionName = Annotated[Name, AfterValidator(_no_comparison_inside)]
JudgeName = Annotated[Name, AfterValidator(_not_reserved)]


class Retrieval(Settings):
    DEFAULT_MODEL: ClassVar[str] = "sentence-transformers/all-MiniLM-L6-v2"
    DEFAULT_REVISION: ClassVar[str] = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"

    top_k: int = Field(5, ge=1, le=100)
    model: Text = DEFAULT_MODEL
    revision: Text | None = Field(None, validate_default=True)

    @field_validator("revision")
    @classmethod
    def _pin_the_default_model(cls, revision: str | None, info: ValidationInfo) -> str | None:
        is_default = info.data.get("model") == cls.DEFAULT_MODEL
        return revision or (cls.DEFAULT_REVISION if is_default else None)


class Condition(Settings):
    tools: list[Text] = Field(default_factory=list)
    strip_keys: list[Text] = Field(default_factory=list)
    retrieval: Retrieval | None = None
    prompt: str = ""  # follows the base prompt
    base_prompt: Text | None = None  # replaces the study's, which makes the conditions unequal
    pack: Text | None = None  # in place of the study's
    corpus: Text | None = None
    pack_in_prompt: bool | None = None
    rubric_in_prompt: bool | None = None
    search: bool | None = None  # a tool over its corpus
    withhold: list[Text] | None = None  # ids of items

    @property
    def all_tools(self) -> list[str]:
        return self.tools + [SEARCH_TOOL] * bool(self.search)

    @property
    def reads_corpus(self) -> bool:
        return bool(self.retrieval or self.search)

    @property
    def is_rung(self) -> bool:
        """Whether it is one of the ladder's finer controls."""
        pasted = self.pack_in_prompt or self.rubric_in_prompt
        return bool(self.pack or self.corpus or pasted or self.search or self.withhold)

    @property
    def reads_pack(self) -> bool:
        """By another road than the server."""
        return bool(self.pack_in_prompt or (self.reads_corpus and self.corpus == PACK))

    @field_validator("tools")
    @classmethod
    def _each_once(cls, tools: list[str]) -> list[str]:
        if repeated := [name for name in tools if tools.count(name) > 1]:
            raise ValueError(f"'{repeated[0]}' is listed twice. Keep one.")
        return tools


class Criteria(Settings):
    """The thresholds of the pass criteria, which are frozen before the first answer."""

    margin: PositiveFloat = 1
    significance: float = Field(0.05, gt=0, lt=1)
    tool_use: float = 0.95
    tool_use_broken: float = 0.8
    latency_with_tools_s: PositiveFloat = 30
    latency_without_tools_s: PositiveFloat = 10
    agreement: float = 0.4
    agreement_unreliable: float = 0.2
    position_bias: PositiveFloat = 0.5
    vendor_bias: PositiveFloat = 1
    dimension_effects: int = 2


class Experts(Settings):
    """The people who check the panel. These shape no record."""

    queries: PositiveInt = 12  # in the sample
    raters: int = Field(2, ge=1, le=100)
    minutes_per_answer: PositiveFloat = 4
    half_width: PositiveFloat | None = None  # wanted of the corrected interval; else the margin


class Study(Settings):
    name: Annotated[str, StringConstraints(pattern=r"^\w[\w .-]{0,79}$")]
    battery: Text
    queries: list[Text] | None = Field(None, min_length=1)  # ids; by default the whole battery
    pack: Text | None = None
    corpus: Text = PUBLICATIONS
    census: Text = DEFAULTS["sources"][0]
    server: Server = Server()
    base_prompt: Text
    conditions: dict[ConditionName, Condition] = Field(min_length=2, max_length=10)
    contrasts: list[Annotated[Text, AnyCase]] | None = Field(None, min_length=1)
    roles: Roles | None = None
    subject: Subject  # with `subjects`, the first of them
    subjects: dict[Name, Subject] | None = Field(None, min_length=1, max_length=10)
    repeats: int = Field(1, ge=1, le=100)
    judges: dict[JudgeName, Judge] = Field(default_factory=dict, max_length=20)
    panel: Annotated[Literal["all", "rotate"], AnyCase] = "all"
    judge_prompt: Text
    fact_sheets: bool | None = None  # whether the judges see each query's
    answer_prompt: Text | None = None  # closes each keyed query
    latest_release: Text | None = None  # by default it is looked up in the data
    rubric: Rubric
    passes: int = Field(6, ge=1, le=1000)
    seed: int = 1
    budget_usd: NonNegativeFloat | None = None
    criteria: Criteria = Criteria()
    experts: Experts = Experts()

    @field_validator("contrasts", "roles")
    @classmethod
    def _of_these_conditions(cls, value: list[str] | Roles, info: ValidationInfo) -> object:
        if value and (conditions := list(info.data.get("conditions", ()))):
            if isinstance(value, Roles):
                value.check(conditions)
            else:
                named_contrasts(value, conditions)
        return value

    def closing_instruction(self, query: Query) -> str:
        return (self.answer_prompt or str(DEFAULTS["answer_prompt"])) if query.answer_key else ""

    @property
    def tells_release(self) -> bool:
        return "latest_release" in self.judge_prompt

    def has_fact_sheet(self, query: Query) -> bool:
        return bool(self.fact_sheets and (query.facts or query.lookups))

    def all_subjects(self) -> dict[str, Subject]:
        return self.subjects or {SUBJECT: self.subject}

    def subject_callers(self) -> dict[str, ModelSpec]:
        return {caller_of(name): spec for name, spec in self.all_subjects().items()}

    def callers(self) -> dict[str, ModelSpec]:
        return {**self.subject_callers(), **self.judges}

    @property
    def reads_corpus(self) -> bool:
        """The study's, and not a condition's own."""
        return any(own.reads_corpus and not own.corpus for own in self.conditions.values())

    @property
    def is_ladder(self) -> bool:
        return any(own.is_rung for own in self.conditions.values())

    def serves_own_pack(self, condition: str) -> bool:
        return bool(self.conditions[condition].pack) and self.is_guided(condition)

    def all_roles(self) -> Roles:
        retrieving = [name for name, own in self.conditions.items() if own.retrieval]
        return (self.roles or Roles()).filled_in(list(self.conditions), retrieving)

    def all_contrasts(self) -> list[Contrast]:
        if self.contrasts:
            return named_contrasts(self.contrasts, list(self.conditions))
        return every_pair(list(self.conditions), self.all_roles())

    def is_guided(self, condition: str) -> bool:
        """Whether the pack is meant to reach this condition, by its tool or inside results."""
        tools, stripped = self.conditions[condition].tools, self.conditions[condition].strip_keys
        return self.server.guidance_tool in tools or (
            bool(tools) and self.server.guidance_key.casefold() not in map(str.casefold, stripped)
        )

    def notices(self) -> list[str]:
        """What may be meant, but would be a leak if it were a slip."""
        return [
            f"{name} lacks the guidance tool, yet gets guidance in its results and is not checked "
            f"for leaks, because its `strip_keys` lacks '{self.server.guidance_key}'"
            for name, own in self.conditions.items()
            if self.is_guided(name) and self.server.guidance_tool not in own.tools
        ]

    def data_tools(self, condition: str) -> list[str]:
        return sorted(set(self.conditions[condition].tools) - {self.server.guidance_tool})

    def describe(self, condition: str, *, names_tools: bool = True) -> str:
        """What it had, for a reader or for a judge who is to guess."""
        own = self.conditions[condition]
        had = [" and ".join(self.data_tools(condition)) or "no data tools"]
        if self.data_tools(condition) and not (names_tools or self.measures_tool_access):
            had = ["the data tools"]
        source = "the pack" if own.corpus == PACK else "its corpus" if own.corpus else "the corpus"
        if own.retrieval:
            whence = f" from {source}" * bool(own.corpus)
            had += [f"the top {own.retrieval.top_k} retrieved passages{whence}"]
        had += [f"a tool that searches {source}"] * bool(own.search)
        served = "guidance from a pack of its own" if own.pack else "curated guidance"
        had += [served] * self.is_guided(condition)
        had += ["the whole pack in its prompt"] * bool(own.pack_in_prompt)
        had += ["the rubric in its prompt"] * bool(own.rubric_in_prompt)
        had[-1] += f", without {', '.join(own.withhold)}" if own.withhold else ""
        had += ["a base prompt of its own"] * bool(own.base_prompt)
        return ", plus ".join(had)

    @property
    def measures_tool_access(self) -> bool:
        return len({tuple(self.data_tools(name)) for name in self.conditions}) > 1
