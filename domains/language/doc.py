"""An utterance as its words. A stretch of it is a `range` of word positions."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from domains.language.lexicon import word_list
from domains.language.numbers import Number, number_at
from domains.language.tokens import Token, fluent, pause_at, tokenize, word_at

_PUNCTUATION = re.compile(r"[,;!?\n\u2013\u2014\u2026.]|:(?!\d)|\s-|-\s")
_PRONOUNS = (["this", "one"], ["that", "one"], ["the", "one"])
_EDGES = " \t\r\n,;:\u2013\u2014"


class Doc:
    """It leaves out the words that change nothing, like "um" and "please"."""

    def __init__(self, text: str, tokens: Sequence[Token] | None = None) -> None:
        self.text = text
        self.tokens = _telling(fluent(tokenize(text))) if tokens is None else tokens
        self.words = [token.word for token in self.tokens]
        self.whole = range(len(self.tokens))

    def __len__(self) -> int:
        return len(self.tokens)

    @cached_property
    def numbers(self) -> list[Number | None]:
        """The longest number from each position, the end included. "That one" holds none."""
        found = (number_at(self.tokens, start) for start in range(len(self) + 1))
        return [
            None if number and self.words[at - 1 : number.end] in _PRONOUNS else number
            for at, number in enumerate(found)
        ]

    def word(self, position: int) -> str:
        """Empty beyond either end."""
        return word_at(self.tokens, position)

    def pause(self, position: int) -> bool:
        """Whether they paused or hesitated before this word."""
        return pause_at(self.tokens, position)

    def gap(self, position: int) -> str:
        """The punctuation before a word, or after the last."""
        if position < len(self):
            return self.tokens[position].gap
        return self.text[self.tokens[-1].end :]

    def follows_punctuation(self, position: int) -> bool:
        """Unlike `pause`, it passes over a hesitation."""
        if not 0 < position < len(self):
            return True
        before, token = self.tokens[position - 1], self.tokens[position]
        return _PUNCTUATION.search(self.text[before.end : token.start]) is not None

    def is_boundary(self, position: int) -> bool:
        """Whether a clause may end before this word and another begin with it."""
        if self.word(position) == "so" and self.word(position + 1) in word_list("after_so"):
            return True  # "so skip it", but not "so fast"
        return self.word(position) in word_list("conjunctions") or self.follows_punctuation(
            position
        )

    def has_apostrophe_s(self, position: int) -> bool:
        """Such as "Maria's", which is held as two words: "maria" and "is"."""
        return self.word(position + 1) == "is" and (
            self.tokens[position].start == self.tokens[position + 1].start
        )

    def clauses(self, span: range) -> Iterator[range]:
        starts = [at for at in span if at == span.start or self.is_boundary(at)]
        return (range(start, stop) for start, stop in pairwise([*starts, span.stop]))

    def said(self, span: range) -> list[str]:
        return self.words[span.start : span.stop]

    def quote(self, span: range) -> str:
        """Just these words, as written."""
        return self.text[self.tokens[span[0]].start : self.tokens[span[-1]].end] if span else ""

    def verbatim(self, span: range) -> str:
        """These words with the signs, fillers and punctuation that belong to them: "-5%?"."""
        text = self.text[self._cut(span.start) : self._cut(span.stop)] if span else ""
        return text.strip(_EDGES).removesuffix(" -")

    def without(self, openers: str, span: range) -> range:
        """The stretch less any words of that list at its start."""
        skipped = word_list(openers)
        start = next((at for at in span if self.words[at] not in skipped), span.stop)
        return range(start, span.stop)

    def part(self, *spans: range) -> "Doc":
        """These stretches alone, with a pause between each two. Nothing is tokenized again."""
        if spans == (self.whole,):
            return self
        text, tokens = "", list[Token]()
        for span in filter(None, spans):
            piece, first = self.verbatim(span), self.tokens[span.start]
            text += ", " * bool(text)
            shift = len(text) - self.text.find(piece, self._cut(span.start))
            text += piece
            moved = [
                Token(token.word, token.start + shift, token.end + shift, token.gap)
                for token in self.tokens[span.start : span.stop]
            ]
            gap = text[tokens[-1].end if tokens else 0 : first.start + shift]
            tokens += [moved[0]._replace(gap=gap), *moved[1:]]
        return Doc(text, tokens)

    def apart_from(self, span: range) -> "Doc":
        """All that was said before and after these words."""
        return self.part(range(span.start), range(span.stop, len(self)))

    def _cut(self, position: int) -> int:
        """The character at which the text divides before this word."""
        if position in (0, len(self)):
            return len(self.text) if position else 0
        after, before = self.tokens[position - 1].end, self.tokens[position].start
        if gap := re.match(r"\S*(?:\s+-+)?\s+", self.text[after:before]):
            return after + gap.end()
        return after + 1 if self.text[after:before][:1] in (",", ":", ";") else before


def _telling(tokens: Sequence[Token]) -> list[Token]:
    kept, gap = [], ""
    for token in tokens:
        if token.word in word_list("ignored"):
            gap += token.gap.strip()
        else:
            kept.append(token._replace(gap=gap + token.gap) if gap else token)
            gap = ""
    return kept
