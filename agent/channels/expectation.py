"""Tells the ears what the dialog knows about the next utterance."""

from dataclasses import replace
from functools import partial

from agent.conversation import Conversation
from agent.site import current_site
from agent.store.people import load_person
from domains.language.units import spoken_unit
from domains.meaning import Meaning
from policies.focus import focus_of
from voice.hearing import Expectation, Rating

_THINKING_S = 0.7  # people stop to think in the middle of a description


def expectation_for(conversation: Conversation) -> Expectation:
    site = current_site()
    person = load_person(site.database, conversation.user)
    focus, domain = focus_of(person.dialog, person.run), site.domain_of(person.run)
    step = domain.step(focus.step) if domain and focus.step else None
    asked = step.type if step and focus.expects == "value" else None
    expectation = Expectation(partial(_rate, conversation))
    if reply := conversation.last_reply:
        expectation = replace(expectation, pause_s=reply.pause, wait_s=reply.wait)
    if focus.expects == "note" or asked == "text":
        rate = partial(_rate, conversation, dictating=True)
        return replace(expectation, rate=rate, pause_s=expectation.pause_s + _THINKING_S)
    if errand := person.dialog.errand:
        return replace(expectation, phrases=errand.question.phrases if errand.question else ())
    if step is None:
        return expectation
    unit = (spoken_unit(step.unit, 2),) if step.unit else ()
    phrases = (step.name, *step.jargon, *step.choices, *unit)
    return replace(expectation, phrases=phrases, wants_number=asked == "number")


def _rate(conversation: Conversation, text: str, dictating: bool = False) -> Rating:
    understood = conversation.understand(text)
    if understood is None:
        return Rating(None)
    meaning = understood.meaning
    free_text = any(r.words for r in meaning.requests) or (dictating and bool(meaning.answers))
    free_text = free_text or bool(meaning.grasp and meaning.grasp.loose)
    gist = repr((understood.starts, meaning.grasp)) if understood.starts else _gist(meaning)
    return Rating(gist, dictated=free_text, complete=meaning.problem is None)


def _gist(meaning: Meaning) -> str | None:
    """The same for two transcripts that would have the same effect."""
    if meaning.grasp or meaning.turning not in (None, "overheard"):
        return repr((meaning.grasp, meaning.turning))
    answers = {answer.step: answer.value for answer in meaning.answers}
    requests = [(request.command.value, request.step) for request in meaning.requests]
    if not (answers or requests or meaning.problem) and meaning.assent is None:
        return None
    return repr((answers, requests, meaning.assent, meaning.problem))
