"""Yes and no, in the many words for them."""

from collections.abc import Sequence
from typing import NamedTuple

from domains.language.doc import Doc
from domains.language.lexicon import listed, read_beside
from domains.language.phrases import Phrases
from domains.language.tokens import Token, pause_at, word_at

_DATA = read_beside(__file__)
_PARTICLES: Phrases[str] = Phrases(_DATA["particles"])
_PADDING = Phrases({"padding": _DATA["padding"]})
_SUBJECTS = frozenset(listed(_DATA["subjects"]))
_VERBS = frozenset(listed(_DATA["verbs"]))
_ONLY_ALONE = frozenset(listed(_DATA["only alone"]))
_OPPOSITES = {"right": "wrong", "wrong": "right"}


class Particle(NamedTuple):
    end: int
    kind: str  # a heading under `particles` in polarity.yml

    @property
    def agrees(self) -> bool:
        return self.kind not in ("no", "maybe no", "wrong")

    @property
    def is_sure(self) -> bool:
        return not self.kind.startswith("maybe")


def assent(words: str | Doc) -> bool | None:
    """A plain yes or no to a question that is not about any step; else None."""
    doc = Doc(words) if isinstance(words, str) else words
    text, tokens = doc.text, doc.tokens
    said = _particles_alone(tokens)
    is_question = word_at(tokens, 0) in _VERBS and word_at(tokens, 1) in {*_SUBJECTS, "you"} - {
        "it"
    }
    if not said or is_question or (text.rstrip().endswith("?") and len(tokens) > 1):
        return None
    # "No, I'm good" declines, and "ok, no" too.
    firm = [particle for particle in said if particle.kind != "go on"] or said
    verdicts = {particle.agrees for particle in firm}
    return (
        verdicts.pop() if len(verdicts) == 1 and any(p.kind != "maybe yes" for p in firm) else None
    )


def _particles_alone(tokens: Sequence[Token]) -> list[Particle]:
    """The yeses and noes, or none at all if anything but padding is said with them."""
    said = []
    denied = False
    index = 0
    while index < len(tokens):
        particle, padding = particle_at(tokens, index), _PADDING.longest(tokens, index)
        # "Definitely" is a yes by itself, and padding in "definitely false".
        if particle and not (
            padding and padding[0] >= particle.end and not pause_at(tokens, particle.end)
        ):
            if denied and particle.kind not in _OPPOSITES:
                return []
            said.append(particle._replace(kind=_OPPOSITES[particle.kind]) if denied else particle)
            index, denied = particle.end, False
        elif padding:
            index = padding[0]
        elif tokens[index].word == "not" and not denied:
            index, denied = index + 1, True
        else:
            return []
    return [] if denied else said


def particle_at(tokens: Sequence[Token], start: int) -> Particle | None:
    """The longest way of saying yes or no from `start`."""
    if found := _PARTICLES.longest(tokens, start):
        in_company = tokens[start].word in _ONLY_ALONE and found[0] == start + 1 and len(tokens) > 1
        return None if in_company else Particle(*found)
    if word_at(tokens, start) in _VERBS and word_at(tokens, start + 1) == "not":  # "horn doesn't"
        ends = pause_at(tokens, start + 2) and word_at(tokens, start) not in ("can", "am")
        return Particle(start + 2, "no") if ends else None
    if word_at(tokens, start) not in _SUBJECTS or word_at(tokens, start + 1) not in _VERBS:
        return None
    if not pause_at(tokens, start) and not _PARTICLES.longest(tokens[start - 1 : start], 0):
        return None
    denied = word_at(tokens, start + 2) == "not"
    end = start + 2 + denied
    if not pause_at(tokens, end) or (end < len(tokens) and "…" in tokens[end].gap):
        return None
    if tokens[start + 1].word == "can" and tokens[start].word == "i":
        return None  # "I can't" is about the person
    if denied:
        return Particle(end, "no")
    trails_off = tokens[start].start == tokens[start + 1].start  # "it's" is never a whole answer
    return None if trails_off else Particle(end, "yes")
