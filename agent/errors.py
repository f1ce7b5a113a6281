"""The errors that this package reports to people."""


class AgentError(Exception):
    """Something that a person can put right. The message names the cause and the cure."""
