"""Checking a run against its own records, and packing it for others. See docs/run-folder.md."""

from cqs.pipeline.audit.auditor import audit_run
from cqs.pipeline.audit.bundle import write_bundle

__all__ = ["audit_run", "write_bundle"]
