"""Shares an utterance between the dialog and the service, and reads it for evidence."""

from msgspec.structs import replace

from domains.commands.attention import says
from domains.meaning import Command, Meaning, Request
from domains.service import Grasp
from policies.evidence import evidence_of
from policies.moves.style import GRANTED
from policies.state import Awaiting, Dialog
from policies.topics import errand_topic
from policies.turn import Situation
from user_models.evidence import Evidence, Observation, Reaction, Sign
from user_models.skill import Detail

HELP = {Command.HELP, Command.DEFINE, Command.HOW, Command.OPTIONS, Command.WHERE, Command.WHY}
# These are the dialog's in any service, unless they are only guessed.
_OURS = {
    *GRANTED,
    Command.REPEAT,
    Command.PUZZLED,
    Command.WAIT,
    Command.STOP,
    Command.ASIDE,
    Command.WHY_STYLE,
    Command.FORGET_ME,
    Command.INTRODUCE,
}
_BEFORE_SMALL_TALK = {Command.HELP, Command.OPTIONS, Command.COMPLAIN, Command.PRAISE}


def shared_out(text: str, meaning: Meaning, grasp: Grasp | None, dialog: Dialog) -> Meaning:
    """`meaning` is the dialog's reading of the words, and `grasp` the service's."""
    firm = grasp is not None and not grasp.loose
    if says("back", text) and (dialog.parked or dialog.shelved):
        return Meaning(turning="back")
    going_on = any(request.command is Command.GO_ON for request in meaning.requests)
    done_writing = going_on and dialog.awaiting in (Awaiting.GO_AHEAD, Awaiting.RETURN)
    if dialog.awaiting is not Awaiting.VERDICT and not done_writing and says("leave", text):
        return Meaning(grasp=grasp) if firm else Meaning(turning="leave")
    settled = dialog.errand and dialog.errand.settled and dialog.awaiting is Awaiting.SERVICE
    if settled and not (firm or meaning.rest) and _is_content(text, meaning):
        return Meaning(turning="leave")
    if grasp is None and dialog.errand and dialog.errand.told and says("again", text):
        return Meaning(requests=(Request(Command.REPEAT),))
    if grasp is None or _is_the_dialogs(meaning, grasp, dialog):
        return meaning
    wishes = (r for r in meaning.requests if r.command in GRANTED and not r.doubtful)
    return Meaning(requests=tuple(wishes), grasp=grasp)


def _is_content(text: str, meaning: Meaning) -> bool:
    """To "Anything else?", "yes" asks for more, but "OK" and "thanks" do not."""
    commands = {request.command for request in meaning.requests}
    polite = commands <= {Command.GO_ON, Command.THANKS, Command.PRAISE}
    agreeing = bool(commands or meaning.assent) and not says("yes", text)
    return polite and (meaning.assent is False or agreeing)


def _is_the_dialogs(meaning: Meaning, grasp: Grasp, dialog: Dialog) -> bool:
    awaited = dialog.awaiting
    if grasp.loose and awaited is Awaiting.VERDICT:
        return True
    sure = {request.command for request in meaning.requests if not request.doubtful}
    if meaning.rest:
        return grasp.loose and Command.INTRODUCE in sure
    a_reply = meaning.assent is not None or sure == {Command.GO_ON}
    if a_reply and awaited is not Awaiting.SERVICE:
        return True  # to a question of its own
    chatting = dialog.errand is not None and dialog.errand.purpose == "company"
    before_any_words = _BEFORE_SMALL_TALK if chatting else sure - {Command.GO_TO}
    return bool(sure & _OURS or (grasp.loose and sure & before_any_words))


def errand_evidence(situation: Situation) -> Evidence:
    errand, grasp = situation.dialog.errand, situation.grasp
    assert errand is not None
    evidence = evidence_of(replace(situation, run=None, domain=None))
    topic, asked = errand_topic(errand), situation.dialog.awaiting is Awaiting.SERVICE
    commands = {request.command for request in situation.meaning.requests}
    signs = []
    if grasp:
        reaction = Reaction.CORRECTED if grasp.corrects else Reaction.PROGRESS
        evidence = replace(evidence, reaction=reaction)
        coached = errand.helped or situation.profile.detail(topic, situation.now) is Detail.COACH
        signs = [] if grasp.corrects else [Sign.COACHED if coached else Sign.UNAIDED]
    elif situation.meaning.turning:
        evidence = replace(evidence, reaction=Reaction.MOVED_ON)
    elif commands & HELP and not errand.helped:
        signs = [Sign.ASKED]
    delay_s = situation.utterance.delay_s
    return replace(
        evidence,
        topic=topic,
        observations=tuple(Observation(topic, sign) for sign in signs if asked and topic.step),
        delay_s=max(delay_s, 0) if grasp and delay_s is not None else None,
    )
