"""Real time on virtual devices: the wait for a reply, an interruption's effect, and idling."""

import os
import statistics
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
import soundfile
import speech_recognition
from faster_whisper import WhisperModel

from agent.channels import voice_settings
from agent.models import speech_models
from benchmarks import _recordings
from benchmarks._markdown import table
from benchmarks.talking.rounds import Answering, new_round
from benchmarks.talking.taps import tap
from tests.virtual_audio import VirtualAudio
from voice.devices import portaudio as devices
from voice.devices.headset import Headset
from voice.devices.speaker import Speaker
from voice.ports import Prompt
from voice.recognition.ears import Ears
from voice.samples import PCM_WIDTH, RATE_HZ, Samples, from_pcm
from voice.speech.espeak import Espeak
from voice.talk import Talk

_ANSWERS, _BASELINE_ANSWERS, _INTERRUPTIONS = 20, 8, 8
_IDLE_S = 10
_UNDER_WAY_BLOCKS = 30  # of 10 ms, that the agent says before it is interrupted
_MONOLOGUE = "We were all along the main line a while ago and now we are moving on a long way more."


class _Person:
    """Speaks into the virtual microphone, and notes when each sound began and ended there."""

    def __init__(self, audio: VirtualAudio, wav: Path, own: list[float], agents: list[float]):
        self._audio, self._wav, self._own, self._agents = audio, wav, own, agents

    def answer(self, sound: Samples) -> tuple[float, float]:
        """When the answer ended, and when the reply's first word began."""
        end = self._say(sound)[-1]
        while not self._agents or self._agents[-1] < end:
            assert time.monotonic() < end + 30, "No reply came."
            time.sleep(0.02)
        return end, next(at for at in self._agents if at > end)

    def interrupt(self, sound: Samples) -> float:
        """How long the agent went on after the person began."""
        self._agents.clear()
        while len(self._agents) < _UNDER_WAY_BLOCKS:
            time.sleep(0.02)
        times = self._say(sound)
        return max(at for at in self._agents if at < times[-1]) - times[0]

    def _say(self, sound: Samples) -> list[float]:
        self._own.clear()
        soundfile.write(self._wav, sound, RATE_HZ)
        self._audio.speak(self._wav)
        return self._own


@contextmanager
def _person() -> Iterator[_Person]:
    with ExitStack() as stack:
        audio = stack.enter_context(VirtualAudio())
        stack.enter_context(patch.dict(os.environ, audio.env))
        devices.rescan()
        wav = Path(stack.enter_context(tempfile.TemporaryDirectory()), "answer.wav")
        taps = [stack.enter_context(tap(device)) for device in ("microphone", "speaker")]
        yield _Person(audio, wav, *taps)


def report(data: Path) -> str:
    clips = _recordings.numbers(data)[::5][:_ANSWERS]
    sounds = [sound for sound, _ in clips]
    with _person() as person:
        theirs = _baseline(person, sounds[:_BASELINE_ANSWERS])
        ours, stages, stops, idle = _heedful(person, clips)
    rows = [_row("Baseline: answer's end to first word", theirs), _row("Heedful: the same", ours)]
    rows += [_row(f"- {name}", seconds) for name, seconds in stages.items()]
    rows += [_row("Speaking over a prompt, to its silence", stops)]
    ratio = statistics.median(ours) / statistics.median(theirs)
    return (
        f"{table(['Wait', 'Turns', 'Median, ms', '95th percentile, ms'], rows)}\n\n"
        f"The median is {ratio:.2f} of the baseline's. Listening idle takes {idle:.1%} of a core."
    )


def _row(name: str, seconds: list[float]) -> list[str]:
    return [name, str(len(seconds)), *(f"{1000 * s:.0f}" for s in np.percentile(seconds, [50, 95]))]


def _baseline(person: _Person, sounds: list[Samples]) -> list[float]:
    """`listen`, `transcribe` and pyttsx3, with their defaults. It is spared any dialog."""
    model = WhisperModel(str(speech_models.whisper()), compute_type="int8")
    listener = speech_recognition.Recognizer()

    def reply(headset: Headset, speaker: Speaker) -> None:
        audio = listener.listen(headset.microphone, timeout=30)
        sound = from_pcm(audio.get_raw_data(RATE_HZ, PCM_WIDTH))
        text = "".join(segment.text for segment in model.transcribe(sound)[0])
        speaker.play(voice.at_rate(text or "Pardon?", 200) / 2)
        time.sleep(speaker.queued_s)

    waits = []
    with Headset() as headset, closing(Espeak()) as voice:
        voice.at_rate("Ready.", 200)
        for sound in sounds:
            headset.read()
            listener.energy_threshold = 300  # its default, which pure silence would wear down
            turn = threading.Thread(target=reply, args=(headset, headset.speaker))
            turn.start()
            end, word = person.answer(sound)
            waits.append(word - end)
            turn.join()
    return waits


def _heedful(
    person: _Person, clips: list[tuple[Samples, float]]
) -> tuple[list[float], dict[str, list[float]], list[float], float]:
    listening, spans = threading.Event(), defaultdict(list)

    def timed(name: str, work: Callable[..., object]) -> Callable[..., object]:
        def run(*arguments: object) -> object:
            began = time.monotonic()
            try:
                return work(*arguments)
            finally:
                spans[name].append((began, time.monotonic()))

        return run

    def follow(state: str) -> None:
        listening.set() if state == "listening" else listening.clear()

    with new_round(60) as conversation, voice_settings.mouth() as mouth, Headset() as headset:
        ears: Ears = voice_settings.ears()
        dialog = Answering(conversation, clips * 3, speak=lambda _: None)
        ears.hear, dialog.say = timed("hear", ears.hear), timed("decide", dialog.say)
        talk = Talk(headset, headset, ears, mouth, dialog, follow)
        talking = threading.Thread(target=talk.run, daemon=True)
        talking.start()
        waits, stages, stops = [], defaultdict(list), []
        for sound, _ in clips:
            assert listening.wait(60), "The agent is not listening."
            end, word = person.answer(sound)
            waits.append(word - end)
            hearing, deciding = spans["hear"][-1], spans["decide"][-1]
            stages["until recognition starts"].append(hearing[0] - end)
            stages["recognition"].append(hearing[1] - hearing[0])
            stages["the rest of the pause, and the dialog"].append(deciding[1] - hearing[1])
            stages["synthesis and the speaker's buffer"].append(word - deciding[1])
        mouth.sound_of(_MONOLOGUE, Prompt("").wpm).result()
        for sound, _ in clips[:_INTERRUPTIONS]:
            talk.interject(Prompt(_MONOLOGUE))
            time.sleep(0.3)  # for the last reply to stop
            stops.append(person.interrupt(sound))
            time.sleep(1.2)
        talk.interject(Prompt(""))
        idle = _idle_share()
        talk.interject(Prompt("", last=True))
        talking.join()
    return waits, stages, stops, idle


def _idle_share() -> float:
    """Of every thread but the stopwatches'."""

    def used_s() -> float:
        taps = (thread.ident for thread in threading.enumerate() if thread.name == "tap")
        return time.process_time() - sum(
            time.clock_gettime(time.pthread_getcpuclockid(ident)) for ident in taps
        )

    time.sleep(2)
    before = used_s()
    time.sleep(_IDLE_S)
    return (used_s() - before) / _IDLE_S
