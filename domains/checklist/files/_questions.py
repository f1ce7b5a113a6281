"""A name for a step that was written as a question, to be said when its value is read back."""

import re

_THE = r"(?:(?:the|a|an|your|this) )?"
_FORMS = [
    (re.compile(pattern, re.IGNORECASE), name)
    for pattern, name in (
        (r"(?:(?:is|are|was|were) there |(?:do|can|did) you (?:see|hear|have) )?any (.+)", r"\1"),
        (rf"(?:is|are|was|were) there {_THE}(.+)", r"\1"),
        (rf"what(?:['\u2019]s| is| are| was| were) {_THE}(.+)", r"\1"),
        (rf"what (?:does|do) {_THE}(.+) (?:read|show|say)", r"\1"),
        (rf"(?:what|which) (\w+) (?:is|are) (?:the|your) (.+)", r"\2 \1"),
        (r"how many (.+?)(?: (?:are|were) there| do you (?:see|have|count))?", r"number of \1"),
        (r"how much (.+?)(?: is there| do you have)?", r"amount of \1"),
        (rf"how (?:is|are|was|were) {_THE}(.+)", r"\1"),
        (rf"where (?:is|are|was|were) {_THE}(.+)", r"\1 location"),
        (rf"(?:does|do) (?!you\b){_THE}(.+) work", r"\1 working"),
        (rf"(?:has|have) {_THE}(.+) been (.+)", r"\1 \2"),
        (rf"(?:is|are|was|were|have|has|did|do) you {_THE}(.+)", r"\1"),
        (rf"(?:is|are|was|were|does|do|did|has|have) (?:it )?{_THE}(.+)", r"\1"),
    )
]


def is_question(text: str) -> bool:
    return text.endswith("?")


def name_of(question: str) -> str:
    """ "Any leaks?" is "leaks", and "Is the guard fitted?" is "guard fitted"."""
    words = question.rstrip("?:. ")
    for pattern, name in _FORMS:
        if match := pattern.fullmatch(words[:300]):
            return match.expand(name) + words[300:]
    return words
