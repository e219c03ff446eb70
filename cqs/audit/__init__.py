"""Checking a run against its own records, and packing it for others. See docs/reproducing.md."""

from cqs.audit.auditor import audit_run
from cqs.audit.bundle import write_bundle

__all__ = ["audit_run", "write_bundle"]
