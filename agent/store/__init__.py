"""The database, which is the truth: what it has not committed, the agent has not said."""
