"""The first screen: notices, the answer, the effects and the criteria."""

from dataclasses import dataclass

from cqs.analysis import wording
from cqs.analysis.results import Analysis
from cqs.report.estimates import Estimate
from cqs.report.findings import findings
from cqs.report.notices import notices
from cqs.runs.manifest import Manifest


def headline(analysis: Analysis, manifest: Manifest | None = None) -> list[str]:
    """The first screen's sentences, for a terminal. A manifest adds its own notices."""
    lines = [f"{notice.title}: {notice.text}" for notice in notices(analysis, manifest)]
    return [wording.one_line(line) for line in (*lines, *findings(analysis, manifest))]


def subtitle(analysis: Analysis, manifest: Manifest | None) -> str:
    parts = (
        f"Study {manifest.study.name}, begun {manifest.created_at[:10]}"
        if manifest
        else "A file of scores",
        wording.queries(analysis.n_queries),
        wording.counted(len(analysis.design.judges), "judge"),
        wording.counted(analysis.counts.judgments.present, "judgment"),
    )
    return " · ".join(parts if analysis.design.judges else (*parts[:2], "marked by code"))


def criterion_names(analysis: Analysis) -> dict[str, str]:
    roles = analysis.design.roles
    return {
        "responses_complete": "All answers present",
        "judgments_complete": "All judgments present",
        "tool_use": "Tools were used",
        "no_contamination": "No contamination",
        "latency": "Answers were quick",
        "agreement": "Judges agree",
        "floor_ceiling": "No floor or ceiling",
        "position_bias": "Low position bias",
        "vendor_bias": "Low vendor bias",
        "beats_rag": f"Beats {wording.condition(roles.rag or 'rag')}",
        "edge_superiority": "Better on edge queries",
        "normal_equivalence": "Equivalent on normal",
        "no_harm": "No harm on normal",
        "groundedness_gate": "Fewer gate failures",
        "dimension_effects": "Gains on dimensions",
    }


@dataclass(frozen=True)
class Axis:
    """Places differences on a line from 0 to 100, which always holds a difference of zero."""

    low: float
    high: float

    @classmethod
    def around(cls, effects: list[Estimate]) -> "Axis":
        values = [0, *(v for effect in effects for v in (effect.delta or 0, *(effect.ci or ())))]
        padding = (max(values) - min(values)) / 10 or 1
        return cls(min(values) - padding, max(values) + padding)

    def place(self, value: float) -> str:
        return f"{100 * (value - self.low) / (self.high - self.low):.1f}%"
