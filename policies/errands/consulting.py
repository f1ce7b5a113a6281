"""What to put to a service this turn. The agent does the asking, and hands its move back."""

from msgspec import Struct

from domains.service import Turn
from policies.checks import is_unsure
from policies.state import Awaiting, Errand
from policies.turn import Situation
from user_models.recovery import SURE

_KNOWN_IF_FOUND = 0.6


class Consultation(Struct, frozen=True):
    service: str
    turn: Turn


def consultation(situation: Situation) -> Consultation | None:
    errand = errand_at_hand(situation)
    text = _words(situation, errand) if errand else None
    if errand is None or text is None:
        return None
    profile, utterance = situation.profile, situation.utterance
    known = {
        (title, step): max(skill.known, _KNOWN_IF_FOUND * skill.found)
        for title, expertise in profile.expertise.items()
        for step, skill in expertise.skills.items()
    }
    state = errand.state_before if utterance.continues else errand.state
    memory = profile.memories.get(errand.title)
    return Consultation(errand.service, Turn(text, utterance.at, errand.id, state, memory, known))


def errand_at_hand(situation: Situation) -> Errand | None:
    """The one that they have just asked for, taken up where they left it; else the current one."""
    wanted, dialog = situation.wanted, situation.dialog
    if wanted is None:
        return None if situation.opening else dialog.errand
    begun = () if situation.meeting else (*dialog.shelved, dialog.errand)
    return next((each for each in begun if each and each.service == wanted.service), wanted)


def is_doubted(situation: Situation) -> bool:
    """Small talk is not worth a "Did you say…?"."""
    grasp = situation.grasp
    return grasp is not None and not grasp.loose and is_unsure(situation.utterance, SURE)


def _words(situation: Situation, errand: Errand) -> str | None:
    if errand.doubted and situation.dialog.awaiting is Awaiting.CONFIRMATION:
        said_again = situation.grasp and situation.utterance.text == errand.doubted
        if situation.meaning.assent or said_again:
            return errand.doubted
    if is_doubted(situation):
        return None
    return situation.utterance.text if situation.grasp or errand is situation.wanted else None
