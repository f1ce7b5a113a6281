"""The conversation about a trip."""
