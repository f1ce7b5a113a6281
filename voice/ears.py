"""Hears one utterance, from the microphone or from a file."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from voice import audio_files, doubt
from voice.hearing import Expectation, Heard
from voice.microphone import Microphone
from voice.recognition import recognise
from voice.samples import FRAME, FRAME_S, LONGEST_UTTERANCE_S, from_pcm, silence
from voice.utterance import Recorder
from voice.whisper import Whisper

_SILENCE = Heard("", confidence=1.0)
_MARGIN = silence(0.25)  # Silero misses a short word that fills its file
_LONGEST_READING_S = 30  # talk that outlasts this at a number step is other people's


class Ears:
    """Holds the models. It keeps no sound from one call to the next."""

    def __init__(self, model_folder: Path) -> None:
        self._whisper = Whisper(Path(model_folder))
        Recorder()  # loads Silero now, rather than during the first answer

    def hear_file(self, path: str | Path, expectation: Expectation) -> Heard:
        """The whole file is one utterance, however long its pauses. It tells no delay."""
        samples = np.concatenate([_MARGIN, audio_files.read(path), _MARGIN])
        recorder = Recorder()
        for frame in np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME):
            recorder.add(frame)
        return replace(self._hear(recorder, expectation), delay_s=None)

    def listen(self, microphone: Microphone, expectation: Expectation) -> Heard:
        """The next utterance to begin within the wait. A cough does not end the wait."""
        microphone.forget()
        waited_s = 0.0
        while True:
            recorder, recorded_s = _record(microphone, expectation, expectation.wait_s - waited_s)
            heard = self._hear(recorder, expectation)
            if heard.text:
                if recorder.length_s >= _limit_s(expectation):  # cut off, so a part is lost
                    heard = replace(heard, confidence=min(heard.confidence, doubt.DOUBTFUL))
                return replace(heard, delay_s=waited_s + (heard.delay_s or 0.0))
            waited_s += recorded_s
            if waited_s >= expectation.wait_s:
                return _SILENCE

    def _hear(self, recorder: Recorder, expectation: Expectation) -> Heard:
        utterance = recorder.utterance()
        if utterance is None:
            return _SILENCE
        heard = recognise(self._whisper, utterance, expectation)
        if not heard.text:
            return _SILENCE
        return replace(
            heard,
            delay_s=utterance.start_s,
            duration_s=utterance.duration_s,
            pause_s=utterance.pause_s,
        )


def _record(
    microphone: Microphone, expectation: Expectation, wait_s: float
) -> tuple[Recorder, float]:
    """Records to the end of a turn or of the wait, and gives the seconds that this took."""
    recorder, recorded_s = Recorder(), 0.0
    while True:
        recorder.add(from_pcm(microphone.read(FRAME)))
        recorded_s += FRAME_S
        if recorder.began:
            over = recorder.pause_s >= expectation.pause_s
            over = over or recorder.length_s >= _limit_s(expectation)
        else:
            over = recorded_s >= wait_s and not recorder.stirring
        if over:
            return recorder, recorded_s


def _limit_s(expectation: Expectation) -> float:
    return _LONGEST_READING_S if expectation.wants_number else LONGEST_UTTERANCE_S
