"""The parts of `analysis.json`, a stored format whose top level is in results.py.

Scores are in points of the composite unless they are per dimension, and shares run from 0 to 1.
An undefined figure is null, and `Analysis.undefined` says why. Mappings keep the order of
`Design`: conditions, comparisons, judges, dimensions.
"""

from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from cqs.study.design import Criteria
from cqs.types import SUBJECT

ALL = "all"


def _significant(value: float) -> float:
    """The last digits of a float differ between machines, so they are not stored."""
    return float(f"{value:.12g}") + 0.0  # the sum turns -0.0 into 0.0


Probability = Annotated[float, AfterValidator(_significant)]
Number = Annotated[float, AfterValidator(lambda value: _significant(round(value, 12)))]
Interval = tuple[Number, Number]  # 95%, unless its name says otherwise
Stratum = Literal["all", "normal", "edge"]
Status = Literal["pass", "fail", "inconclusive", "not_applicable"]
# Of x against y, by `p_adjusted`. "not_shown" is no evidence of equality.
Verdict = Literal["higher", "lower", "not_shown", "no_data"]
T = TypeVar("T")
IfUsed = Annotated[T | None, Field(exclude_if=lambda value: value is None)]


class Result(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class Explained(Result):
    reason: str = ""  # why its null fields are null, as a sentence; empty if none is


# What was studied


class Roles(Result):
    """The conditions that stand for pragmatics, control and RAG in the criteria."""

    treatment: str
    control: str
    rag: str | None  # null with two conditions
    treatment_vs_control: str | None  # a comparison's name; null if it is not judged
    treatment_vs_rag: str | None


class Design(Result):
    source: Literal["run", "scores"]
    conditions: list[str]
    comparisons: dict[str, tuple[str, str]]  # name -> (x, y)
    judges: list[str]  # those without a judgment too
    dimensions: list[str]
    dimension_names: dict[str, str] = {}  # by id; a scores file has none
    gate: str | None  # the dimension whose lowest score is a gate failure
    scale: Interval  # of one dimension
    composite_scale: Interval
    passes: int
    roles: Roles
    thresholds: Criteria  # as frozen; it holds `margin` and `significance`
    measures_tool_access: bool = False  # the conditions differ in their data tools
    headline: list[str]  # the comparisons that answer the study's question, the main one first
    exploratory: list[str] = []  # comparisons added after the freeze
    subjects: list[str] = [SUBJECT]  # every effect is the first one's, unless it says otherwise
    repeats: int = 1
    rotates: bool = False  # the judges take turns
    look: int = 1  # from the second, every verdict follows the sequential interval
    packs_tried: int = 1  # on these queries, along the chain of --reuse

    @property
    def frozen_conditions(self) -> list[str]:
        sides = [
            self.comparisons[name] for name in self.comparisons if name not in self.exploratory
        ]
        return [name for name in self.conditions if any(name in pair for pair in sides)]

    def with_margin(self, margin: float) -> "Design":
        thresholds = self.thresholds.model_copy(update={"margin": margin})
        return self.model_copy(update={"thresholds": thresholds})

    def tests_beside(self, comparison: str) -> int:
        """What its p is multiplied by. An exploratory comparison changes no other's."""
        return len(self.comparisons) - len(self.exploratory) * (comparison not in self.exploratory)


class Progress(Result):
    planned: int  # for a scores file: every query x comparison x judge x pass that it names
    present: int
    no_result: int = 0  # could not be had, for the reasons in `Counts`
    failed_attempts: dict[str, int] = {}  # by kind; none of them is scored

    @property
    def left(self) -> int:
        return self.planned - self.present - self.no_result


class ServedModels(Result):
    asked: str
    served: dict[str, int]  # model -> records
    changed: bool  # more than one model was served


class Lacking(Result):
    """Why a planned answer or judgment could not be had."""

    query_id: str
    kind: str  # of the last failed attempt; "no_answer" for a pair that lacks an answer
    reason: str


class NoAnswer(Lacking):
    condition: str
    attempts: int


class NoVerdict(Lacking):
    comparison: str
    judge: str
    passes: list[int]


class Irregular(Result):
    """The ids of one condition's queries whose answer did not come whole at the first try."""

    no_answer: list[str]
    cut_off: list[str]  # even with double the tokens
    redrawn: list[str]  # answered after a failed attempt


class Counts(Result):
    queries: int  # planned
    unscored_queries: list[str] = []  # with no judgment, so left out of every figure on scores
    responses: Progress | None  # null for a scores file; an empty answer is not present
    judgments: Progress
    by_judge: dict[str, Progress]
    models: dict[str, ServedModels] = {}  # by caller: "subject", or a judge's name
    no_answers: list[NoAnswer] = []
    no_verdicts: list[NoVerdict] = []
    irregular: dict[str, Irregular] = {}  # by condition
    unproven_judgments: int = 0  # with no record of the text that the judge read


class Caveat(Result):
    """`tool_access`, `unreliable` and `provisional` belong at the top of a report."""

    id: Literal[
        "tool_access",
        "unreliable",
        "hardly_vary",
        "no_guidance",
        "provisional",
        "unverified",
        "agent_loop",
        "experts_contradict",
        "experts_disagree",
        "uncorrected",
        "no_result",
        "unproven",
        "exploratory",
        "unequal_data",
        "unequal_limits",
        "model_changed",
        "vendor_bias",
        "position_bias",
        "sensitive",
        "ignored_columns",
        "packs_tried",
        "own_vendor",
    ]
    text: str  # whole sentences, ready to show


# Effects


class Friedman(Result):
    chi2: Number
    p: Probability
    df: int
    n: int  # queries scored under every condition
    kendall_w: Number  # how alike the queries rank the conditions: chi2 / (n x df)
    left_out: list[str]


class Effect(Explained):
    """Condition x minus condition y, over the queries scored on both sides."""

    n: int
    delta: Number | None = None
    ci: Interval | None = None
    p: Probability | None = None
    p_adjusted: Probability | None = None
    d: Number | None = None
    rank_biserial: Number | None = None
    sd: Number | None = None  # of the differences
    wins: int = 0  # queries on which x is higher
    ties: int = 0
    losses: int = 0
    verdict: Verdict = "no_data"
    left_out: list[str] = []  # scored queries that lack a side in this comparison


class Equivalence(Explained):
    n: int
    margin: Number
    p_tost: Probability | None = None
    p_noninferior: Probability | None = None
    ci90: Interval | None = None  # at 1 - 2 x significance, which is the interval that TOST uses


class Group(Result):
    """The queries of one category or difficulty. Exploratory: no adjustment for their number."""

    n: int
    means: dict[str, Number | None]  # by condition
    pairs: dict[str, Effect]  # by comparison


class QueryScores(Result):
    """Mappings lack the conditions, comparisons and judges that have no score for this query."""

    id: str
    category: str
    difficulty: str | None
    stratum: Literal["normal", "edge"]
    scores: dict[str, Number]  # by condition, all comparisons pooled
    dimensions: dict[str, dict[str, Number]]  # condition -> dimension
    by_judge: dict[str, dict[str, Number]]  # judge -> condition
    pair_scores: dict[str, tuple[Number, Number]]  # comparison -> (x, y) in that comparison alone
    differences: dict[str, Number]  # by comparison: x - y
    disagreement: Number | None  # highest minus lowest judge, averaged over the conditions


# The judges


class Agreement(Explained):
    alpha: Number | None = None  # ordinal Krippendorff
    ci: Interval | None = None  # percentile bootstrap by query
    raw: Number | None = None  # share of pairs of ratings of one unit that are equal
    units: int = 0  # those with two ratings or more

    @property
    def hardly_varies(self) -> bool:
        """Nearly all ratings are equal and alpha is low, as one stray rating can make it."""
        return (self.raw or 0) >= 0.95 and (self.alpha or 0) < 0.4


class Preferences(Result):
    """Counts of judgments. They are repeated measures, so they carry no test."""

    x: int
    y: int
    tie: int


class JudgeProfile(Explained):
    vendor: str | None  # null for a scores file
    is_subjects_vendor: bool
    scores_singly: bool  # it never sees two answers together, so order cannot matter
    mean: Number | None  # composite given
    leniency: Number | None  # minus the other judges' mean, on the same answers
    effects: dict[str, Effect]  # by comparison, on all queries, by this judge alone
    repeatability: Number | None  # share of equal dimension scores between passes in one order
    repeat_sd: Number | None  # SD of the composite between those passes
    order_flip_rate: Number | None  # share of pairs whose winner by composite reverses with order
    preferences: dict[str, Preferences]  # by comparison; empty for a scores file


# Robustness


class LengthPair(Explained):
    longer_wins: int  # queries on which the longer answer scored higher
    shorter_wins: int
    longer_win_rate: Number | None  # of those two counts
    p_longer_wins: Probability | None  # exact two-sided sign test
    delta: Number | None  # the effect as it stands
    adjusted_delta: Number | None  # what is left with length held equal
    adjusted_ci: Interval | None
    adjusted_p: Probability | None  # not multiplied by the number of comparisons


class Length(Explained):
    """Of the blinded text, which is what the judges saw."""

    mean_characters: dict[str, Number | None]  # by condition
    points_per_doubling: Number | None  # the slope that all comparisons share
    ci: Interval | None
    p: Probability | None
    pairs: dict[str, LengthPair]


class Variant(Result):
    """The main effects under another reasonable choice."""

    id: str  # such as "without_<judge>", "lowest_score", "only_<caller>_<model>" or "original"
    label: str
    scale: Interval  # of its composite. "original" is a mean of dimensions, so its is narrower
    friedman_p: Probability | None
    pairs: dict[str, dict[Stratum, Effect]]
    changes: list[str]  # a sentence for each conclusion that differs from the main analysis


class Sensitivity(Result):
    variants: list[Variant]  # those that apply: none drops the only judge
    conclusions_change: bool


class Power(Explained):
    """For one comparison, from this run's own variances, aiming at 80% power."""

    detectable: dict[Stratum, Number | None]  # the smallest true effect, at the adjusted level
    equivalence_power: Number | None  # with the normal queries at hand, if the true effect is 0
    equivalence_queries: int | None  # normal queries needed
    pass_noise_share: Number | None  # of the differences' variance; only this shrinks with passes
    se: Number | None  # of delta on all queries
    se_with_another_pass: Number | None
    se_with_another_query: Number | None
    queries_worth_one_pass: Number | None  # added queries that shrink `se` as much as a pass
    judgments_per_pass: int  # what each costs, over all comparisons
    judgments_per_query: int


# The answers


class Fidelity(Result):
    claims: int
    matched: int
    derived: int
    unsupported: int
    not_checked: int = 0
    fidelity: Number | None  # (matched + derived) / (claims - not_checked)


class Blinding(Result):
    """Of the answers whose blinded text is stored."""

    answers_touched: int
    characters_removed: int
    share_removed: Number | None  # of all characters


class Guessing(Result):
    """How often a judge named the condition of a blinded answer."""

    n: int
    accuracy: Number
    ci: Interval  # Wilson's
    chance: Number


class Answers(Explained):
    """One condition's answers. Tokens and seconds are means per answer."""

    n: int
    cost_usd: Number | None  # in all; null if any answer has no price
    cost_per_answer_usd: Number | None
    input_tokens: Number | None
    output_tokens: Number | None
    mean_latency_s: Number | None
    median_latency_s: Number | None
    called_tool: Number | None  # shares of its answers, down to `hit_round_limit`
    got_data: Number | None
    guidance_first: Number | None  # the call succeeded
    hit_token_limit: Number | None
    hit_round_limit: Number | None
    without_guidance: int = 0  # answers that were meant to get some, and got none
    fidelity: Fidelity
    blinding: Blinding


class Sequential(Explained):
    """An interval that holds however often one looks, at `alpha`, which is already adjusted."""

    n: int
    delta: Number | None
    ci: Interval | None
    alpha: Probability
    verdict: Verdict


class CostPerPoint(Explained):
    extra_usd_per_answer: Number | None  # x minus y, on the queries of the effect
    usd_per_point: Number | None  # that over delta; null unless x gains


class Costs(Explained):
    """From the ledger: all that this run paid, whether or not it gave a record."""

    generation_usd: Number | None  # null if the model has no price
    judging_usd: dict[str, Number | None]  # by judge
    failed_attempts_usd: Number  # a part of those
    total_usd: Number | None
    unconfirmed_usd: Number = 0  # the most that calls with no reply can have cost besides
    is_lower_bound: bool = False  # part of the ledger was lost, and the records stand in for it
    per_point: dict[str, CostPerPoint]  # by comparison


class Criterion(Result):
    id: str
    status: Status
    value: Probability | None
    threshold: Number
    rule: str  # when it passes, in words, with this study's conditions named
    detail: str  # what was found, or why it does not apply
