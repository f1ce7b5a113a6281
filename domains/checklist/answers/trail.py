"""What has been said so far in one utterance."""

from msgspec import Struct, field

from domains.checklist.answers.clauses import Clause
from domains.checklist.answers.names import Mention
from domains.checklist.answers.segments import Segment
from domains.checklist.answers.utterance import Heard
from domains.checklist.step import Step
from domains.language.polarity import Particle


class Claim(Struct):
    """One value said for one step. A later claim may replace it or contradict it."""

    step: Step
    heard: Heard
    segment: Segment
    clause: Clause
    term: str = ""
    marker: str = ""  # the sign of a correction just before it: "no", or a heading in cues.yml
    is_alternative: bool = False  # after "or"
    is_short: bool = False  # a mere yes or no
    doubtful: bool = False


class Trail(Struct):
    claims: list[Claim] = field(default_factory=list)
    assents: list[Particle] = field(default_factory=list)
    unplaced: list[Clause] = field(default_factory=list)  # with a value that no step took
    holders: list[Step] | None = None  # the steps that hold the value after a "not", if one is said
    item: str = ""  # the `for_each` item named last

    # Since the last claim:
    marker: str = ""
    after_or: bool = False
    names: list[Mention] = field(default_factory=list)  # said without a value

    @property
    def previous(self) -> Claim | None:
        return self.claims[-1] if self.claims else None

    def mark(self, marker: str) -> None:
        """The plainest sign of a correction is the one that counts."""
        if self.marker not in ("no", "change"):
            self.marker = marker

    def add(self, claim: Claim) -> None:
        self.claims.append(claim)
        self.marker, self.after_or, self.names = "", False, []
