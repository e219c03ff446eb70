"""The number checker as a grader."""

from collections import Counter

from cqs.fidelity.claims import check_claims
from cqs.runs.records import Response
from cqs.study.battery import Query
from cqs.types import Grade


def grade(query: Query, response: Response) -> Grade:
    claims = check_claims(response)
    return Grade(Counter(f"figures_{claim.status}" for claim in claims), claims)
