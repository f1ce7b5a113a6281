"""Reading checklists from files: YAML, a supervisor's own sheet, or an XLSForm."""

from domains.checklist.files.loading import BUNDLED, SUFFIXES, advice, read

__all__ = ["BUNDLED", "SUFFIXES", "advice", "read"]
