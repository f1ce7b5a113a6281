"""Which thing a player's words name."""

from collections.abc import Sequence

from msgspec import Struct
from rapidfuzz import fuzz, process

from domains.game.cards import Card, stems
from domains.language.lexicon import listed, read_beside
from domains.language.tokens import Token, stem, tokenize, word_at, words

_DATA = read_beside(__file__)
_IDLE = frozenset(stems(_DATA["idle"]))
_VAGUE = frozenset(stems(_DATA["vague"]))
_NOT_GUESSES = frozenset(listed(_DATA["not guesses"]))
_REMARKS = frozenset(stems(_DATA["remarks"]))
_FRAMES = [stems(frame) for frame in listed(_DATA["frames"])]
_RETRACTIONS = frozenset(listed(_DATA["retractions"]))
_HEDGES = frozenset(listed(_DATA["hedges"]))
_SAME = {word: stems(usual)[0] for usual, others in _DATA["same"].items() for word in stems(others)}
_ALIKE = 84  # of 100: "presure" for "pressure", but not "lever" for "level"
_LONGEST_GUESS_WORDS = 4  # telling ones


class Guess(Struct, frozen=True):
    cards: tuple[Card, ...]  # none, if it is nothing on the checklist; several, if it is unclear
    words: frozenset[str]
    is_plain: bool  # it can hardly be anything but a guess

    @property
    def gist(self) -> str:
        return " ".join(["guess", *(card.id for card in self.cards)])


def guess(text: str, cards: Sequence[Card]) -> Guess | None:
    """None if the words are not a guess at all."""
    said = stems(text)
    vocabulary = {word for card in cards for word in _named(card)}
    heard = _respelt(_meant(tokenize(text), vocabulary), vocabulary)
    content = frozenset(word for word in heard if word in vocabulary or word not in _IDLE)
    telling = content - _VAGUE - _IDLE
    starts = (0, 1) if _IDLE.intersection(said[:1]) else (0,)
    framed = any(said[at : at + len(frame)] == frame for frame in _FRAMES for at in starts)
    is_request = not framed and any(
        word in _NOT_GUESSES and stem(word) not in vocabulary for word in words(text)[:2]
    )
    if is_request or all(map(str.isdigit, content)):
        return None
    named = _named_in_full(content, cards) or _named_in_part(telling, content, cards)
    if not named and (len(telling) > _LONGEST_GUESS_WORDS or telling & _REMARKS):
        return None
    return Guess(tuple(named), telling, bool(named) and (framed or telling <= vocabulary))


def is_warm(wrong: Guess, card: Card) -> bool:
    """Such as the wrong pressure."""
    return not wrong.words.isdisjoint(_usual(stems(card.name)))


def _named(card: Card) -> set[str]:
    return {word for name in card.names for word in _usual(name)}


def _usual(said: Sequence[str]) -> frozenset[str]:
    return frozenset(_SAME.get(word, word) for word in said)


def _meant(tokens: Sequence[Token], vocabulary: set[str]) -> list[str]:
    """Less what is denied, as in "not the gas", or taken back by "no, I mean"."""
    meant: list[str] = []
    denying = False
    for at, token in enumerate(tokens):
        denying = denying and not token.follows_pause
        if token.word == "not" and "not" not in vocabulary:
            denying = word_at(tokens, at + 1) not in _HEDGES
        elif token.word in _RETRACTIONS - vocabulary and at + 1 < len(tokens):
            meant.clear()
        elif not denying:
            meant.append(token.word)
    return meant


def _respelt(said: Sequence[str], vocabulary: set[str]) -> list[str]:
    """As the checklist has them: "feed water" as "feedwater", "P I" as "PI", "presure"."""
    heard: list[str] = []
    for word in said:
        if heard and stem(heard[-1] + word) in vocabulary:
            heard[-1] += word
        else:
            heard.append(word)
    return [_nearest(_SAME.get(word, word), vocabulary) for word in map(stem, heard)]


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
