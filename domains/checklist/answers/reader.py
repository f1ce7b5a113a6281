"""Reads utterances against one checklist."""

import re
from functools import partial

from msgspec.structs import replace

from domains.checklist.answers.context import Context
from domains.checklist.answers.meanings import meaning_of
from domains.checklist.answers.names import Names
from domains.checklist.answers.pairs import paired, pairs_among
from domains.checklist.answers.restated import restated
from domains.checklist.answers.signs import with_sign
from domains.checklist.answers.utterance import Utterance
from domains.checklist.step import Step
from domains.language.mirrored import mirrored
from domains.language.polarity import assent
from domains.meaning import Answer, Focus, Meaning

_CHANGE_OF_TEXT = re.compile(
    r"(?:(?:no|sorry|actually|please)\W+){0,3}"
    r"(?:change|correct|update|set)\s(.{1,80}?)\sto\b[\s:,]*(\S.*)",
    re.IGNORECASE | re.DOTALL,
)


class Reader:
    """Holds the index of names, and deals with all that needs no parsing."""

    def __init__(self, steps: tuple[Step, ...]) -> None:
        self._names = Names(steps)
        self._pairs = pairs_among(steps)

    def find_steps(self, words: str, focus: Focus) -> tuple[str, ...]:
        context = Context(Utterance(words), focus, self._names)
        said, names = context.said, self._names
        end = len(said) - (said.word(len(said) - 1) in ("step", "question", "check"))
        found = [
            mention
            for start in said.past_fillers(0)
            for mention in names.mentions(said, start, None)
            if any(at >= end for at in said.past_fillers(mention.end))
        ]
        if not found:
            return ()
        mention = max(found, key=lambda each: (bool(each.exact), len(each.keys)))
        steps = context.sample(mention)
        steps = [step for step in steps if names.holds(mention.exact, step)] or steps
        here = next((step.item for step in (context.asked, context.last) if step and step.item), "")
        steps = [step for step in steps if here and step.item == here] or steps
        return tuple(sorted((step.id for step in steps), key=names.positions.__getitem__))

    def understand(self, text: str, focus: Focus) -> Meaning:
        if focus.expects in ("note", "domain") or not text.strip():
            return Meaning(rest=text)
        asked = self._names.step(focus.step)
        as_value = partial(self.understand, focus=replace(focus, expects="value", pending=None))
        if asked and (value := restated(text, asked, focus, as_value)):
            return value
        if signed := with_sign(text, focus, self._names):
            return signed
        if focus.expects != "value" and (agreed := assent(text)) is not None:
            return Meaning(assent=agreed)
        if asked and asked.type == "text" and focus.expects in ("value", "go_ahead"):
            # After an instruction or in a pause, they may not be dictating yet.
            return Meaning((Answer(asked.id, text.strip(), doubtful=focus.expects != "value"),))
        if asked and focus.expects == "value" and (own := mirrored(text, asked)):
            return Meaning((own,))
        if both := paired(text, focus, self._pairs, self.understand):
            return both
        if changed := self._changed_text(text, focus):
            return Meaning((changed,))
        meaning = meaning_of(Context(Utterance(text), focus, self._names))
        return Meaning(rest=text) if replace(meaning, rest="") == Meaning() else meaning

    def _changed_text(self, text: str, focus: Focus) -> Answer | None:
        match = _CHANGE_OF_TEXT.fullmatch(text.strip())
        found = self.find_steps(match[1], focus) if match else ()
        step = self._names.step(found[0]) if len(found) == 1 else None
        if match is None or step is None or step.type != "text":
            return None
        return Answer(step.id, match[2], term=step.name, corrects=True)
