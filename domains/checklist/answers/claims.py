"""What one statement claims of one step, and what the statements so far have claimed."""

from msgspec import Struct
from msgspec.structs import replace

from domains.checklist.answers.candidate import Candidate
from domains.checklist.answers.context import Context
from domains.checklist.step import Step
from domains.language.polarity import Particle
from domains.language.templates import Reach

_NOT_OF_NUMBERS = {"no", "slightly", "a_bit", "in"}  # slots: "in five" is no reading


class Claim(Struct, frozen=True):
    """A later claim may replace it or contradict it."""

    step: Step
    said: Candidate
    rejected: bool = False  # "not sixteen"
    term: str = ""
    corrects: bool = False
    is_alternative: bool = False  # after "or"

    def doubted(self, doubt: bool = True) -> "Claim":
        return replace(self, said=replace(self.said, doubtful=True)) if doubt else self


class Parse(Struct, frozen=True):
    """One way to explain the words so far."""

    cost: int = 0
    claims: tuple[Claim, ...] = ()
    particles: tuple[Particle, ...] = ()  # each yes or no that is said to us, and is no value
    markers: frozenset[str] = frozenset()  # signs of a correction since the last claim
    item: str = ""  # the `for_each` item named last
    denial: str = ""  # the slot that denied the last value, which may reach over a list

    @property
    def previous(self) -> Claim | None:
        return self.claims[-1] if self.claims else None


def claim_for(context: Context, parse: Parse, reach: Reach, step: Step) -> Claim | None:
    """The statement's value as one of this step, if the words around it suit that kind of value."""
    said, slots = context.candidate(reach.span("value"), step), dict(reach.slots)
    if said is None or ("or" in slots and not parse.claims):
        return None
    said = replace(said, doubtful=True) if "i_think" in slots and step.type != "number" else said
    denial = denial_in(context, parse, reach)
    if denial in slots and context.doc.pause(slots[denial].stop):
        return None  # "no, leaks"
    if said.form == "plain":
        is_choice = step.type == "choice"
        suits = "there" not in slots and (is_choice or slots.keys().isdisjoint(_NOT_OF_NUMBERS))
        # With no commas, "clear no cracked" may be a correction.
        runs_on = "no" in slots and parse.claims and not context.doc.pause(slots["no"].start)
        suits &= step.multiple or not (denial == "all_but" or runs_on)
        if context.doc.word(reach.span("value").start - 1) == "partly":
            said = replace(said, doubtful=True)
        return Claim(step, said, bool(denial), is_alternative="or" in slots) if suits else None
    is_attested = not slots.keys().isdisjoint({"there", "slightly", "a_bit"})
    if denial:
        # "No" denies a thing. Before any other word it is an answer: "no it's working".
        is_no_good = denial == "no" and context.doc.said(reach.span("value")) == ["good"]
        denies = denial == "not" or said.form == "thing" or is_no_good
        denies = denies or (said.form == "fault" and context.doc.word(said.end - 1).endswith("ing"))
        if is_attested or not (denies and said.deniable and step.type == "yes_no"):
            return None
        claim = Claim(step, replace(said, value=not said.value, form="state"))
        return claim.doubted(is_no_good and not said.value)  # to "Any damage?": "no, good"
    # A bare "leaks" may only repeat the question, and "a bit dry" is no answer.
    suits = is_attested if said.form == "thing" else said.form == "fault" or not is_attested
    return Claim(step, said) if suits and "or" not in slots else None


def denial_in(context: Context, parse: Parse, reach: Reach) -> str:
    """It reaches over a list: "no rust, dents or cracks", "all but the vest and the gloves"."""
    own = next((slot for slot in ("not", "no", "all_but") if reach.span(slot)), "")
    is_listed = reach.span("or") or context.doc.word(reach.stop) in ("or", "nor")
    return own or (parse.denial if is_listed or parse.denial == "all_but" else "")
