"""A supervisor's own sheet: cells, then columns, then steps."""
