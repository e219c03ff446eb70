"""Checks each figure in an answer against what its model saw. See docs/validity.md."""

from cqs.fidelity.claims import check_claims
from cqs.fidelity.known import Cell
from cqs.fidelity.trace import Claim, Status

__all__ = ["Cell", "Claim", "Status", "check_claims"]
