"""What the planner takes a study's noise to be, and the power that follows from it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import BaseModel

from cqs.analysis.stats.planning import (
    TARGET_POWER,
    Components,
    mcnemar_power,
    paired_power,
    smallest_effect,
)
from cqs.errors import InputError
from cqs.runs.looks import look_number
from cqs.runs.manifest import Manifest
from cqs.runs.state import RunState
from cqs.runs.tasks import SHARED_EVERY
from cqs.study.design import Study

ASSUMED_DISCORDANT = 0.3
ASSUMED_SCALE = 12  # points of the rubric that the assumed variances are for
ROUGH_UNDER = 20  # queries


class Size(NamedTuple):
    queries: int
    repeats: int
    judges: tuple[str, ...]
    rotates: bool
    passes: int


class Assumptions(BaseModel):
    unit: str  # of an effect
    level: float  # of each contrast's test
    variances: dict[str, float] | None = None  # w, g, u and e, if there are judges
    discordant: float | None = None  # if there are none
    assumed: list[str]  # those of the above that no pilot measured on their own
    notes: list[str]


@dataclass
class Noise:
    """A study's test, and what it is up against."""

    study: Study
    contrasts: int
    look: int = 1
    components: Components = field(default_factory=Components)
    discordant: float = ASSUMED_DISCORDANT
    assumed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def level(self) -> float:
        return self.study.criteria.significance / self.contrasts

    @property
    def largest_effect(self) -> float:
        return _scale(self.study) if self.study.judges else 1

    @property
    def unit(self) -> str:
        return "points" if self.study.judges else "in the share right"

    def check(self, effect: float) -> None:
        if not 0 < effect <= self.largest_effect:
            what = (
                f"in points of the rubric, over 0 and at most {self.largest_effect:g}"
                if self.study.judges
                else "as a gain in the share right, since the study has no judges: 0.1 is from "
                "70% to 80%"
            )
            raise InputError(f"--effect {effect:g}: give it {what}.")

    def se(self, size: Size) -> float | None:
        if not (judges := float(len(size.judges))):
            return None
        if size.rotates:
            judges = SHARED_EVERY / (SHARED_EVERY - 1 + 1 / judges)
        passes = 1 if scores_singly(self.study, size.judges) else size.passes
        return self.components.se(size.queries, size.repeats, judges, passes)

    def power(self, size: Size, effect: float) -> float:
        if (se := self.se(size)) is None:
            return mcnemar_power(effect, self.discordant, size.queries, self.level, self.look)
        return paired_power(effect, se, size.queries, self.level, self.look)

    def detectable(self, size: Size) -> float | None:
        return smallest_effect(lambda effect: self.power(size, effect), self.largest_effect)

    def stated(self) -> Assumptions:
        is_judged = bool(self.study.judges)
        test = "The test" if is_judged else "With no judges, the test is McNemar's. It"
        level = f"{self.study.criteria.significance:g} over {self.contrasts} contrast(s)"
        again = f", by the sequential interval, as this is look {self.look}" * (self.look > 1)
        return Assumptions(
            unit=self.unit,
            level=self.level,
            variances=self.components._asdict() if is_judged else None,
            discordant=None if is_judged else self.discordant,
            assumed=self.assumed,
            notes=[f"{test} is two-sided, at {level}{again}.", *self.notes],
        )


class Detectable(BaseModel):
    """What a study finds as it stands."""

    effect: float | None  # with `power`; null if the queries are too few for any
    power: float = TARGET_POWER
    se: float | None
    queries: int
    asked_effect: float | None
    power_at_asked_effect: float | None
    assumptions: Assumptions

    def __str__(self) -> str:
        unit, whole = self.assumptions.unit, f"With {self.queries:,} queries, the whole study"
        lines = [
            f"{whole} can detect no effect at {self.power:.0%} power: they are too few."
            if self.effect is None
            else f"{whole} can detect an effect of {self.effect:.2f} {unit} "
            f"at {self.power:.0%} power."
        ]
        if (power := self.power_at_asked_effect) is not None:
            lines.append(f"Its power at {self.asked_effect:g} {unit} is {power:.0%}.")
        return "\n".join([*lines, *self.assumptions.notes])


