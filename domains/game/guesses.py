"""Which thing a player's words name."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from rapidfuzz import fuzz, process

from domains.game.cards import Card, stems
from domains.language.lexicon import listed, read_beside

_DATA = read_beside(__file__)
_IDLE = frozenset(stems(_DATA["idle"]))
_VAGUE = frozenset(stems(_DATA["vague"]))
_NOT_GUESSES = frozenset(stems(_DATA["not guesses"]))
_FRAMES = [stems(frame) for frame in listed(_DATA["frames"])]
_RETRACTIONS = frozenset(stems(_DATA["retractions"]))
_SAME = {word: stems(usual)[0] for usual, others in _DATA["same"].items() for word in stems(others)}
_ALIKE = 84  # of 100: "presure" for "pressure", but not "lever" for "level"
_LONGEST_GUESS_WORDS = 4  # telling ones


@dataclass(frozen=True)
class Guess:
    cards: tuple[Card, ...]  # none, if it is nothing on the checklist; several, if it is unclear
    words: frozenset[str]
    is_plain: bool  # it can hardly be anything but a guess


def guess(text: str, cards: Sequence[Card]) -> Guess | None:
    """None if the words are not a guess at all."""
    said = stems(text)
    vocabulary = {word for card in cards for word in _named(card)}
    heard = _respelt(_meant(said, vocabulary), vocabulary)
    content = frozenset(word for word in heard if word in vocabulary or word not in _IDLE)
    telling = content - _VAGUE - _IDLE
    framed = any(said[at : at + len(frame)] == frame for frame in _FRAMES for at in (0, 1))
    if not content or (not framed and _NOT_GUESSES.intersection(said[:2]) - vocabulary):
        return None
    named = _named_in_full(content, cards) or _named_in_part(telling, content, cards)
    if not named and (len(telling) > _LONGEST_GUESS_WORDS or all(map(str.isdigit, content))):
        return None
    return Guess(tuple(named), telling, bool(named) and (framed or telling <= vocabulary))


def is_warm(wrong: Guess, card: Card) -> bool:
    """Such as the wrong pressure."""
    return not wrong.words.isdisjoint(_usual(stems(card.name)))


def _named(card: Card) -> set[str]:
    return {word for name in card.names for word in _usual(name)}


def _usual(said: Sequence[str]) -> frozenset[str]:
    return frozenset(_SAME.get(word, word) for word in said)


def _meant(said: Sequence[str], vocabulary: set[str]) -> Sequence[str]:
    """What follows "no, I mean", and precedes a "not"."""
    retractions = _RETRACTIONS - vocabulary
    start = max((at + 1 for at, word in enumerate(said[:-1]) if word in retractions), default=0)
    rest = said[start:]
    return list(
        takewhile(lambda word: word != "not", rest[2:] if rest[:2] == ("not", "sur") else rest)
    )


def _respelt(said: Sequence[str], vocabulary: set[str]) -> list[str]:
    """As the checklist has them: "feed water" as "feedwater", "P I" as "PI", "presure"."""
    heard: list[str] = []
    for word in said:
        if heard and heard[-1] + word in vocabulary:
            heard[-1] += word
        else:
            heard.append(word)
    return [_nearest(_SAME.get(word, word), vocabulary) for word in heard]


def _nearest(word: str, vocabulary: set[str]) -> str:
    if word in vocabulary or word in _IDLE or word in _VAGUE or not word.isalpha():
        return word
    near = process.extractOne(word, sorted(vocabulary), scorer=fuzz.ratio, score_cutoff=_ALIKE)
    return near[0] if near else word


def _named_in_full(content: frozenset[str], cards: Sequence[Card]) -> list[Card]:
    """ "Leak location" does not also name "leaks"."""
    found = [(card, name) for card in cards for name in map(_usual, card.names) if name <= content]
    names = {name for _, name in found}
    longest = {name for name in names if not any(name < other for other in names)}
    return list({card.id: card for card, name in found if name in longest}.values())


def _named_in_part(
    telling: frozenset[str], content: frozenset[str], cards: Sequence[Card]
) -> list[Card]:
    """ "The steam gauge". A word foreign to a card rules it out: "tire pressure"."""
    fits = [
        (len(content & _named(card)), card)
        for card in cards
        if telling & _named(card) and telling <= _named(card) | _described(card)
    ]
    best = max((fit for fit, _ in fits), default=0)
    return [card for fit, card in fits if fit == best]


def _described(card: Card) -> frozenset[str]:
    about = {part for step in card.steps for part in (step.item, step.section, step.unit)}
    return _usual(stems(" ".join([*card.clues, *about])))
