"""The top level of `analysis.json`, a stored format. docs/method.md defines each statistic."""

from pydantic import Field

from cqs.analysis.accuracy import Accuracy, AccuracyPair, JudgesAndKeys, TemplateAccuracy
from cqs.analysis.attribution import Attribution
from cqs.analysis.experts import Calibration, Corrected
from cqs.analysis.parts import (
    Agreement,
    Answers,
    Caveat,
    Costs,
    Counts,
    Criterion,
    Design,
    Effect,
    Equivalence,
    Friedman,
    Group,
    Guessing,
    IfUsed,
    JudgeProfile,
    Length,
    Number,
    Power,
    Preferences,
    QueryScores,
    Result,
    Sensitivity,
    Sequential,
    Stratum,
)
from cqs.analysis.repeats import Variance
from cqs.analysis.subjects import Subjects

ANALYSIS_FORMAT = 2


class Analysis(Result):
    format_version: int = ANALYSIS_FORMAT
    design: Design
    counts: Counts
    warnings: list[Caveat]

    n_queries: int  # scored by the judges, or with no judges marked by their keys
    complete: bool
    means: dict[str, Number | None]  # by condition
    friedman: Friedman | None
    pairs: dict[str, dict[Stratum, Effect]]  # by comparison
    dimensions: dict[str, dict[str, Effect]]  # dimension -> comparison
    equivalence: dict[str, Equivalence]  # by comparison, on the normal stratum
    alpha: dict[str, Number | None]  # by dimension
    position_bias: dict[str, Number | None]  # by judge, and "all"
    vendor_bias: dict[str, dict[str, Number | None]]  # judge -> comparison
    gate_rate: dict[str, Number | None]  # by condition
    criteria: list[Criterion]

    dimension_means: dict[str, dict[str, Number | None]]  # dimension -> condition
    by_category: dict[str, Group]
    by_difficulty: dict[str, Group]  # empty if a scores file has no such column
    agreement: dict[str, Agreement]  # by dimension
    kendall_w: Number | None  # how alike the judges rank the answers, by composite
    judges: dict[str, JudgeProfile]
    preferences: dict[str, Preferences]  # by comparison; empty for a scores file
    sensitivity: Sensitivity
    power: dict[str, Power]  # by comparison
    queries: list[QueryScores]  # the scored ones, by id

    # These need the answers, so a scores file has none of them.
    answers: dict[str, Answers] | None = None  # by condition
    guessing: dict[str, Guessing] = Field(default_factory=dict)  # by judge, from `cqs probe`
    costs: Costs | None = None
    length: Length | None = None
    calibration: Calibration | None = None  # null until experts' ratings are imported

    # These are in the file only if the study has answer keys.
    accuracy: IfUsed[dict[str, Accuracy]] = None  # by condition
    accuracy_pairs: IfUsed[dict[str, AccuracyPair]] = None  # by comparison
    accuracy_by_template: IfUsed[dict[str, TemplateAccuracy]] = None
    judges_and_keys: IfUsed[JudgesAndKeys] = None

    # These are in the file only if the design calls for them. All are by comparison.
    sequential: IfUsed[dict[str, Sequential]] = None
    variance: IfUsed[dict[str, Variance]] = None  # with no judges, of the share right
    equivalence_all: IfUsed[dict[str, Equivalence]] = None  # on all queries, for a ladder
    by_subject: IfUsed[dict[str, dict[str, dict[Stratum, Effect]]]] = None  # each like `pairs`
    accuracy_by_subject: IfUsed[dict[str, TemplateAccuracy]] = None
    subjects: IfUsed[Subjects] = None
    corrected: IfUsed[dict[str, Corrected]] = None  # once experts have rated
    attribution: IfUsed[Attribution] = None  # as in attribution.json

    # Why figures are null: a dotted path, such as "alpha.D3" or "pairs.rag_vs_control.edge",
    # to a sentence that covers every null at or under it.
    undefined: dict[str, str] = Field(default_factory=dict)