def scores_singly(study: Study, judges: tuple[str, ...]) -> bool:
    """Then there is no order to balance, and another pass repeats the same scores."""
    return all(study.judges[name].scores_singly for name in judges)


def detectable(manifest: Manifest, pilot: RunState | None, effect: float | None) -> Detectable:
    study, noise = manifest.study, noise_of(manifest, pilot)
    if effect is not None:
        noise.check(effect)
    queries = sum(bool(study.judges or query.answer_key) for query in manifest.queries)
    rotates = len(manifest.preregistration.rotation) > 1
    size = Size(queries, study.repeats, tuple(study.judges), rotates, study.passes)
    if not study.judges and study.repeats > 1:
        noise.notes.append("This counts one answer to a query. The repeats add to the power.")
    return Detectable(
        effect=noise.detectable(size),
        se=noise.se(size),
        queries=queries,
        asked_effect=effect,
        power_at_asked_effect=None if effect is None else noise.power(size, effect),
        assumptions=noise.stated(),
    )


def noise_of(manifest: Manifest, pilot: RunState | None) -> Noise:
    study, contrasts = manifest.study, manifest.preregistration.contrasts
    noise = Noise(study, sum(contrast.primary for contrast in contrasts), look_number(manifest))
    noise.assumed = list(Components._fields) if study.judges else ["discordant"]
    found = _measure(noise, manifest, pilot) if pilot else ["Assumed. --pilot RUN measures this."]
    w, g, u, e = noise.components
    noise.notes = [
        f"Variances: w = {w:.3g} between queries, g = {g:.3g} between repeats, "
        f"u = {u:.3g} between judges, e = {e:.3g} between passes."
        if study.judges
        else f"Just one side is right on {noise.discordant:.0%} of the queries.",
        *found,
    ]
    if study.judges and noise.assumed and _scale(study) != ASSUMED_SCALE:
        noise.notes.append(
            f"The assumptions suit a rubric of {ASSUMED_SCALE} points, and this one has "
            f"{_scale(study)}."
        )
    return noise


def _scale(study: Study) -> int:
    return study.rubric.top_score * len(study.rubric.ids)


def _measure(noise: Noise, manifest: Manifest, pilot: RunState) -> list[str]:
    """Puts the pilot's figures into `noise`, and says what they rest on."""
    from cqs.analysis.components import MIN_DF, measure_components, measure_discordance
    from cqs.analysis.run_input import read_run

    study, path = manifest.study, pilot.run.path
    if not pilot.answers:
        raise InputError(f"--pilot {path} has no answers yet. Run it first.")
    if study.judges and pilot.judgments and _scale(pilot.manifest.study) != _scale(study):
        raise InputError(
            f"--pilot {path} was scored out of {_scale(pilot.manifest.study)} points, and this "
            f"study is out of {_scale(study)}. Name a pilot with the same rubric."
        )
    records = read_run(pilot)
    design = records.table.design
    judged = {key.comparison for key in pilot.judgments if key.subject == design.subjects[0]}
    usable = judged if study.judges else design.comparisons
    wanted = (manifest.preregistration.headline, *design.headline, *design.comparisons)
    if not (name := next((own for own in wanted if own in usable), None)):
        return [f"Assumed, since {path} has no judgments."]
    if study.judges:
        noise.components, queries, lumped, assumed = measure_components(records.table, name)
        noise.assumed = [*assumed, *(part for parts in lumped for part in parts)]
        notes = [
            f"It cannot tell {' from '.join(parts)}: their sum is measured, and its split assumed."
            for parts in lumped
        ]
        notes += [f"It cannot identify {', '.join(assumed)}: assumed."] * bool(assumed)
    else:
        share, queries = measure_discordance(records, name)
        if queries <= MIN_DF or not share:
            return [f"Assumed, since {path} has too few keyed queries, or none that differ."]
        noise.discordant, noise.assumed, notes = share, [], []
    rough = ", which is few, so take it as rough" * (queries < ROUGH_UNDER)
    return [f"From the pilot {path}: {name} on {queries} queries{rough}.", *notes]
