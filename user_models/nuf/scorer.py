"""Scores a turn from what the dialog saw of the reply, or else from the three texts."""

import re
from collections.abc import Callable

from user_models.evidence import Evidence, Reaction, Wish
from user_models.nuf.score import Cause, Exchange, Nuf

_BY_REACTION = {
    Reaction.PLEASED: Nuf(5.0),
    Reaction.PROGRESS: Nuf(4.5),
    Reaction.MOVED_ON: Nuf(3.5),
    Reaction.SILENT: Nuf(3.0),
    Reaction.UNCLEAR: Nuf(2.4, Cause.NOT_UNDERSTOOD),
    Reaction.LOST: Nuf(2.2, Cause.NOT_UNDERSTOOD),
    Reaction.ASKED_AGAIN: Nuf(2.2, Cause.NOT_UNDERSTOOD),
    Reaction.DISPLEASED: Nuf(1.5, Cause.ANNOYED),
    Reaction.CORRECTED: Nuf(1.3, Cause.MISHEARD),
}
_BY_WISH = {
    Wish.SLOWER: Nuf(2.2, Cause.TOO_FAST),
    Wish.LESS_DETAIL: Nuf(2.2, Cause.TOO_WORDY),
    Wish.MORE_DETAIL: Nuf(2.2, Cause.NOT_UNDERSTOOD),
}
_CONTRADICTION = re.compile(r"^(no|not)\b\W+\w|\bi (said|meant|didn't say)\b|that's (wrong|not)")
_AGAIN = re.compile(r"^(what|huh|pardon|sorry)\W*$|\b(repeat|say (that|it) again)\b")
_AT_THE_AGENT = re.compile(r"\b(you|your|you're|this thing|stupid|useless|ugh|thanks?)\b")
_STRONG_FEELING = 0.3  # on VADER's scale of -1 to 1


def score(exchange: Exchange, evidence: Evidence, sentiment: Callable[[str], float]) -> Nuf:
    """Sentiment counts only when aimed at the agent: a bad leak is a finding, not a complaint."""
    reply = exchange.reply.casefold()
    if evidence.reaction not in (Reaction.PROGRESS, Reaction.CORRECTED):
        feeling = sentiment(exchange.reply) if _AT_THE_AGENT.search(reply) else 0.0
        if feeling <= -_STRONG_FEELING:
            return Nuf(round(2 + feeling, 2), Cause.ANNOYED)
        for wish in evidence.wishes:
            if wish in _BY_WISH:
                return _BY_WISH[wish]
    return _BY_REACTION[evidence.reaction or _reaction(reply, exchange.context.casefold())]


def _reaction(reply: str, context: str) -> Reaction:
    if not reply:
        return Reaction.SILENT
    if _AGAIN.search(reply):
        return Reaction.ASKED_AGAIN
    if _CONTRADICTION.search(reply) or (reply == context and " " in reply):
        return Reaction.CORRECTED
    return Reaction.MOVED_ON
