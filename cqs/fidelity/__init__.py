"""Traces each figure in an answer to what its model saw. See docs/checked-numbers.md."""

from cqs.fidelity.claims import Claim, Status, check_claims

__all__ = ["Claim", "Status", "check_claims"]
