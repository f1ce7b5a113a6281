"""Reads a turn for what it shows about the person, before anything is decided."""

from collections.abc import Iterator

from domains.domain import Domain
from domains.meaning import Answer, Command, Meaning
from policies.checks import concern_about, is_unsure
from policies.coaching import instructions
from policies.state import Awaiting, Concern, Dialog, Run
from policies.turn import Utterance
from user_models.evidence import Evidence, Observation, Reaction, Sign, Wish
from user_models.expertise import Detail

_HELP = {Command.HELP, Command.WHERE, Command.HOW}
_WISHES = {Command(wish.value): wish for wish in Wish}
_PLAINLY_HEARD = 0.9  # below this confidence, an impossible value may be our mistake


def evidence_of(
    utterance: Utterance, meaning: Meaning, dialog: Dialog, run: Run | None, domain: Domain | None
) -> Evidence:
    wishes = tuple(_WISHES[r.command] for r in meaning.requests if r.command in _WISHES)
    reaction = _reaction(utterance, meaning, dialog, run)
    if run is None or domain is None:
        return Evidence(wishes=wishes, reaction=reaction)
    answering = dialog.awaiting is Awaiting.VALUE and bool(meaning.answers)
    return Evidence(
        domain=domain.title,
        observations=tuple(_observations(utterance, meaning, dialog, run, domain)),
        wishes=wishes,
        reaction=reaction,
        delay_s=utterance.delay_s if answering else None,
    )


def _observations(
    utterance: Utterance, meaning: Meaning, dialog: Dialog, run: Run, domain: Domain
) -> Iterator[Observation]:
    """A value counts once it is accepted, so that being misheard counts neither way."""
    visit = dialog.visit
    for request in meaning.requests:
        step = request.step or dialog.step
        already_helped = visit and visit.step == step and visit.helped
        if request.command in _HELP and step and not already_helped:
            yield Observation(step, Sign.ASKED)
    accepted = []
    if dialog.awaiting is Awaiting.CONFIRMATION and meaning.assent:
        accepted.append(dialog.pending[0].answer)
    for answer in meaning.answers:
        concern = concern_about(answer, domain.step(answer.step), run, is_unsure(utterance, dialog))
        if concern is None:
            accepted.append(answer)
        elif concern is Concern.IMPOSSIBLE and _is_their_mistake(utterance, answer, dialog):
            yield Observation(answer.step, Sign.IMPOSSIBLE)
    for answer in accepted:
        if answer.step not in run.values:
            yield Observation(answer.step, _sign(answer, dialog, domain), answer.term)


def _is_their_mistake(utterance: Utterance, answer: Answer, dialog: Dialog) -> bool:
    heard_well = utterance.confidence is None or utterance.confidence >= _PLAINLY_HEARD
    first_try = dialog.visit is not None and not dialog.visit.failures
    return heard_well and first_try and not answer.doubtful


def _sign(answer: Answer, dialog: Dialog, domain: Domain) -> Sign:
    visit = dialog.visit
    if visit is None or visit.step != answer.step:
        return Sign.AHEAD
    if visit.helped:
        return Sign.COACHED
    offered = len(instructions(domain.step(visit.step))) if visit.detail is Detail.COACH else 0
    if not offered:
        return Sign.UNAIDED
    return Sign.AHEAD if visit.stage < offered - 1 else Sign.COACHED


def _reaction(utterance: Utterance, meaning: Meaning, dialog: Dialog, run: Run | None) -> Reaction:
    commands = {request.command for request in meaning.requests}
    if not utterance.text:
        return Reaction.SILENT
    if _corrects(meaning, dialog, run) or commands & {Command.WRONG, Command.UNDO}:
        return Reaction.CORRECTED
    if dialog.awaiting is Awaiting.VERDICT and meaning.assent is not None:
        return Reaction.PLEASED if meaning.assent else Reaction.DISPLEASED
    if meaning.answers or meaning.assent or Command.GO_ON in commands:
        return Reaction.PROGRESS
    if Command.THANKS in commands:
        return Reaction.PLEASED
    if commands & {Command.REPEAT, Command.LOUDER}:
        return Reaction.ASKED_AGAIN
    if commands & _HELP:
        return Reaction.LOST
    understood = commands or meaning.assent is not None or dialog.awaiting is Awaiting.RETURN
    return Reaction.MOVED_ON if understood else Reaction.UNCLEAR


def _corrects(meaning: Meaning, dialog: Dialog, run: Run | None) -> bool:
    if dialog.awaiting is Awaiting.CONFIRMATION and meaning.assent is False:
        return True
    values = run.values if run else {}
    unprompted = (answer for answer in meaning.answers if answer.step != dialog.step)
    return any(values.get(answer.step, answer.value) != answer.value for answer in unprompted)
