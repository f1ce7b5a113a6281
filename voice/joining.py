"""Decides whether speech after a reply answers it, or goes on from the turn that it cut short."""

from dataclasses import dataclass, replace

from voice.continuation import figures_in, joined_number
from voice.doubt import DOUBTFUL
from voice.hearing import Expectation, Heard, Rating
from voice.playback import Cut

_LONGEST_GAP_S = 4.0  # nobody goes on after more, unless we sat out most of it
_LONGEST_TRAILING_GAP_S = 6.5
_ANTICIPATION_S = 0.25  # people begin to answer a question about this long before it ends
_SHORT_ANSWER = 3  # words


@dataclass(frozen=True)
class Previous:
    """The person's last utterance."""

    heard: Heard
    end_s: float
    dictated: bool


@dataclass(frozen=True)
class Sequel:
    """Speech that began at `start_s`, and all that tells which turn it belongs to."""

    previous: Previous | None
    start_s: float
    cut: Cut | None  # None if they let the reply finish
    reply_expects: Expectation

    @property
    def expectation(self) -> Expectation:
        """Finds a meaning in the rest of a number too, which the next step may have no use for."""
        if not self._is_soon:
            return self.reply_expects
        return replace(self.reply_expects, rate=self._rate)

    def joined(self, heard: Heard) -> Heard | None:
        """Both parts as one utterance, if that is what they are."""
        if not (self.previous and self._is_soon and (found := self._join(heard.text))):
            return None
        (text, sure), first = found, self.previous.heard
        return replace(
            heard,
            text=text,
            confidence=min(first.confidence, heard.confidence, 1.0 if sure else DOUBTFUL),
            duration_s=(first.duration_s or 0) + self._gap_s + (heard.duration_s or 0),
            pause_s=max(first.pause_s or 0, self._gap_s, heard.pause_s or 0),
        )

    @property
    def _gap_s(self) -> float:
        return self.start_s - self.previous.end_s if self.previous else float("inf")

    @property
    def _is_soon(self) -> bool:
        trailed = self.previous is not None and self.previous.heard.ending == "trailing"
        return self._gap_s <= (_LONGEST_TRAILING_GAP_S if trailed else _LONGEST_GAP_S)

    def _rate(self, text: str) -> Rating:
        own = self.reply_expects.rate(text)
        found = self._join(text) if own.meaning is None else None
        return Rating(found[0], numbers=figures_in(text)) if found else own

    def _join(self, text: str) -> tuple[str, bool] | None:
        """The whole, and whether it is beyond doubt that they meant it as one."""
        assert self.previous is not None
        first = self.previous.heard
        asked = self.cut is None or self.cut.asked
        number = None if self.previous.dictated else joined_number(first.text, text)
        if number is None:
            unfinished = self.previous.dictated or first.ending == "trailing"
            if asked or not unfinished or self._is_short_answer(text):
                return None
            return f"{first.text.rstrip('. ')} {text}", True
        if self.reply_expects.rate(text).meaning is None:
            return number.text, True
        if not asked:
            return number.text, number.bond != "possible"
        early = self.cut is not None and self.cut.early_s > _ANTICIPATION_S
        if number.bond == "needed" or (number.bond == "natural" and early):
            return number.text, False
        return None

    def _is_short_answer(self, text: str) -> bool:
        rating = self.reply_expects.rate(text)
        return bool(rating.meaning) and not rating.dictated and len(text.split()) <= _SHORT_ANSWER
