"""The verdict on each figure of an answer."""

from dataclasses import dataclass
from typing import Literal

from cqs.fidelity.evidence import Evidence
from cqs.fidelity.figures import find_figures
from cqs.fidelity.tracer import Tracer
from cqs.runs.records import Response

Status = Literal["matched", "derived", "unsupported"]


@dataclass(frozen=True)
class Claim:
    start: int  # offsets into the answer's text
    end: int
    text: str
    status: Status
    basis: str  # what it was traced to


def check_claims(response: Response) -> list[Claim]:
    """Every figure that the answer states, in order, traced to what its model saw."""
    answer = response.response_text
    figures = find_figures(answer)
    if not figures:
        return []
    tracer = Tracer(answer, response.query_text, figures, Evidence(response))
    claims = []
    for figure, trace in tracer.trace_all():
        status: Status = "unsupported" if not trace else "derived" if trace.derived else "matched"
        basis = trace.shown.name if trace else "nothing that the model saw"
        claims.append(
            Claim(figure.start, figure.end, answer[figure.start : figure.end], status, basis)
        )
    return claims
