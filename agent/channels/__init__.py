"""The ways to hold a conversation: typed, spoken, and as lines of JSON."""
