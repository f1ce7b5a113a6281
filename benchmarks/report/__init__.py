"""The time and memory that a report and an export take over a large site's history."""
