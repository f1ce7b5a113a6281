"""What has been learned about whether the microphone hears the speaker."""

import logging

from voice.devices.echo import Echo
from voice.numerals import words_of

_log = logging.getLogger(__name__)
_PROOF_S = 0.9  # of our voice with no speech heard; an echo would have come back by then
_USUAL_LAG_S = 0.3  # where the echo is too distorted to be timed
_DYING_AWAY_S = 0.08
_QUOTATION = 3  # words; fewer could be a choice, said back by the person


class Room:
    """Open, like a laptop's speaker; closed, like a headset; or not known yet."""

    def __init__(self, echo: Echo) -> None:
        self._echo = echo
        self.is_open: bool | None = None

    def spoke_unechoed(self, seconds: float) -> None:
        if seconds >= _PROOF_S:
            self.is_open = False

    def echoes(self, since_s: float) -> bool:
        """Whether the sound since then is our own voice."""
        return self._echo.lag_s(since_s) is not None and self._found_open()

    def quotes(self, heard: str, prompt: str) -> bool:
        """Whether the words are our own: an echo that processing has bent beyond recognition."""
        words = words_of(heard)
        if len(words) < _QUOTATION or self.is_open is False:
            return False
        return f" {' '.join(words)} " in f" {' '.join(words_of(prompt))} " and self._found_open()

    def quiet_at_s(self) -> float:
        """When the last word that was played will have died away at the microphone."""
        lag_s = self._echo.lag_s()
        return self._echo.voice_end_s + (_USUAL_LAG_S if lag_s is None else lag_s) + _DYING_AWAY_S

    def _found_open(self) -> bool:
        if not self.is_open:
            _log.warning(
                "The microphone hears the speaker, so it listens only between prompts. "
                "With a headset, you can interrupt."
            )
        self.is_open = True
        return True
