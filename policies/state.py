"""The dialog's state between turns. Stored as JSON: a new field needs a default."""

from enum import Enum
from typing import Literal

from msgspec import Struct, field

from domains.meaning import Answer, Matter, Request
from domains.service import Json, Purpose, Question
from domains.values import Value
from user_models.evidence import Remedy
from user_models.nuf.score import Cause
from user_models.skill import Detail
from user_models.vocabulary import Phrase

RunStatus = Literal["open", "complete", "abandoned"]
Skip = Literal["for_now", "for_good", "not_applicable", "down", "off_scale"]


class Change(Struct, frozen=True):
    """Enough to undo one reading."""

    step: str
    before: Value | None
    withdrew: dict[str, Value] = field(default_factory=dict)  # readings that depended on it
    closed: tuple[str, ...] = ()  # further steps that were left out with it


class Run(Struct, omit_defaults=True):
    """Where a run stands. Its full history is in the store's log of readings."""

    title: str
    version: str
    id: int | None = None  # None until it is first committed
    revision: int = 0  # counts its commits
    asset: str | None = None
    expires: float | None = None  # by the checklist's `valid_for`, in seconds since the epoch
    down: bool = False  # the whole asset is out of service
    status: RunStatus = "open"
    has_begun: bool = False  # until something is recorded, it is tied to no version or time
    step: str | None = None  # where to resume
    values: dict[str, Value] = field(default_factory=dict)
    skipped: dict[str, Skip] = field(default_factory=dict)
    changes: tuple[Change, ...] = ()  # the latest few, oldest first
    previous: dict[str, float] = field(default_factory=dict)  # last run's, for meters and jumps
    difficulty: dict[str, float] = field(default_factory=dict)  # the steps that others find hard
    with_findings: tuple[str, ...] = ()  # the steps that had one open when we last looked

    @property
    def last(self) -> str | None:
        """The step stored most recently, unless something has been skipped since."""
        step = self.changes[-1].step if self.changes else None
        return step if step and (step in self.values or self.is_off_scale(step)) else None

    def is_off_scale(self, step: str) -> bool:
        return self.skipped.get(step) == "off_scale"


class Awaiting(str, Enum):
    """What the agent's last turn asked for."""

    OPENING = "opening"  # nothing: the next utterance opens a conversation
    DOMAIN = "domain"
    VALUE = "value"
    GO_AHEAD = "go_ahead"
    CONFIRMATION = "confirmation"
    CONSENT = "consent"  # to carry out `Dialog.proposal`, or to learn `Dialog.lesson`
    WORDS = "words"  # the note or reason that `Dialog.proposal` lacks
    RETURN = "return"  # paused
    MORE = "more"  # a check that they are ready for the rest
    VERDICT = "verdict"  # "Have I helped you?"
    ASSET = "asset"  # "Which truck?"
    ACTION = "action"  # "What did you do about it?"
    SPEAKER = "speaker"  # on a shared headset
    SERVICE = "service"  # the answer to a service's own question


class Concern(str, Enum):
    """Why a value is not stored at once."""

    IMPOSSIBLE = "impossible"
    DOUBTFUL = "doubtful"
    ABNORMAL = "abnormal"
    FELL = "fell"  # a meter that only rises
    JUMPED = "jumped"


class Pending(Struct, frozen=True):
    """A value waiting for a yes."""

    answer: Answer
    concern: Concern
    heard: str


class Visit(Struct, omit_defaults=True):
    """The agent's attention on one step, from first asking to moving on."""

    step: str
    detail: Detail
    introduced: bool = False  # its warning has been spoken
    start: int = 0  # while coaching: the first instruction that they need
    stage: int = 0  # and the one that they are following
    helped: bool = False
    failures: int = 0
    waited_s: float = 0.0  # in silences that ended in a reprompt
    missed: str = ""  # the gist of the last thing that we did not understand
    missed_turn: int = 0
    refused: Pending | None = None  # their last try, if it was off the scale


