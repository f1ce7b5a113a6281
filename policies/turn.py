"""What goes into a decision, and what comes out."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from msgspec import Struct

from domains.domain import Domain
from domains.meaning import Meaning
from domains.values import Value
from policies.state import Dialog, Run
from user_models.expertise import Detail
from user_models.nuf.score import Nuf
from user_models.profile import Profile

Act = Literal["ask", "coach", "confirm", "question", "wait", "done"]
ReadingStatus = Literal["normal", "abnormal", "skipped"]


class Utterance(Struct, frozen=True):
    text: str  # empty for silence
    at: datetime
    confidence: float | None = None  # None: it was typed
    delay_s: float | None = None
    duration_s: float | None = None


@dataclass(frozen=True)
class Situation:
    """All that a decision may depend on."""

    utterance: Utterance
    meaning: Meaning
    dialog: Dialog
    profile: Profile
    run: Run | None = None
    domain: Domain | None = None  # the run's
    nuf: Nuf | None = None
    name: str = ""  # empty for a guest
    opening: bool = False  # this turn opens the conversation, or its run
    outdated: bool = False  # on opening: the run began with an older version of its domain
    menu: tuple[str, ...] = ()  # with no run: the titles on offer
    unfinished: str = ""  # with no run: the title of one that they left open


class Reading(Struct, frozen=True):
    """One line of a run's log. A later line for the same step replaces it."""

    step: str
    value: Value | None
    status: ReadingStatus
    heard: str
    reason: str = ""


class Note(Struct, frozen=True):
    text: str
    step: str | None = None


class Verdict(Struct, frozen=True):
    """The answer to "Have I helped you?"."""

    helped: bool


class SignIn(Struct, frozen=True):
    """The speaker is someone else: open a conversation with them."""

    name: str


Effect = Reading | Note | Verdict | SignIn


class Reply(Struct, frozen=True):
    """The fields of `heedful chat --json`."""

    text: str
    act: Act
    step: str | None
    pending: Value | None
    values: dict[str, Value]
    detail: Detail
    wpm: int
    wait: float
    nuf: float | None
    volume: float


@dataclass(frozen=True)
class Decision:
    """The reply may be spoken only once the rest is committed."""

    reply: Reply
    dialog: Dialog
    run: Run | None
    effects: tuple[Effect, ...]
