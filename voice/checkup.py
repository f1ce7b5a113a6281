"""The checks of `heedful doctor`, each of which prints what it finds."""

import math
import sys

import numpy as np

from voice.devices import portaudio
from voice.devices.headset import Headset
from voice.hearing import Expectation, Rating
from voice.numerals import words_of
from voice.ports import Prompt, Said, State
from voice.recognition.ears import Ears
from voice.samples import FRAME_S, Samples
from voice.speech.mouth import Mouth
from voice.talk import Talk

_METER_S = 2.0
_FLOOR_DB = -90.0  # a 16-bit microphone that is on gives more than this
_CLIPPING = 0.99
_WAIT_S = 6.0
_INVITATION = "This is a test of the sound. After the tone, say any number."


def list_devices() -> None:
    for role in (portaudio.MICROPHONE, portaudio.SPEAKER):
        print(f"{role.name.capitalize()}s:")
        for name in portaudio.names(role) or ["(none)"]:
            print(f"  {name}")


def show_level(headset: Headset) -> None:
    frames: list[Samples] = []
    while len(frames) * FRAME_S < _METER_S:
        frames += headset.microphone.frames()
        if sys.stdout.isatty():
            print(_meter(np.concatenate(frames[-4:])), end="\r", flush=True)
    sound = np.concatenate(frames)
    print(_meter(sound))
    if _level_db(sound) <= _FLOOR_DB:
        print("The microphone gives pure silence. If it stays so when you speak, unmute it.")
    elif np.abs(sound).max() >= _CLIPPING:
        print("The microphone is overloaded. Turn its level down in the system's sound settings.")


def try_a_turn(headset: Headset, ears: Ears, mouth: Mouth) -> None:
    if not len(mouth.sound_of("Ready.", Prompt("").wpm).result()):
        print("No synthesiser works, so prompts will be shown but not spoken.")
    headset.read()  # discards the sound recorded while the models loaded
    talk = Talk(headset, headset, ears, mouth, _SoundCheck(), _show_invitation)
    talk.run()
    if talk.has_echo:
        print("Echo: the speaker reaches the microphone, so prompts cannot be interrupted.")
    else:
        print("Echo: none, so prompts can be interrupted. If you heard nothing, try --speaker.")


class _SoundCheck:
    """A one-turn dialog that repeats what it heard."""

    def open(self) -> Prompt:
        return Prompt(_INVITATION)

    def say(self, said: Said) -> Prompt:
        if not said.text:
            print("Heard: nothing. If you spoke, move closer or try another --microphone.")
            return Prompt("I heard nothing.", last=True)
        print(f'Heard: "{said.text}", with a confidence of {said.confidence:.2f}')
        return Prompt(f"I heard: {said.text}", last=True)

    def expectation(self) -> Expectation:
        return Expectation(_rate, wants_number=True, wait_s=_WAIT_S)


def _rate(text: str) -> Rating:
    return Rating(" ".join(w for w in words_of(text) if w not in ("hundred", "and", "oh")) or None)


def _show_invitation(state: State) -> None:
    if state == "listening":
        print("Say any number.", flush=True)


def _meter(sound: Samples) -> str:
    level_db = _level_db(sound)
    return f"Input level: [{'#' * round(30 * (1 - level_db / _FLOOR_DB)):30}] {level_db:3.0f} dBFS"


def _level_db(sound: Samples) -> float:
    return max(_FLOOR_DB, 10 * math.log10(float(np.mean(sound**2)) or 1e-12))
