"""The one error that this package raises on bad input."""


class DomainError(Exception):
    """A domain cannot be found or used. Each line names a place, a cause and a cure."""
