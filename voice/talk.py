"""A spoken conversation: says a prompt, hears the answer, and passes it to the dialog.

It runs in its caller's thread, and tells time by the microphone's samples alone.
"""

import math
from collections.abc import Callable, Sequence
from queue import SimpleQueue

from msgspec.structs import replace

from voice.devices.echo import Echo
from voice.devices.room import Room
from voice.hearing import Expectation, Heard
from voice.listening.joining import Previous, Sequel
from voice.listening.listener import Listener
from voice.ports import Dialog, Prompt, Said, Sink, SoundGapError, Source, State
from voice.recognition.ears import SILENCE, Ears
from voice.samples import FRAME_S, Samples
from voice.speech.mouth import Mouth
from voice.speech.playback import Cut, Playback

_FALSE_ALARMS = 2  # in a row; then a prompt is said to its end, or it might never be
_TELLING_S = 0.5  # of speech: enough to tell an echo from a person
_STRAY_S = 0.6  # a faint sound during a prompt is let go after this pause
_RINGING_S = 0.5  # the longest that a room's reverberation passes for speech
_UNDER_WAY_S = 1.5 * FRAME_S  # a sound found this soon after listening began had begun before
_CLIPPED_S = 0.15  # speech that begins this soon may be the rest of something that we missed


class _InterjectionError(Exception):
    """Unwinds the turn that an interjection replaces."""


