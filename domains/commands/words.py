"""Splits an utterance into plain words that remember where they stood."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from domains.commands.data import load, word_list

_APOSTROPHES = str.maketrans("\u2018\u2019`", "'''")
_TOKEN = re.compile(r"(?i:\buh[ -]huh\b)|\d+(?:[.,:]\d+)+|[^\W_]+(?:'[^\W_]+)?")
_PAUSE = re.compile(r"[,;:!?\n\u2013\u2014\u2026]|\.|\s-|-\s")
_EDGES = " \t\r\n,;:\u2013\u2014"


class Word(Struct, frozen=True):
    text: str  # in lower case, with a contraction spelt out as two words of the same span
    start: int
    end: int
    after_pause: bool  # punctuation stands before it


def split(text: str) -> list[Word]:
    """The words, less those that change nothing, like "um" and "please"."""
    words: list[Word] = []
    for token in _TOKEN.finditer(text.translate(_APOSTROPHES)):
        for part in spell_out(token[0]):
            pause = bool(words and _PAUSE.search(text, words[-1].end, token.start()))
            words.append(Word(part, token.start(), token.end(), pause))
    return words


def spell_out(token: str) -> list[str]:
    """The plain words for one as written: none for a filler, two for a contraction."""
    token = token.lower()
    spellings = load("words.yml")
    if token in word_list("ignored"):
        return []
    if token in spellings["respelt"]:
        return str(spellings["respelt"][token]).split()
    for ending, word in spellings["endings"].items():
        if token.endswith(ending):
            return [token.removesuffix(ending), word]
    return [token]


class Utterance:
    """A text and its words. A stretch of it is a `range` of word positions."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = split(text)
        self.plain = [word.text for word in self.words]
        self.whole = range(len(self.words))

    def is_boundary(self, position: int) -> bool:
        """Whether a clause may end before this word and another begin with it."""
        if position == 0 or position >= len(self.words):
            return True
        word, following = self.words[position], self.plain[position + 1 : position + 2]
        if word.text == "so":  # "so skip it", but not "so fast"
            return word.after_pause or not word_list("after_so").isdisjoint(following)
        return word.after_pause or word.text in word_list("conjunctions")

    def clauses(self, span: range) -> Iterator[range]:
        starts = [at for at in span if at == span.start or self.is_boundary(at)]
        return (range(start, stop) for start, stop in pairwise([*starts, span.stop]))

    def said(self, span: range) -> list[str]:
        return self.plain[span.start : span.stop]

    def quote(self, span: range) -> str:
        """Just these words, as written."""
        return self.text[self.words[span[0]].start : self.words[span[-1]].end] if span else ""

    def verbatim(self, span: range) -> str:
        """These words with the signs, fillers and punctuation that belong to them: "-5%?"."""
        if not span:
            return ""
        start, stop = self._cut(span.start), self._cut(span.stop)
        return self.text[start:stop].strip(_EDGES).removesuffix(" -")

    def without(self, openers: str, span: range) -> range:
        """The stretch less any words of that list at its start."""
        skipped = word_list(openers)
        start = next((at for at in span if self.plain[at] not in skipped), span.stop)
        return range(start, span.stop)

    def _cut(self, position: int) -> int:
        if position == 0:
            return 0
        if position == len(self.words):
            return len(self.text)
        after, before = self.words[position - 1].end, self.words[position].start
        gap = re.match(r"\S*(?:\s+-+)?\s+", self.text[after:before])
        if gap:
            return after + gap.end()
        return after + 1 if self.text[after:before][:1] in (",", ":", ";") else before
