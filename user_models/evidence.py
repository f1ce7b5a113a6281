"""What one turn shows about a person, in terms that hold for any dialog."""

from enum import Enum

from msgspec import Struct


class Sign(str, Enum):
    """Behaviour that bears on whether someone knows a step."""

    UNAIDED = "unaided"  # answered the bare question
    AHEAD = "ahead"  # answered before being asked, or before the coaching was over
    COACHED = "coached"  # answered after being talked through it
    ASKED = "asked"  # asked where it is or how it is done
    IMPOSSIBLE = "impossible"  # clearly gave a value that cannot be


class Wish(str, Enum):
    """A request about how we speak."""

    SLOWER = "slower"
    FASTER = "faster"
    LOUDER = "louder"
    QUIETER = "quieter"
    MORE_DETAIL = "more_detail"
    LESS_DETAIL = "less_detail"


class Reaction(str, Enum):
    """How a reply bears on the agent's turn before it."""

    PROGRESS = "progress"  # gave what was asked for
    MOVED_ON = "moved_on"  # asked for something else, with no complaint
    PLEASED = "pleased"
    DISPLEASED = "displeased"
    CORRECTED = "corrected"  # changed or refused what was read back
    ASKED_AGAIN = "asked_again"
    LOST = "lost"  # asked for help
    UNCLEAR = "unclear"  # said something that the agent could not use
    SILENT = "silent"


class Observation(Struct, frozen=True):
    step: str
    sign: Sign
    term: str = ""  # what they called the step, if they named it


class Evidence(Struct, frozen=True):
    domain: str = ""
    observations: tuple[Observation, ...] = ()
    wishes: tuple[Wish, ...] = ()
    reaction: Reaction | None = None  # None where the dialog cannot tell
    delay_s: float | None = None
