"""The game's questions."""

from collections.abc import Sequence

from domains.game.wording import either, line
from domains.task import Question

_TITLES_SPOKEN = 4
_MOST_PHRASES = 40  # given to the recogniser as hints


def which(titles: Sequence[str]) -> tuple[Question, list[str]]:
    """Asks which checklist to play on. Also returns the titles that it names."""
    named = list(titles[:_TITLES_SPOKEN])
    keys = ("which", "which again") if len(named) == len(titles) else ("which again",)
    wordings = tuple(line(key, titles=either(named)) for key in keys)
    return Question(wordings, help=line("which help"), phrases=tuple(titles)), named


def name_it(lead_in: str, kind: str, clue: str, rotation: int, names: Sequence[str]) -> Question:
    """Asks for a guess. The recogniser is given all the names or none, to avoid bias."""
    return Question(
        (f"{lead_in} {line(kind, rotation, clue=clue)}".strip(), line("again", clue=clue)),
        help=line("help"),
        phrases=tuple(names) if len(names) <= _MOST_PHRASES else (),
    )


def pick(choices: Sequence[str]) -> Question:
    wordings = tuple(line(key, names=either(choices)) for key in ("choices", "choices again"))
    return Question(wordings, help=line("help"), phrases=tuple(choices))


def replay(rotation: int) -> Question:
    return Question((line("replay", rotation), line("replay again")))
