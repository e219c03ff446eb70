"""What a judge is shown: the rubric first, for the vendors' caches, then the quoted pair."""

from string import Template
from typing import NamedTuple

from cqs.judge.verdict import verdict_keys, verdict_schema
from cqs.runs.manifest import Manifest
from cqs.runs.turns import Request, UserTurn
from cqs.study.rubric import Rubric

_ON_FACT_SHEETS = (
    "\n\nA fact sheet follows the question. Its figures were looked up for you, and neither author "
    "saw it. Use it to tell a right figure or fact from a wrong one. It is not complete: a figure "
    "that it lacks may still be right, and an answer need not repeat it."
)


class Pair(NamedTuple):
    """What a judge is asked about. The answers are blinded."""

    question: str
    answers: tuple[str, str]
    facts: str = ""


class JudgePrompt:
    def __init__(self, manifest: Manifest) -> None:
        study = manifest.study
        template = Template(study.judge_prompt)
        rubric = _rubric_text(study.rubric)
        self.system = template.safe_substitute(
            date=manifest.judge_date.isoformat(),
            latest_release=manifest.release_told,
            rubric=rubric,
            verdict_keys=verdict_keys(study.rubric),
        )
        if "rubric" not in template.get_identifiers():
            self.system += f"\n\n{rubric}"
        self._schema = verdict_schema(study.rubric)

    def request(self, pair: Pair, max_tokens: int, seed: int | None = None) -> Request:
        parts = {"question": pair.question} | ({"fact_sheet": pair.facts} if pair.facts else {})
        parts |= dict(zip(("answer_a", "answer_b"), pair.answers, strict=True))
        text = "\n\n".join(f"<{tag}>\n{_quote(part)}\n</{tag}>" for tag, part in parts.items())
        return Request(
            system=self.system + _ON_FACT_SHEETS * bool(pair.facts),
            turns=[UserTurn(text=text)],
            max_tokens=max_tokens,
            json_schema=self._schema,
            seed=seed,
        )


def _quote(text: str) -> str:
    """With no `<` left in it, a text can neither close its own tag nor open another."""
    return text.replace("&", "&amp;").replace("<", "&lt;")


def _rubric_text(rubric: Rubric) -> str:
    blocks = ["# Rubric", "\n".join(f"- {principle}" for principle in rubric.principles)]
    for dimension in rubric.dimensions:
        anchors = [f"{score}: {anchor}" for score, anchor in enumerate(dimension.anchors)]
        blocks.append(
            "\n".join([f"## {dimension.id}. {dimension.name}", dimension.question, *anchors])
        )
    return "\n\n".join(block for block in blocks if block)
