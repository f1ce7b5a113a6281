"""Yes and no."""

from domains.language.tokens import words


def assent(text: str) -> bool | None:
    """A plain yes or no to a question that is not about any step; else None."""
    return {"yes": True, "yeah": True, "no": False, "nope": False}.get(" ".join(words(text)))
