"""A clue game that teaches where the things on a checklist are."""

from domains.game.service import ClueGame

__all__ = ["ClueGame"]
