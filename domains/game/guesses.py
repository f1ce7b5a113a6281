"""Which thing a player's words name."""

from collections.abc import Sequence

from msgspec import Struct
from rapidfuzz import fuzz, process

from domains.game.cards import Card, stems
from domains.language.lexicon import listed, read_beside
from domains.language.tokens import Token, stem, tokenize, word_at, words

_DATA = read_beside(__file__)
_FILLERS = frozenset(stems(_DATA["idle"]))
_VAGUE = frozenset(stems(_DATA["vague"]))
_NOT_GUESSES = frozenset(listed(_DATA["not guesses"]))
_REMARKS = frozenset(stems(_DATA["remarks"]))
_FRAMES = [stems(frame) for frame in listed(_DATA["frames"])]
_RETRACTIONS = frozenset(listed(_DATA["retractions"]))
_HEDGES = frozenset(listed(_DATA["hedges"]))
_SAME = {word: stems(usual)[0] for usual, others in _DATA["same"].items() for word in stems(others)}
_ALIKE = 84  # of 100: "presure" for "pressure", but not "lever" for "level"
_LONGEST_GUESS_WORDS = 4  # not counting fillers and vague words


class Guess(Struct, frozen=True):
    cards: tuple[Card, ...]  # none, if it is nothing on the checklist; several, if it is unclear
    words: frozenset[str]
    is_plain: bool  # it can hardly be anything but a guess

    @property
    def gist(self) -> str:
        return " ".join(["guess", *(card.id for card in self.cards)])


def guess(text: str, cards: Sequence[Card]) -> Guess | None:
    """Interprets the text as a guess. None if it is not one."""
    said = stems(text)
    vocabulary = {word for card in cards for word in _named(card)}
    heard = _respelt(_without_retractions(tokenize(text), vocabulary), vocabulary)
    content = frozenset(word for word in heard if word in vocabulary or word not in _FILLERS)
    specific = content - _VAGUE - _FILLERS
    starts = (0, 1) if _FILLERS.intersection(said[:1]) else (0,)
    framed = any(said[at : at + len(frame)] == frame for frame in _FRAMES for at in starts)
    is_request = not framed and any(
        word in _NOT_GUESSES and stem(word) not in vocabulary for word in words(text)[:2]
    )
    if is_request or all(map(str.isdigit, content)):
        return None
    named = _named_in_full(content, cards) or _named_in_part(specific, content, cards)
    if not named and (len(specific) > _LONGEST_GUESS_WORDS or specific & _REMARKS):
        return None
    return Guess(tuple(named), specific, bool(named) and (framed or specific <= vocabulary))


def is_warm(wrong: Guess, card: Card) -> bool:
    """Whether a wrong guess shares a word with the answer, as another pressure would."""
    return not wrong.words.isdisjoint(_canonical(stems(card.name)))


def _named(card: Card) -> set[str]:
    return {word for name in card.names for word in _canonical(name)}


def _canonical(said: Sequence[str]) -> frozenset[str]:
    return frozenset(_SAME.get(word, word) for word in said)


def _without_retractions(tokens: Sequence[Token], vocabulary: set[str]) -> list[str]:
    """Drops words that are denied ("not the gas") or taken back ("no, I mean")."""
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
    """Respells words as the checklist has them: "feed water" as "feedwater", "P I" as "PI"."""
    heard: list[str] = []
    for word in said:
        if heard and stem(heard[-1] + word) in vocabulary:
            heard[-1] += word
        else:
            heard.append(word)
    return [_nearest(_SAME.get(word, word), vocabulary) for word in map(stem, heard)]


def _nearest(word: str, vocabulary: set[str]) -> str:
    if word in vocabulary or word in _FILLERS or word in _VAGUE or not word.isalpha():
        return word
    near = process.extractOne(word, sorted(vocabulary), scorer=fuzz.ratio, score_cutoff=_ALIKE)
    return near[0] if near else word


def _named_in_full(content: frozenset[str], cards: Sequence[Card]) -> list[Card]:
    """The cards whose whole name was said. "Leak location" does not also name "leaks"."""
    found = [
        (card, name) for card in cards for name in map(_canonical, card.names) if name <= content
    ]
    names = {name for _, name in found}
    longest = {name for name in names if not any(name < other for other in names)}
    return list({card.id: card for card, name in found if name in longest}.values())


def _named_in_part(
    specific: frozenset[str], content: frozenset[str], cards: Sequence[Card]
) -> list[Card]:
    """The cards that part of a name fits best. A word foreign to a card rules it out."""
    fits = [
        (len(content & _named(card)), card)
        for card in cards
        if specific & _named(card) and specific <= _named(card) | _described(card)
    ]
    best = max((fit for fit, _ in fits), default=0)
    return [card for fit, card in fits if fit == best]


def _described(card: Card) -> frozenset[str]:
    about = {part for step in card.steps for part in (step.item, step.section, step.unit)}
    return _canonical(stems(" ".join([*card.clues, *about])))
