"""Reads a turn for what it shows about the person, before anything is decided."""

from collections.abc import Iterator

from msgspec.structs import replace

from domains.checklist.step import Step
from domains.meaning import Answer, Command, Request
from policies.checks import concern_about, is_unsure
from policies.coaching import instructions
from policies.moves.style import GRANTED
from policies.own_words import jargon_asked_about
from policies.state import Awaiting, Concern
from policies.styling import style_heard
from policies.topics import topic_of
from policies.turn import Situation, Utterance
from user_models.evidence import Evidence, Observation, Reaction, Sign
from user_models.pace import speaking_rate
from user_models.skill import Detail

_HELP = {Command.HELP, Command.WHERE, Command.HOW, Command.DEFINE}
_AGAIN = {Command.REPEAT, Command.PUZZLED, Command.LOUDER}
_PLAINLY_HEARD = 0.9  # below this confidence, an impossible value may be our mistake


def timing_of(utterance: Utterance) -> Evidence:
    """What any dialog can tell, with no understanding of the words."""
    delay_s = utterance.delay_s if utterance.text else None
    return Evidence(
        talked_over=delay_s is not None and delay_s < 0,
        delay_s=None if delay_s is None else max(delay_s, 0),
        wpm=speaking_rate(utterance.text, utterance.duration_s),
        pause_s=utterance.pause_s,
    )


def evidence_of(situation: Situation) -> Evidence:
    dialog, commands = situation.dialog, [request.command for request in situation.meaning.requests]
    reaction = _reaction(situation, set(commands))
    stood = {Reaction.PROGRESS: True, Reaction.CORRECTED: False}.get(reaction)
    spoken = situation.utterance.confidence is not None
    about_a_reading = situation.meaning.answers or reaction is Reaction.CORRECTED
    unconfirmed = dialog.awaiting is not Awaiting.CONFIRMATION
    whole = not situation.utterance.continues
    return replace(
        timing_of(situation.utterance),
        topic=topic_of(situation.run, situation.step),
        observations=(*_asking(situation), *_answering(situation)) if situation.run else (),
        wishes=tuple(GRANTED[command] for command in commands if command in GRANTED),
        reaction=reaction,
        remedy=dialog.repair.remedy,
        heard_rightly=stood if spoken and about_a_reading and unconfirmed and whole else None,
        annoyed=Command.COMPLAIN in commands,
        cut_off=Command.LET_ME_FINISH in commands or not whole,
        delay_s=_delay_s(situation),
    )


def _delay_s(situation: Situation) -> float | None:
    """From first asking to an answer. After a failure or a pause it tells nothing."""
    dialog, delay_s = situation.dialog, situation.utterance.delay_s
    visit, answers = dialog.visit, situation.meaning.answers
    if dialog.awaiting is not Awaiting.VALUE or visit is None or visit.failures or delay_s is None:
        return None
    return max(delay_s, 0) + visit.waited_s if any(a.step == visit.step for a in answers) else None


def _asking(situation: Situation) -> Iterator[Observation]:
    assert situation.domain is not None
    visit, confirming = situation.dialog.visit, bool(situation.dialog.pending)
    for request in situation.meaning.requests:
        step = situation.domain.step(request.step) if request.step else situation.step
        about_our_question = confirming and request.command in (Command.HELP, Command.DEFINE)
        if request.command not in _HELP or step is None or about_our_question:
            continue
        already_helped = visit and visit.step == step.id and visit.helped
        if not (already_helped or _is_about_a_word(situation, request, step)):
            yield Observation(topic_of(situation.run, step), Sign.ASKED)


def _is_about_a_word(situation: Situation, request: Request, step: Step) -> bool:
    ours = situation.profile.vocabulary.term(topic_of(situation.run, step))
    asks_meaning = request.command in (Command.HELP, Command.DEFINE)
    return asks_meaning and bool(jargon_asked_about(situation.utterance.text, request, step, ours))


