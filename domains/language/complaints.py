"""Remarks in words that no list holds: "the brakes are soft".

People who find nothing wrong say so in stock phrases, so any other remark is likely a fault.
"""

from domains.language.lexicon import listed, read_beside
from domains.language.tokens import fluent, tokenize

_WORDS = {heading: frozenset(listed(text)) for heading, text in read_beside(__file__).items()}
_LONGEST_WORDS = 14


def subject_of_remark(text: str) -> str | None:
    """What it is about, which is empty for "there" or "one". None if it is no such remark."""
    said = [token.word for token in fluent(tokenize(text))]
    if "?" in text or len(said) > _LONGEST_WORDS or not _WORDS["spoilers"].isdisjoint(said):
        return None
    link = next((at for at, word in enumerate(said[:-1]) if word in _WORDS["links"]), None)
    if not link:
        return None
    subject = " ".join(said[:link])
    return "" if subject in _WORDS["pronouns"] else subject
