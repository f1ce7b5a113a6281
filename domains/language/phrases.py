"""Finds known phrases among tokens."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from domains.language.lexicon import listed
from domains.language.tokens import Token, Words, words

Sense = TypeVar("Sense")


class Phrases(Generic[Sense]):
    """Made from lists written with commas, each under what its phrases mean."""

    def __init__(self, lists: Mapping[Sense, str]) -> None:
        self._lists = lists

    @cached_property
    def _by_first(self) -> dict[str, list[tuple[Words, Sense]]]:
        """Made on first use, so that importing a list does not start spaCy."""
        by_first = defaultdict(list)
        phrases = [(words(p), sense) for sense, text in self._lists.items() for p in listed(text)]
        for phrase, sense in sorted(phrases, key=lambda entry: -len(entry[0])):
            by_first[phrase[0]].append((phrase[1:], sense))
        return by_first

    def at(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, Sense]]:
        """The end and the sense of each phrase from `start`, longest first. None spans a pause."""
        if start >= len(tokens):
            return
        for tail, sense in self._by_first.get(tokens[start].word, ()):
            end = start + 1 + len(tail)
            if end <= len(tokens) and all(
                token.word == word and not token.follows_pause
                for token, word in zip(tokens[start + 1 : end], tail, strict=True)
            ):
                yield end, sense

    def longest(self, tokens: Sequence[Token], start: int) -> tuple[int, Sense] | None:
        return next(self.at(tokens, start), None)