class Said(Struct, frozen=True, omit_defaults=True):
    """One turn of the agent's."""

    statements: tuple[str, ...] = ()
    prompt: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # those of the statements that are only about the talk
    wordings: tuple[str, ...] = ()  # those that were chosen among others, to be credited

    @property
    def text(self) -> str:
        return " ".join(self.statements + self.prompt)

    @property
    def substance(self) -> tuple[str, ...]:
        return tuple(each for each in self.statements if each not in self.remarks)


class Repair(Struct, omit_defaults=True):
    """What is being done about recent low scores."""

    turns_left: dict[Cause, int] = field(default_factory=dict)
    failed: tuple[str, ...] = ()  # sentences that got nowhere, not to be said again
    remedy: Remedy | None = None  # tried in the last turn
    unhurried: bool = False  # the last turn repeated one that they missed
    apologised: bool = False


class Errand(Struct, omit_defaults=True):
    """Where the talk with a service stands. The fields of its last `Move` come first."""

    service: str
    title: str
    purpose: Purpose
    id: str
    state: Json = None
    question: Question | None = None
    values: dict[str, str | int | float | bool] = field(default_factory=dict)
    facts: tuple[str, ...] = ()
    in_one: str = ""
    to_write_down: bool = False
    settled: bool = False

    state_before: Json = None  # in case their last utterance goes on
    piece: int = 0  # the first fact of the last turn
    told: int = 0  # and the first that is still to be said
    due: bool = False  # this turn is to tell the next piece
    doubted: str = ""  # words that go to the service once they are confirmed
    gentle: bool = False  # they have been slow to answer, or asked to hear something again
    helped: bool = False
    failures: int = 0
    closing: bool = False
    polling: bool = False  # "Would you use it again?"

    def tell_from(self, fact: int) -> None:
        self.told, self.due = fact, True


class Deferred(Struct, frozen=True, omit_defaults=True):
    """What was asked for on a shared headset, kept until we know by whom."""

    task: str | None = None  # its version
    matter: Matter | None = None


class Dialog(Struct, omit_defaults=True):
    awaiting: Awaiting = Awaiting.OPENING
    visit: Visit | None = None
    pending: tuple[Pending, ...] = ()  # confirmed one at a time
    proposal: Request | None = None
    lesson: Phrase | None = None
    matter: Matter | None = None  # one that we have asked about
    owed: tuple[str, ...] = ()  # abnormal steps, until we have asked what was done about them
    acted_on: tuple[str, ...] = ()  # those that the last turn recorded an action for
    deferred: Deferred = Deferred()
    last_heard: float = 0.0  # when they last spoke to us, in seconds since the epoch
    repair: Repair = field(default_factory=Repair)
    summarised: int | None = None  # how many of the closing summary's items have been said
    just_stored: bool = False  # the last turn stored a value
    silences: int = 0  # in a row
    turns: int = 0
    heard: str = ""  # the last turn, for NUF
    said: str = ""
    repeatable: Said = Said()  # the last turn that was not itself a repeat
    alarm: str = ""  # the emergency message, if that was the last turn
    asleep: Literal["asked", "by_itself"] | None = None
    knocks: int = 0  # utterances in this sleep that may have been meant for us
    channel: str | None = None  # the task that the conversation was opened on
    errand: Errand | None = None
    parked: "Dialog | None" = None  # the run's, while an errand interrupts it
    shelved: tuple[Errand, ...] = ()  # left unfinished, at most one for each service

    @property
    def confirming(self) -> tuple[Pending, ...]:
        """What one yes confirms: the first pending value, or both of "130 over 80"."""
        return self.pending[: 2 if self.pending[1:] and self.pending[1].answer.under else 1]

    @property
    def step(self) -> str | None:
        """The step under discussion."""
        if self.pending:
            return self.pending[0].answer.step
        return self.visit.step if self.visit else None
