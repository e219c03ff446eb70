"""`manifest.json`: what a run is, and everything that later stages need to know of it."""

from collections.abc import Collection
from datetime import date
from typing import Literal, Self

from pydantic import Field

from cqs.runs.halves import Halves
from cqs.runs.records import Record, now
from cqs.study.battery import Query, stratum_of
from cqs.study.contrasts import Contrast, Roles
from cqs.study.design import Criteria, Study
from cqs.types import SUBJECT, AnswerId

FORMAT_VERSION = 2
RESULT_LIMIT = 50_000  # characters; some 20,000 tokens of figures


class Hashes(Record):
    """SHA-256 of the inputs; null where the study has no use for one."""

    pack: str | None = None  # of the file
    guidance: str | None = None  # of the pack's content, parents included; it shapes records
    guidance_snapshot: str | None = None  # of the content of the run's guidance.json
    battery: str | None = None
    corpus: str | None = None
    prompts: str | None = None
    lock: str | None = None
    census: str | None = None  # of the built-in server's figures, if they are files


class OwnInputs(Record):
    """What one condition has in place of the study's pack and corpus, or reads of that pack."""

    items: dict[str, str] = Field(default_factory=dict)  # the pack's text by context id
    guidance: str | None = None  # SHA-256 of the content of a pack of its own
    corpus: str | None = None


class Look(Record):
    """An analysis of the whole study, at the size that it then had."""

    queries: int
    repeats: int = 1


class Git(Record):
    commit: str | None = None
    dirty: bool | None = None


class Models(Record):
    """By caller: "subject", or a judge's name."""

    asked: dict[str, str] = Field(default_factory=dict)
    served: dict[str, list[str]] = Field(default_factory=dict)
    accepted: dict[str, list[str]] = Field(default_factory=dict)  # those the user agreed to pool


class Preregistration(Record):
    """What the analysis is held to. It follows the study until the first answer, then freezes."""

    criteria: Criteria
    strata: dict[str, str]  # query id -> "normal" or "edge"
    roles: Roles
    contrasts: list[Contrast]  # all that are judged
    headline: str | None = None  # the first of the study's `contrasts`, if it lists any
    subject: str = SUBJECT  # whose effects the headline gives
    rotation: list[str] = Field(default_factory=list)  # the judges who take turns
    frozen_at: str | None = None
    frozen_before: Literal["the first answer", "the first new answer", "judging"] = (
        "the first answer"
    )

    @classmethod
    def of(cls, study: Study, queries: list[Query]) -> Self:
        return cls(
            criteria=study.criteria,
            strata={query.id: stratum_of(query.category) for query in queries},
            roles=study.all_roles(),
            contrasts=study.all_contrasts(),
            headline=study.contrasts[0] if study.contrasts else None,
            subject=next(iter(study.all_subjects())),
            rotation=list(study.judges) if study.panel == "rotate" else [],
        )

    def extended(self, study: Study, queries: list[Query]) -> Self:
        """For a study that has changed since the freeze. A contrast that is new is exploratory."""
        later = self.of(study, queries)
        kept = [
            contrast for contrast in self.contrasts if contrast.sides <= study.conditions.keys()
        ]
        added = [
            contrast.model_copy(update={"primary": False})
            for contrast in later.contrasts
            if all(contrast.sides != earlier.sides for earlier in kept)
        ]
        is_intact = self.rotation and set(self.rotation) <= set(later.rotation)
        update = {
            "strata": self.strata | later.strata | self.strata,  # earlier queries keep their turns
            "contrasts": kept + added,
            "subject": self.subject if self.subject in study.all_subjects() else later.subject,
            "rotation": self.rotation if is_intact else later.rotation,
        }
        return self.model_copy(update=update)

    def with_design_of(self, earlier: Self) -> Self:
        return earlier.model_copy(update={"strata": self.strata, "rotation": self.rotation})

    def with_turns_of(self, earlier: Self, judges: Collection[str]) -> Self:
        """An earlier run that grew has its own order of turns, and its judgments follow it."""
        if not (self.rotation and earlier.rotation and set(judges) == set(self.rotation)):
            return self
        order = {query: self.strata[query] for query in earlier.strata if query in self.strata}
        return self.model_copy(update={"strata": order | self.strata, "rotation": earlier.rotation})

    @property
    def conditions(self) -> set[str]:
        """Those that the frozen roles and contrasts rest on."""
        compared = (side for c in self.contrasts if c.primary for side in c.sides)
        return {*compared, *filter(None, self.roles.model_dump().values())}


class Amendment(Record):
    change: str
    after_freeze: bool = True
    at: str = Field(default_factory=now)


class Manifest(Record):
    format_version: int = FORMAT_VERSION
    cqs_version: str
    edition: int = 1  # of the built-in studies, when the run began
    created_at: str = Field(default_factory=now)
    study: Study
    queries: list[Query]
    git: Git = Field(default_factory=Git)
    hashes: Hashes = Field(default_factory=Hashes)
    own_inputs: dict[str, OwnInputs] = Field(default_factory=dict)  # by condition
    server_defaults: dict[str, int | str] = Field(default_factory=dict)
    tools: dict[str, str] = Field(default_factory=dict)  # a hash of each, as the server lists it
    judge_date: date
    latest_release: str | None = None  # as found in the data, where the study names none
    models: Models = Field(default_factory=Models)
    preregistration: Preregistration
    amendments: list[Amendment] = Field(default_factory=list)
    looks: list[Look] = Field(default_factory=list)
    earlier_packs: list[str] = Field(default_factory=list)  # hashes, back along its --reuse
    reused_from: str | None = None
    imported_from: list[str] = Field(default_factory=list)  # files of the original study
    halves: Halves | None = Field(None, exclude_if=lambda halves: halves is None)

    @property
    def release_told(self) -> str:
        """What the judges and the experts are told that the latest releases are."""
        return self.study.latest_release or self.latest_release or "those published by this date"

    @property
    def result_limit(self) -> int | None:
        """Of a tool result's characters. A run that began with none goes on with none."""
        default = RESULT_LIMIT if self.edition > 1 else None
        return self.study.server.max_result_characters or default

    @property
    def planned_responses(self) -> int:
        draws = self.study.repeats * len(self.subjects)
        return len(self.queries) * len(self.study.conditions) * draws

    @property
    def subjects(self) -> list[str]:
        """The headline's first."""
        first = self.preregistration.subject
        return sorted(self.study.all_subjects(), key=lambda name: name != first)

    @property
    def size(self) -> Look:
        return Look(queries=len(self.queries), repeats=self.study.repeats)

    def first_answers(self, query_id: str) -> list[AnswerId]:
        """One under each condition, for readers who are not shown every repeat and subject."""
        return [AnswerId(query_id, name, self.subjects[0]) for name in self.study.conditions]

    def answer_for(self, answer: AnswerId) -> AnswerId:
        """In an attribution, one answer with the whole pack serves every round."""
        is_whole = self.halves and answer.condition == self.halves.whole
        return answer._replace(repeat=1) if is_whole else answer

    def drawn_out(self, answer: AnswerId) -> frozenset[str]:
        """The items that an attribution withholds from this answer."""
        if not (self.halves and answer.condition == self.halves.thinned):
            return frozenset()
        return self.halves.withheld(self.study.seed, answer.query, answer.repeat)

    def inputs_of(self, condition: str) -> OwnInputs:
        return self.own_inputs.get(condition) or OwnInputs()

    def items_read(self, condition: str) -> dict[str, str]:
        withheld = self.study.conditions[condition].withhold or ()
        return {i: text for i, text in self.inputs_of(condition).items.items() if i not in withheld}
