"""Which things a game asks about, and in what order their clues come."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean

from msgspec import Struct

from domains.checklist.model import Checklist
from domains.game.cards import Card, playable

Known = Mapping[tuple[str, str], float]

_GAME_CARDS = 5  # about two minutes
_MOST_CLUES = 3
_CHOICES = 3
_JITTER = 0.05  # of knowledge from 0 to 1: it shuffles only things that are known about equally


class Record(Struct):
    """One person's games on one checklist."""

    games: int = 0  # begun
    best: int = 0
    asked_in: dict[str, int] = {}  # the last game in which each card came up
    solved: set[str] = set()  # named from the clues alone, the last time


def deal(checklist: Checklist, record: Record, known: Known, rng: Random) -> list[Card]:
    """Picks a game's cards: the least known first, avoiding those of the last game."""

    def familiarity(card: Card) -> float:
        asked_in = record.asked_in.get(card.id)
        freshness = 0.0 if asked_in is None else 2 / (record.games - asked_in + 1) ** 3
        return _knowledge(checklist, card, known) + freshness + rng.random() * _JITTER

    by_name: dict[str, Card] = {}
    for card in sorted(playable(checklist), key=familiarity):
        by_name.setdefault(card.name, card)
    return list(by_name.values())[:_GAME_CARDS]


def least_known(checklists: Sequence[Checklist], known: Known) -> Checklist:
    return min(checklists, key=lambda c: fmean(_knowledge(c, card, known) for card in playable(c)))


def clues_for(card: Card, record: Record) -> list[str]:
    """Orders a card's clues: the place first, unless they solved it last time."""
    how = list(card.how)
    if card.id in record.solved and how:
        harder = max(how, key=len)  # the likeliest to tell it from the others
        how.remove(harder)
        return [harder, *filter(None, [card.where]), *how][:_MOST_CLUES]
    return list(card.clues[:_MOST_CLUES])


def choices_for(card: Card, others: Sequence[Card], rng: Random) -> list[str]:
    """The card's name shuffled among others. Empty if there are no others."""
    names = sorted({other.name for other in others if other.names.isdisjoint(card.names)})
    choices = [card.name, *rng.sample(names, min(len(names), _CHOICES - 1))]
    return rng.sample(choices, len(choices)) if names else []


def _knowledge(checklist: Checklist, card: Card, known: Known) -> float:
    return fmean(known.get((checklist.title, step.id), 0.0) for step in card.steps)
