"""What the host of the game says."""

from collections.abc import Sequence

from domains.language.lexicon import read_beside

_LINES = read_beside(__file__)


def line(key: str, rotation: int = 0, **fields: object) -> str:
    """Formats one of the host's lines. Its wordings take turns as `rotation` counts up."""
    wordings = _LINES[key]
    wording: str = wordings if isinstance(wordings, str) else wordings[rotation % len(wordings)]
    return wording.format(**fields)


def points(count: int) -> str:
    return f"{count} point{'' if count == 1 else 's'}"


def either(names: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
