"""What goes into a decision, and what comes out."""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal

from msgspec import Struct, field

from domains.checklist.step import Step
from domains.domain import Domain
from domains.meaning import Matter, Meaning
from domains.service import Grasp, Move
from domains.values import Value
from policies.plant import Plant
from policies.state import Dialog, Errand, Run
from policies.wording.bandit import Record
from user_models.evidence import Reaction, Topic
from user_models.nuf.score import Nuf
from user_models.profile import Profile
from user_models.skill import Detail

Act = Literal["ask", "coach", "confirm", "question", "wait", "done"]
Identity = Literal["named", "shared", "proven"]
"""named: the channel names the speaker, who may give another name.
shared: a headset that changes hands, so the agent asks who is speaking.
proven: a token or a PIN says who it is, and no words can change that.
"""
ReadingStatus = Literal["normal", "abnormal", "skipped"]


class Utterance(Struct, frozen=True):
    text: str  # empty for silence
    at: datetime
    confidence: float | None = None  # None: it was typed
    delay_s: float | None = None
    duration_s: float | None = None
    pause_s: float | None = None  # the longest within it
    unheard: str = ""  # the end of the last reply, which they cut off by speaking
    continues: bool = False  # `text` is their last utterance again, with the rest of it joined on
    identity: Identity = "named"
    arrived_s: float | None = None  # by the process's own clock, to time the turn


class Situation(Struct, frozen=True):
    """All that a decision may depend on."""

    utterance: Utterance
    meaning: Meaning
    dialog: Dialog
    profile: Profile
    run: Run | None = None
    domain: Domain | None = None  # the run's
    nuf: Nuf | None = None
    wordings: Mapping[str, Record] = field(default_factory=dict)  # how each has done at this site
    name: str = ""  # empty for a guest
    opening: bool = False  # this turn opens the conversation, or its run
    meeting: bool = False  # it opens the conversation
    outdated: bool = False  # on opening: the run began with an older version of its domain
    menu: tuple[str, ...] = ()  # with no run: the tasks on offer, as they are spoken of
    unfinished: str = ""  # with no run: the title of one that they left open
    rivals: tuple[str, ...] = ()  # the titles of several tasks that their words fit
    wanted: Errand | None = None  # a new one, with the service that they have asked for
    move: Move | None = None  # a service's answer to this turn
    located: tuple[tuple[Topic, bool], ...] = ()  # the move's, as the user model sees them
    plant: Plant = field(default_factory=Plant)
    unidentified: bool = False  # on a shared headset: we do not know who this is
    reaction: Reaction | None = None  # how the utterance bears on our last turn
    alarm: str = ""  # in an emergency: the site's message

    @property
    def grasp(self) -> Grasp | None:
        return self.meaning.grasp

    @property
    def now(self) -> float:
        return self.utterance.at.timestamp()

    @property
    def step(self) -> Step | None:
        """The one that the agent's last turn was about."""
        return self.domain.step(self.dialog.step) if self.domain and self.dialog.step else None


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


class WouldReturn(Struct, frozen=True):
    """The answer to "Would you use it again?"."""

    would: bool


class Label(Struct, frozen=True):
    """Their own score for the agent's last turn: "that was wrong", "that helped"."""

    score: int


class Credit(Struct, frozen=True):
    """How well the last turn's wordings went down, from 0 to 1."""

    wordings: tuple[str, ...]
    reward: float


class Forget(Struct, frozen=True):
    """Erase the log of this person's turns. Their readings and notes stay."""


class SignIn(Struct, frozen=True):
    """The speaker is someone else: open a conversation with them."""

    name: str


class Action(Struct, frozen=True):
    """What they did about a step's finding."""

    step: str
    words: str


class Logged(Struct, frozen=True):
    """One line of a run's audit trail."""

    kind: Literal["taken over", "out of service", "signed off"]
    text: str


class TurnTo(Struct, frozen=True):
    """Open another run of the checklist: an asset's, or one that someone else holds."""

    asset: str | None = None
    run: int | None = None
    holder: str = ""
    then: Matter | None = None  # to take up once it is open


Effect = (
    Reading
    | Note
    | Action
    | Logged
    | TurnTo
    | Verdict
    | WouldReturn
    | Label
    | Credit
    | Forget
    | SignIn
)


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
    pause: float
    stored: bool = False  # this turn wrote a reading or a note
    asset: str | None = None
    asleep: bool = False  # all talk is ignored until "wake up"


class Decision(Struct, frozen=True):
    """The reply may be spoken only once the rest is committed."""

    reply: Reply
    dialog: Dialog
    profile: Profile
    run: Run | None
    effects: tuple[Effect, ...]
