"""An analysis as a page, as Markdown, and as tables and figures. See docs/report.md."""

from cqs.report.summary import headline
from cqs.report.tables import table_files
from cqs.report.writer import write_report

__all__ = ["headline", "table_files", "write_report"]
