"""Recognises a yes, a no, or a state that the question asks about: "dry", to "Any leaks?"."""

from collections.abc import Iterator

from domains.checklist.answers.candidate import Candidate, Form, stops
from domains.checklist.answers.questions import Question, question
from domains.checklist.states import GENERAL, State
from domains.checklist.step import Step
from domains.language.doc import Doc
from domains.language.polarity import particle_at


def findings_at(doc: Doc, start: int, step: Step) -> Iterator[Candidate]:
    asked, particle = question(step), particle_at(doc.tokens, start)
    if particle and particle.kind not in ("go on", "wrong"):
        # To "No leaks?", a no may agree. "That's right" may be about the value just read back.
        agrees_with_denial = asked.is_negative and not particle.agrees
        doubtful = agrees_with_denial or particle.kind not in ("yes", "no")
        value = particle.agrees or agrees_with_denial
        yield Candidate(particle.end, value, doubtful=doubtful, form="particle", deniable=False)
    if asked.asks_if_any:
        for end in stops("none", doc, start):
            yield Candidate(end, asked.denies, form="state", deniable=False)
        for end in stops("some", doc, start):
            yield Candidate(end, not asked.denies, form="state", deniable=False)
    end = start + len(asked.states)
    if asked.states and not asked.asks_if_any and tuple(doc.words[start:end]) == asked.states:
        yield Candidate(end, True, form="state")  # "clean and dry"
    if asked.sound is not None:
        for end in stops("nothing_wrong", doc, start):
            yield Candidate(end, asked.sound, form="verdict", deniable=False)
    if state := asked.state_at(doc, start):
        is_noun = state.is_thing and not doc.word(state.end - 1).endswith("ing")
        form: Form = "thing" if is_noun else "fault" if state.is_fault else "state"
        yield from _judged(state, asked, form)


def _judged(state: State, asked: Question, form: Form) -> Iterator[Candidate]:
    own = next((s for s in state.senses if s.aspect in asked.yes_side.keys() - {GENERAL}), None)
    first, sound = state.senses[0], asked.sound
    if own:
        value = own.side == asked.yes_side[own.aspect]
        # "Clean" is only half an answer to "Clean and dry?", though "wet" is a whole one.
        if not asked.states or (sound is not None and value != sound):
            yield Candidate(state.end, value, form=form, deniable=not asked.states)
    elif sound is None:
        return
    elif first.aspect == GENERAL and (first.good or form == "thing" or asked.is_general):
        # "Not bad" admits a little of the fault, where "no problems" does not.
        deniable = first.good or form == "thing"
        yield Candidate(
            state.end,
            first.good == sound,
            form="verdict" if first.good else form,
            deniable=deniable,
        )
    elif asked.is_general and (state.is_fault or first.aspect in ("damage", "function")):
        value = first.good == sound
        yield Candidate(
            state.end, value, form=form, deniable=first.aspect in ("damage", "function")
        )
