"""What the judges score."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from cqs.files.validation import Settings, Text


def _listed(anchors: Any) -> Any:
    """People also write each anchor after its score."""
    if not isinstance(anchors, dict):
        return anchors
    scores = [str(score) for score in range(len(anchors))]
    if set(anchors) != set(scores):
        raise ValueError("scores start at 0 and skip none. Write `0: Wrong.`, `1: Right.`...")
    return [anchors[score] for score in scores]


class Dimension(Settings):
    id: Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,31}$")]
    name: Text
    question: Text
    # For the scores 0, 1, ...
    anchors: Annotated[list[Text], Field(min_length=2, max_length=10), BeforeValidator(_listed)]


class ScoredExample(Settings):
    """Shown only to a judge that scores answers singly."""

    question: Text
    answer: Text
    scores: dict[str, int] = Field(min_length=1)  # by dimension; it is shown for these alone


class Rubric(Settings):
    dimensions: list[Dimension] = Field(min_length=1, max_length=20)
    principles: list[Text] = Field(default_factory=list)
    gate: str | None = None  # the dimension whose 0 is counted as a gate failure
    examples: list[ScoredExample] = Field(default_factory=list, max_length=200)

    @property
    def ids(self) -> list[str]:
        return [dimension.id for dimension in self.dimensions]

    @property
    def top_score(self) -> int:
        return len(self.dimensions[0].anchors) - 1

    def in_order(self, *answers: dict[str, int]) -> tuple[tuple[int, ...], ...] | None:
        """Each answer's scores by dimension, or None unless all of them fit."""
        ids, scale = self.ids, range(self.top_score + 1)
        fit = all(
            own.keys() == set(ids) and all(s in scale for s in own.values()) for own in answers
        )
        return tuple(tuple(own[name] for name in ids) for own in answers) if fit else None

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if len({name.casefold() for name in self.ids}) < len(self.ids):
            raise ValueError("two dimensions have the same id. Rename one.")
        if len({len(dimension.anchors) for dimension in self.dimensions}) > 1:
            raise ValueError("every dimension needs the same number of anchors.")
        if self.gate is not None and self.gate not in self.ids:
            raise ValueError(f"the gate '{self.gate}' is not one of {', '.join(self.ids)}.")
        return self

    @model_validator(mode="after")
    def _examples_fit(self) -> Self:
        for number, example in enumerate(self.examples, 1):
            for name, score in example.scores.items():
                if name not in self.ids or not 0 <= score <= self.top_score:
                    raise ValueError(
                        f"example {number} has `{name}: {score}`, but the rubric scores "
                        f"{', '.join(self.ids)} from 0 to {self.top_score}. Correct it, or drop "
                        "inherited examples with `examples: null`."
                    )
        return self
