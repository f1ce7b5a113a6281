"""What a message to another bot shows about the person."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from agent.dropin.requests import Requests
from domains.language.tokens import words
from domains.meaning import Command
from policies.evidence import timing_of, wishes_in
from policies.turn import Utterance
from user_models.evidence import Evidence, Observation, Reaction, Sign, Topic

_REACTIONS = {
    Command.WRONG: Reaction.CORRECTED,
    Command.COMPLAIN: Reaction.DISPLEASED,
    Command.REPEAT: Reaction.ASKED_AGAIN,
    Command.PUZZLED: Reaction.ASKED_AGAIN,
    Command.LOUDER: Reaction.ASKED_AGAIN,
}


class Seen(Struct, frozen=True):
    """A message, with the bot's own interpretation of it."""

    utterance: Utterance
    requests: Requests
    topic: Topic  # its step is the slot that a form has asked for
    prompt: str = ""
    after_repair: bool = False
    answers: bool = False  # it fills that slot
    fell_back: bool = False


def evidence_of(seen: Seen, jargon: Iterable[str]) -> Evidence:
    commands = seen.requests.commands
    return replace(
        timing_of(seen.utterance),
        topic=seen.topic,
        observations=(*_at_the_step(seen), *_terms_used(seen, jargon)),
        wishes=wishes_in(commands),
        reaction=_reaction(seen),
        annoyed=Command.COMPLAIN in commands,
        cut_off=Command.LET_ME_FINISH in commands,
    )


def _reaction(seen: Seen) -> Reaction | None:
    """The person's reaction. Filling a slot is not progress: a text slot takes a protest too."""
    if seen.requests.lost:
        return Reaction.LOST
    known = (each for command, each in _REACTIONS.items() if command in seen.requests.commands)
    unclear = seen.fell_back and not (seen.answers or seen.requests.commands)
    return next(known, Reaction.UNCLEAR if unclear else None)


def _at_the_step(seen: Seen) -> Iterator[Observation]:
    if seen.topic.step is None:
        return
    if seen.requests.lost:
        yield Observation(seen.topic, Sign.ASKED)
    elif seen.answers and not seen.requests.alone:
        sign = Sign.COACHED if seen.after_repair else Sign.UNAIDED
        yield Observation(seen.topic, sign, delay_s=seen.utterance.delay_s)


def _terms_used(seen: Seen, jargon: Iterable[str]) -> Iterator[Observation]:
    """Finds jargon that they used unprompted. Echoing or asking about it does not count."""
    said, prompt = words(seen.utterance.text), words(seen.prompt)
    if seen.requests.lost or "what" in said[:1] or "what's" in said[:1]:
        return
    for term in jargon:
        if _contains(said, term) and not _contains(prompt, term):
            yield Observation(Topic(seen.topic.domain, term), Sign.JARGON, term)


def _contains(said: Iterable[str], term: str) -> bool:
    text, wanted = f" {' '.join(said)} ", " ".join(words(term))
    return f" {wanted} " in text or f" {wanted}s " in text
