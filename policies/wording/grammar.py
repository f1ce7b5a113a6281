"""Just enough English to fit an author's names into our sentences."""

import re

from domains.checklist.phrasing import head, subject

_DETERMINED = re.compile(r"(the|a|an|any|my|your|our|all|each|no|this|how|what)\b", re.IGNORECASE)
_NUMBERED = re.compile(r"\w+ (\d+|[A-Z])\b|[A-Z]+-?\d")  # "pump 2", "line B", "PI-101"
_GAS = re.compile(r"(CO2|O2|N2|H2|H2S|NH3|NO2|SO2|CH4|SF6)\b")


def lower_first(name: str) -> str:
    """For the middle of a sentence. "Oil Level" loses its capitals; "pH" and "PI-101" do not."""
    return re.sub(r"\b[A-Z][a-z]+\b", lambda word: word[0].lower(), name)


def with_article(name: str) -> str:
    is_numbered = _NUMBERED.match(name) and not _GAS.match(name)
    return name if _DETERMINED.match(name) or is_numbered else f"the {name}"


def is_plural(name: str) -> bool:
    noun = head(subject(name) or name)
    if " and " in noun:
        return True
    return re.search(r"(?<![sui])s$", noun) is not None and not noun.endswith(("gas", "lens"))