class Talk:
    def __init__(
        self,
        source: Source,
        sink: Sink,
        ears: Ears,
        mouth: Mouth,
        dialog: Dialog,
        on_state: Callable[[State], None] = lambda _: None,
    ) -> None:
        self._source, self._sink, self._mouth = source, sink, mouth
        self._dialog, self._on_state = dialog, on_state
        self._echo = Echo()
        self._room = Room(self._echo)
        self._listener = Listener(self._read, ears, self._echo)
        self._interjections: SimpleQueue[Prompt] = SimpleQueue()
        self._previous: Previous | None = None
        self._false_alarms = 0
        self._deaf_until_s = -math.inf

    @property
    def has_echo(self) -> bool:
        return bool(self._room.is_open)

    def run(self) -> None:
        """Until the dialog's last prompt has been said."""
        prompt = self._dialog.open()
        while True:
            try:
                if prompt.last:
                    self._say(prompt, interruptible=False)
                    return
                said = self._turn(prompt)
            except _InterjectionError:
                prompt = self._start_again(self._interjections.get())
            except SoundGapError:
                self._room.is_open = None  # it may be another device now
                prompt = self._start_again(replace(prompt, stored=False))
            else:
                self._on_state("thinking")
                prompt = self._dialog.say(said)

    def interject(self, prompt: Prompt) -> None:
        """Drops the turn under way for this prompt, as after a typed answer. From any thread."""
        self._interjections.put(prompt)

    def _read(self) -> Sequence[Samples]:
        if not self._interjections.empty():
            raise _InterjectionError
        return self._source.read()

    def _start_again(self, prompt: Prompt) -> Prompt:
        self._sink.stop()
        self._echo.stopped()
        self._listener.forget(keep_lead=False)
        self._previous = None
        return prompt

    def _turn(self, prompt: Prompt) -> Said:
        expectation = self._dialog.expectation()
        while True:
            cut = self._say(prompt, interruptible=self._false_alarms < _FALSE_ALARMS)
            resumable = cut is not None and bool(cut.unheard)
            said = self._listen(prompt, expectation, cut, 0 if resumable else expectation.wait_s)
            if said.text or cut is None or not resumable:
                return said
            self._false_alarms += 1
            prompt = replace(prompt, text=cut.unheard, stored=False)

    def _say(self, prompt: Prompt, interruptible: bool) -> Cut | None:
        """Returns when it has been heard, or tells where they cut it off."""
        if not prompt.text:
            return None
        self._on_state("speaking")
        listener, room = self._listener, self._room
        playback = Playback(prompt, self._mouth, self._sink, self._echo)
        while not playback.is_over:
            listener.catch_up()
            if not listener.clearly_speech:
                if room.is_open is None:
                    room.spoke_unechoed(playback.heard_s)
                if listener.pause_s > _STRAY_S:
                    listener.forget()
            elif interruptible and self._is_a_person(playback):
                return playback.stop(self._echo.now_s - listener.start_s)
            playback.feed()
        if room.is_open is None and listener.began:
            room.echoes(listener.start_s)
        if room.is_open or not interruptible:
            self._sit_out(playback)
        return None

    def _is_a_person(self, playback: Playback) -> bool:
        if self._room.is_open is None and playback.heard_s > 0:
            start_s = self._listener.start_s
            return self._echo.now_s - start_s >= _TELLING_S and not self._room.echoes(start_s)
        return not self._room.is_open

    def _sit_out(self, playback: Playback) -> None:
        """Lets the echo pass, and forgets all that was heard during the prompt."""
        quiet_at_s = self._room.quiet_at_s() if self._room.is_open else 0.0
        while self._echo.now_s < quiet_at_s:
            self._listener.catch_up()
        if not (self._listener.began or self._listener.clearly_speech):
            self._room.spoke_unechoed(playback.heard_s)
        self._listener.forget(keep_lead=False)
        self._deaf_until_s = self._echo.now_s
        self._false_alarms = 0

    def _listen(
        self, prompt: Prompt, expectation: Expectation, cut: Cut | None, wait_s: float
    ) -> Said:
        """The first words to begin within the wait. A cough or a bang does not end it."""
        self._on_state("asleep" if prompt.asleep else "listening")
        listener, since_s = self._listener, self._echo.now_s
        ahead = self._mouth.prepare(prompt.ahead, prompt.wpm)
        try:
            while listener.began or listener.stirring or self._echo.now_s - since_s < wait_s:
                if not listener.began:
                    listener.catch_up()
                    continue
                for sound in ahead:  # recognition needs the processor now
                    sound.cancel()
                sequel = Sequel(self._previous, listener.start_s, cut, expectation)
                heard = self._hear(prompt, sequel.expectation)
                listener.forget()
                if heard.text:
                    delay_s = -cut.early_s if cut else sequel.start_s - since_s
                    return self._said(heard, sequel, delay_s)
        finally:
            for sound in ahead:
                sound.cancel()
        listener.forget()
        return Said("", SILENCE.confidence)

    def _hear(self, prompt: Prompt, expectation: Expectation) -> Heard:
        """The utterance that has begun, or silence if it is not a person's words for us."""
        listener, start_s = self._listener, self._listener.start_s
        clipped = start_s - self._deaf_until_s < _CLIPPED_S
        listener.await_lull(longest_s=2 * _RINGING_S)
        under_way = start_s - self._deaf_until_s < _UNDER_WAY_S
        if under_way and self._echo.now_s - start_s - listener.pause_s <= _RINGING_S:
            self._deaf_until_s = self._echo.now_s - _UNDER_WAY_S
            return SILENCE
        if not self._room.is_open and self._room.echoes(start_s):
            listener.await_lull(longest_s=4 * _RINGING_S)
            return SILENCE
        heard = listener.hear(expectation, not self._room.is_open, prompt.asleep)
        over_prompt = clipped or start_s < self._echo.voice_end_s
        if over_prompt and self._room.quotes(heard.text, prompt.text):
            return SILENCE
        if prompt.asleep and heard.text and expectation.rate(heard.text).meaning is None:
            return SILENCE
        return heard.doubted() if clipped else heard

    def _said(self, heard: Heard, sequel: Sequel, delay_s: float) -> Said:
        rating = sequel.expectation.rate(heard.text)
        in_vain = sequel.cut is not None and rating.meaning is None
        self._false_alarms = self._false_alarms + 1 if in_vain else 0
        joined = sequel.joined(heard)
        if joined and sequel.previous:
            rating = sequel.previous.rating
        whole = joined or sequel.apart(heard)
        self._previous = Previous(whole, sequel.start_s + (heard.duration_s or 0), rating)
        return Said(
            whole.text,
            whole.confidence,
            delay_s,
            whole.duration_s,
            whole.pause_s,
            unheard=sequel.cut.unheard if sequel.cut else "",
            continues=joined is not None,
        )
