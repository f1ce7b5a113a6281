"""`heedful talk`, through real audio devices."""

import json
import os
import sys

import numpy as np
import pexpect
import pytest
import soundfile

from tests.driving import BIN, exported, stored
from tests.virtual_audio import VirtualAudio, synthetic_speech

CHECKLIST = """
title: Pump house
steps:
  - {id: pressure, name: discharge pressure, type: number, unit: psi}
  - {id: leaks, name: leaks, ask: "Any leaks?", normal: no}
  - {id: oil, name: oil level, type: choice, choices: [low, normal, high]}
  - {id: hours, name: hour meter, type: number}
"""
CONFIRMING = ("I heard", "I got", "Was that", "Did you say")
NUMBERS = {"pressure": (142, "one forty two"), "hours": (989, "nine eighty nine")}


@pytest.fixture(params=["synthetic", "recorded"])
def sounds(request, tmp_path):
    """What to play for each prompt. The recorded numbers are real people's, from AN4."""
    phrases = {"leaks": "no leaks", "oil level": "it is normal", "helped": "yes"}
    phrases |= dict.fromkeys(CONFIRMING, "yes")
    phrases |= {"pressure": NUMBERS["pressure"][1], "hour": NUMBERS["hours"][1]}
    sounds = {cue: synthetic_speech(text, tmp_path / f"{cue}.wav") for cue, text in phrases.items()}
    if request.param == "recorded":
        speech = request.getfixturevalue("datasets") / "speech"
        clips = [json.loads(line) for line in (speech / "an4.jsonl").read_text().splitlines()]
        by_value = {clip["value"]: speech / clip["file"] for clip in clips}
        sounds |= {"pressure": by_value[142], "hour": by_value[989]}
    return sounds


def test_a_spoken_round_is_exported_as_it_was_spoken(runtime, sounds, tmp_path):
    checklist = tmp_path / "pumps.yml"
    checklist.write_text(CHECKLIST)

    with VirtualAudio() as audio, audio.record(tmp_path / "agent.wav"):
        options = {"env": os.environ | audio.env, "encoding": "utf-8", "timeout": 120}
        terminal = pexpect.spawn(str(BIN / "heedful"), ["talk", str(checklist)], **options)
        terminal.logfile_read = sys.stdout
        try:
            for _ in range(15):
                if terminal.expect([pexpect.EOF, "you: "]) == 0:
                    break
                prompt = terminal.before.rpartition("agent:")[2].casefold()
                audio.speak(sounds[cue_for(prompt, sounds)])
        finally:
            terminal.close(force=True)

    assert terminal.exitstatus == 0
    (run,) = exported()
    assert run["status"] == "complete"
    assert stored(run) == {"pressure": 142, "leaks": False, "oil": "normal", "hours": 989}
    voice, rate_hz = soundfile.read(tmp_path / "agent.wav")
    assert np.count_nonzero(np.abs(voice) > 0.02) > 3 * rate_hz


def cue_for(prompt, cues):
    """A confirmation, else whatever the prompt names last."""
    confirming = (cue for cue in CONFIRMING if cue.casefold() in prompt)
    return next(confirming, None) or max(cues, key=lambda cue: prompt.rfind(cue.casefold()))
