"""One utterance, in the situation in which it was said."""

from collections.abc import Iterator
from functools import lru_cache

from domains.checklist.answers.names import Mention, Names
from domains.checklist.answers.utterance import Utterance
from domains.checklist.answers.values import Values
from domains.checklist.step import Step
from domains.language.tokens import stem, words
from domains.meaning import Focus

_RECENT_STEPS = 3  # about as many as one read-back holds


class Context:
    def __init__(self, said: Utterance, focus: Focus, names: Names) -> None:
        self.said = said
        self.focus = focus
        self.names = names
        self.values = Values(said)
        self.asked = names.step(focus.step)
        self.last = names.step(focus.last)
        earlier = names.before(self.last, _RECENT_STEPS) if self.last else ()
        self.recent = [
            step
            for step in (self.last, *earlier)
            if step and (step is self.last or step.id in focus.values)
        ]
        """What a correction with no name may be about, likeliest first."""
        self.near = [step for step in (self.asked, *self.recent) if step]

    def mentions(self, start: int) -> Iterator[Mention]:
        for mention in self.names.mentions(self.said, start, self.asked):
            if mention.exact or self._is_telling(mention):
                yield mention

    def _is_telling(self, mention: Mention) -> bool:
        """Everyday words are no part of a name: "gauge" for fuel gauge, "low" for low water."""
        said = self.said
        for at in range(mention.start, mention.end):
            state = said.states[at]
            if state and state.is_thing and state.senses[0].aspect != "condition":
                return not self._may_be_remark(mention)
            if said.has_role(at, "aside") and said.word(at + 1) == "is" and len(said.word(at)) > 4:
                return said.word(at) not in ("where", "which")  # "the switch is on"
            if not (state or said.cues[at] or said.particles[at] or said.numbers[at]):
                return True
        only_cues = all(said.cues[at] for at in range(mention.start, mention.end))
        return len(mention.keys) > 1 and not only_cues

    def _may_be_remark(self, mention: Mention) -> bool:
        """At "Fuel cap?", "secure, no leaks" is not about the oil leaks. A longer list may be."""
        asked, clauses = self.asked, sum(map(self.said.pause, range(1, mention.start + 1)))
        if asked is None or asked.type != "yes_no" or self.names.holds(mention.steps, asked):
            return False
        return len(mention.keys) == 1 and clauses < 2

    def sample(self, mention: Mention) -> list[Step]:
        return self.names.sample(mention, self.asked, self.last)

    def is_scenery(self, index: int) -> bool:
        """Whether the word is one that the checklist uses of the step asked: "the upper gauge"."""
        said = self.said
        if self.asked is None or said.numbers[index] or said.cues[index] or said.particles[index]:
            return False
        if index and said.numbers[index - 1] and said.word(index).endswith("s"):
            return False  # "two gauges" counts them
        if said.numbers[index + 1] and not said.pause(index + 1):
            return False  # "truck 7" names one
        return stem(said.word(index)) in _scenery(self.asked)


@lru_cache(maxsize=64)
def _scenery(step: Step) -> frozenset[str]:
    return frozenset(map(stem, words(f"{step.where} {step.section} {step.ask}"))) - {"for", "to"}
