"""Checks each figure in an answer against what its model saw. See docs/validity.md."""

from cqs.fidelity.claims import Claim, Status, check_claims
from cqs.fidelity.known import Cell

__all__ = ["Cell", "Claim", "Status", "check_claims"]
