"""A name for a step that was written as a question, to be said when its value is read back."""

import re

from domains.checklist.files.vocabulary import VOCABULARY

_ARTICLE = r"(?:(?:the|a|an|your|this) )?"
_MAX_CHARS = 200  # the patterns backtrack, and no longer text makes a name


def is_question(text: str) -> bool:
    return text.endswith("?")


def name_of(question: str) -> str:
    """Names a step by its question: "guard fitted" for "Is the guard fitted?"."""
    words = question.rstrip("?:. ")
    for pattern, name in VOCABULARY.questions.items() if len(words) <= _MAX_CHARS else ():
        if match := re.fullmatch(pattern.replace("THE ", _ARTICLE), words, re.IGNORECASE):
            return match.expand(name)
    return words
