"""NUF, for other people's programs."""

from functools import cache

from agent.models.nuf import models
from user_models.nuf.score import Exchange, Nuf


def score_turn(context: str, response: str, reply: str) -> Nuf:
    """How well a bot's `response` to `context` went down, judged by the user's `reply`."""
    return _scorer()(Exchange(context, response, reply))


@cache
def _scorer() -> models.Score:
    return models.scorer_of(models.shipped())
