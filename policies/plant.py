"""What a decision may know of the site beyond the run in hand.

Each part is looked up only on the turns that need it, and is empty on the rest.
"""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from policies.state import Run

DueState = Literal["done", "out of service", "due", "missed"]


class Round(Struct, frozen=True):
    """A run that was begun and not finished."""

    id: int
    title: str
    asset: str | None
    holder: str
    began_by: str
    began: datetime
    is_mine: bool


class OpenFinding(Struct, frozen=True):
    step: str
    by: str
    at: datetime
    critical: bool
    run: int  # the one that opened it
    told: bool = False  # this person has read the step in a run since, and so has heard of it


class Schedule(Struct, frozen=True):
    """Where one checklist stands in the present period."""

    title: str
    every: str
    due: tuple[str | None, ...]  # assets; None stands for a checklist that has none
    done: int
    missed: tuple[str | None, ...]  # in the period before


class Plant(Struct, frozen=True):
    findings: tuple[OpenFinding, ...] = ()  # on the run's asset
    rounds: tuple[Round, ...] = ()  # everyone's, oldest first
    schedules: tuple[Schedule, ...] = ()
    people: tuple[str, ...] = ()
    last_asset: str | None = None  # of this checklist, the one that they were at before
    lapsed: tuple[Round, ...] = ()  # on opening: theirs that have run out of time
    lost: Round | None = None  # on opening: theirs that someone has taken over
    left: Run | None = None  # on opening: the run of this checklist that they are turning from
    taken_from: str = ""  # on opening: who held the run until now
