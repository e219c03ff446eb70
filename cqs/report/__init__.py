"""An analysis as a page, as Markdown, and as tables and figures. See docs/run-folder.md."""

from cqs.report.summary import headline
from cqs.report.tables import table_files
from cqs.report.writer import possible_files, report_files

__all__ = ["headline", "possible_files", "report_files", "table_files"]