def _answering(situation: Situation) -> Iterator[Observation]:
    """A value counts once it is accepted, so that being misheard counts neither way."""
    run, domain, dialog = situation.run, situation.domain, situation.dialog
    assert run is not None and domain is not None
    unsure = is_unsure(situation.utterance, style_heard(situation).confidence_needed)
    accepted = {}
    if dialog.awaiting is Awaiting.CONFIRMATION and situation.meaning.assent:
        accepted[dialog.step] = dialog.pending[0].answer
    for answer in situation.meaning.answers:
        step = domain.step(answer.step)
        concern = concern_about(answer, step, run, unsure)
        if concern is None:
            accepted[step.id] = answer
        elif concern is Concern.IMPOSSIBLE and _is_their_mistake(situation, answer):
            yield Observation(topic_of(run, step), Sign.IMPOSSIBLE)
    for answer in accepted.values():
        if answer.step not in run.values:
            yield from _answered(situation, answer, domain.step(answer.step))


def _answered(situation: Situation, answer: Answer, step: Step) -> Iterator[Observation]:
    topic = topic_of(situation.run, step)
    if answer.term in step.jargon and answer.term != situation.profile.vocabulary.term(topic):
        yield Observation(topic, Sign.JARGON)
    yield Observation(topic, _sign(situation, step), answer.term, _delay_s(situation))


def _is_their_mistake(situation: Situation, answer: Answer) -> bool:
    visit = situation.dialog.visit
    first_try = visit is not None and not visit.failures
    return first_try and not (answer.doubtful or is_unsure(situation.utterance, _PLAINLY_HEARD))


def _sign(situation: Situation, step: Step) -> Sign:
    visit = situation.dialog.visit
    if visit is None or visit.step != step.id:
        return Sign.AHEAD
    if visit.helped:
        return Sign.COACHED
    to_come = len(instructions(step)) - visit.stage - 1
    if timing_of(situation.utterance).talked_over and visit.stage == visit.start:
        return Sign.AHEAD
    if visit.detail is not Detail.COACH or not instructions(step):
        return Sign.UNAIDED
    if to_come > 0:
        return Sign.AHEAD
    return Sign.EARLY if situation.dialog.awaiting is Awaiting.GO_AHEAD else Sign.COACHED


def _reaction(situation: Situation, commands: set[Command]) -> Reaction:
    meaning, awaited = situation.meaning, situation.dialog.awaiting
    if not situation.utterance.text:
        return Reaction.SILENT
    if meaning.matter and awaited is not Awaiting.VERDICT:
        return Reaction.PROGRESS
    if _corrects(situation) or commands & {Command.WRONG, Command.UNDO}:
        return Reaction.CORRECTED
    if awaited is Awaiting.VERDICT and meaning.assent is not None:
        return Reaction.PLEASED if meaning.assent else Reaction.DISPLEASED
    if Command.COMPLAIN in commands:
        return Reaction.DISPLEASED
    if meaning.answers or meaning.assent or Command.GO_ON in commands:
        return Reaction.PROGRESS
    if commands & {Command.THANKS, Command.PRAISE}:
        return Reaction.PLEASED
    if commands & (_AGAIN | _HELP):
        return Reaction.LOST if commands & _HELP else Reaction.ASKED_AGAIN
    understood = (
        commands or meaning.matter or meaning.assent is not None or awaited is Awaiting.RETURN
    )
    return Reaction.MOVED_ON if understood else Reaction.UNCLEAR


def _corrects(situation: Situation) -> bool:
    dialog, meaning = situation.dialog, situation.meaning
    if dialog.awaiting is Awaiting.CONFIRMATION and meaning.assent is False:
        return True
    values = situation.run.values if situation.run else {}
    unprompted = (answer for answer in meaning.answers if answer.step != dialog.step)
    return any(values.get(answer.step, answer.value) != answer.value for answer in unprompted)
