"""The verdict on each figure of an answer."""

import re
from dataclasses import dataclass
from typing import Literal

from cqs.runs.records import Response

Status = Literal["matched", "derived", "unsupported"]

_NUMBER = re.compile(r"(?<![\w.-])\d+(?:,\d{3})*(?:\.\d+)?(?![\w-])")
_YEAR = re.compile(r"(?:19|20)\d\d")


@dataclass(frozen=True)
class Claim:
    start: int  # offsets into the answer's text
    end: int
    text: str
    status: Status
    basis: str  # what it was traced to


def check_claims(response: Response) -> list[Claim]:
    """Every figure that the answer states, in order."""
    texts = [response.query_text, *(chunk.text for chunk in response.retrieved_chunks)]
    texts += [call.model_saw for call in response.tool_calls]
    seen = {number.replace(",", "") for text in texts for number in _NUMBER.findall(text)}
    return [
        Claim(*found.span(), found[0], "matched", "a figure that the model saw")
        if found[0].replace(",", "") in seen
        else Claim(*found.span(), found[0], "unsupported", "nothing that the model saw")
        for found in _NUMBER.finditer(response.response_text)
        if not _YEAR.fullmatch(found[0])
    ]
