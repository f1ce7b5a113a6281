"""Tracks whether the microphone picks up the speaker."""

import logging

from voice.devices.echo import Echo
from voice.numerals import words_of

_log = logging.getLogger(__name__)
_NO_ECHO_AFTER_S = 0.9  # of our voice with no speech heard; an echo would have come back by then
_USUAL_LAG_S = 0.3  # where the echo is too distorted to be timed
_DECAY_S = 0.08
_MIN_QUOTED_WORDS = 3  # words; fewer could be a choice, said back by the person


class Room:
    """`is_open` is True if it does (a laptop), False if not (a headset), and None until known."""

    def __init__(self, echo: Echo) -> None:
        self._echo = echo
        self.is_open: bool | None = None

    def spoke_unechoed(self, seconds: float) -> None:
        if seconds >= _NO_ECHO_AFTER_S:
            self.is_open = False

    def echoes(self, since_s: float) -> bool:
        """Whether the sound since then is our own voice."""
        return self._echo.lag_s(since_s) is not None and self._mark_open()

    def quotes(self, heard: str, prompt: str) -> bool:
        """Whether the words repeat the prompt. This catches echo too distorted to correlate."""
        words = words_of(heard)
        if len(words) < _MIN_QUOTED_WORDS or self.is_open is False:
            return False
        return f" {' '.join(words)} " in f" {' '.join(words_of(prompt))} " and self._mark_open()

    def quiet_at_s(self) -> float:
        """When the last word that was played will have died away at the microphone."""
        lag_s = self._echo.lag_s()
        return self._echo.voice_end_s + (_USUAL_LAG_S if lag_s is None else lag_s) + _DECAY_S

    def _mark_open(self) -> bool:
        if not self.is_open:
            _log.warning(
                "The microphone hears the speaker, so it listens only between prompts. "
                "With a headset, you can interrupt."
            )
        self.is_open = True
        return True
