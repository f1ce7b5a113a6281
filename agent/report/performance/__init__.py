"""The report's section on the agent: how well it serves people, and what to fix."""
