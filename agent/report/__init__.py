"""The supervisor's view: the state of the plant, how well the agent serves, and what to fix."""
