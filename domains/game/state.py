"""Where a game stands."""

from typing import Literal

from msgspec import Struct

TOP_POINTS = 3  # for a right answer to the first clue


class Riddle(Struct):
    """The thing being guessed."""

    clues: list[str] = []
    given: int = 1
    worth: int = TOP_POINTS
    unsure: bool = False  # they have said once that they do not know
    choices: list[str] = []  # offered after the clues
    ruled_out: list[str] = []  # cards guessed wrongly


class Game(Struct):
    stage: Literal["choosing", "guessing", "over"] = "choosing"
    offered: list[str] = []  # the titles to choose from, as spoken
    title: str = ""
    deck: list[str] = []
    points: list[int] = []  # for each card finished
    riddle: Riddle | None = None
    turns: int = 0

    @property
    def score(self) -> int:
        return sum(self.points)

    @property
    def right(self) -> int:
        return sum(map(bool, self.points))
