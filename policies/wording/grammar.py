"""Just enough English to fit an author's names into our sentences."""

import re

_DETERMINED = re.compile(r"(the|a|an|any|my|your|our|all|each|no|this|how|what)\b", re.IGNORECASE)
_NUMBERED = re.compile(r"\w+ (\d+|[A-Z])\b|[A-Z]+-?\d")  # "pump 2", "line B", "PI-101"
_INSTRUCTION = re.compile(
    r"(check(?! valves?\b)|inspect|ensure|verify|confirm|record|make sure|look|examine|measure"
    r"|read|enter|select|describe|(test|clean|drain|empty|note|open|close) (the|all|that)) ",
    re.IGNORECASE,
)
_QUESTION = re.compile(
    r"(is|are|was|were|do|does|did|has|have|can|will|any|what|which|how|who|where|when) ",
    re.IGNORECASE,
)
_PREDICATE = re.compile(
    r" (\w{2,}[^e]ed|\w+ly|working|running|leaking|functioning|operating|works?|holds?|ok|okay"
    r"|clear|clean|free|secure|tight|intact|present|legible|visible|open|shut|on|off|dry|safe"
    r"|tidy|full|empty|good|normal|correct|available|accessible|operational|functional|worn|lit"
    r"|in (place|date|order))$| (is|are|free (of|from)|clear of|in good) ",
    re.IGNORECASE,
)
_NOT_PREDICATES = re.compile(r" (supply|assembly|anomaly)$", re.IGNORECASE)


def lower_first(name: str) -> str:
    """For the middle of a sentence. "Oil Level" loses its capitals; "pH" and "PI-101" do not."""
    return re.sub(r"\b[A-Z][a-z]+\b", lambda word: word[0].lower(), name)


def with_article(name: str) -> str:
    return name if _DETERMINED.match(name) or _NUMBERED.match(name) else f"the {name}"


def is_plural(name: str) -> bool:
    head = re.split(r" (?:of|in|on|at|per|since|for) ", name)[0]
    return re.search(r"(?<![sui])s$", head) is not None and not head.endswith(("gas", "lens"))


def is_instruction(name: str) -> bool:
    """Such as "check the belts"."""
    return _INSTRUCTION.match(name) is not None


def is_question(name: str) -> bool:
    return _QUESTION.match(name) is not None


def is_clause(name: str) -> bool:
    """Whether it says something that can be true or false: "guard fitted", not "guard"."""
    return _PREDICATE.search(name) is not None and not _NOT_PREDICATES.search(name)
