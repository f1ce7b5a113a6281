"""Finds known phrases among tokens."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from domains.language.lexicon import listed
from domains.language.tokens import Token, Words, words

Sense = TypeVar("Sense")


class Phrases(Generic[Sense]):
    """Made from lists written with commas, each under what its phrases mean."""

    def __init__(self, lists: Mapping[Sense, str]) -> None:
        by_first: defaultdict[str, list[tuple[Words, Sense]]] = defaultdict(list)
        for sense, text in lists.items():
            for phrase in map(words, listed(text)):
                by_first[phrase[0]].append((phrase[1:], sense))
        self._by_first = {
            first: sorted(found, key=lambda entry: -len(entry[0]))
            for first, found in by_first.items()
        }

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
