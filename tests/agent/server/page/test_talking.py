"""Chromium plays a WAV file of synthetic speech as its microphone, over and over."""

import numpy as np
import soundfile
from playwright.sync_api import expect

from agent.store.records import Selection, records
from tests.browser import chromium, serious_violations
from tests.virtual_audio import synthetic_speech
from voice import audio_files
from voice.samples import RATE_HZ, silence

FAKE_MICROPHONE = "--use-fake-device-for-media-stream"
ALLOWED = {"permissions": ["microphone"]}
# A recording cannot wait for its cue, so each answer names its step.
ANSWERS = "the steam pressure is one hundred and five", "there are no leaks", "the oil level is low"


def start(page):
    expect(page.locator("#step")).to_contain_text("steam pressure")
    page.get_by_role("button", name="Talk").click()


def test_a_round_is_finished_by_voice(server, visit, person, tmp_path):
    parts = [audio_files.read(synthetic_speech(each, tmp_path / "one.wav")) for each in ANSWERS]
    sound = np.concatenate([part for each in parts for part in (silence(3), each)])
    soundfile.write(tmp_path / "microphone.wav", sound, RATE_HZ)
    recording = f"--use-file-for-fake-audio-capture={tmp_path / 'microphone.wav'}"
    with chromium(FAKE_MICROPHONE, recording) as browser:
        page = visit(browser, resuming=person, **ALLOWED)
        page.evaluate(
            """() => {
                const start = AudioBufferSourceNode.prototype.start;
                AudioBufferSourceNode.prototype.start = function (when) {
                    window.playedS = (window.playedS ?? 0) + this.buffer.duration;
                    start.call(this, when);
                };
            }"""
        )
        start(page)
        expect(page.locator("#readings dd")).to_have_text(["105 psi", "no", "low"])
        assert page.evaluate("playedS") > 2
        assert serious_violations(page) == []
    (run,) = records(server.database, Selection(user=person.name))
    assert (run.status, [each.value for each in run.readings]) == ("complete", [105, False, "low"])


def test_the_voice_comes_back_by_itself_after_a_drop(visit, person, tmp_path):
    soundfile.write(tmp_path / "quiet.wav", silence(1), RATE_HZ)
    recording = f"--use-file-for-fake-audio-capture={tmp_path / 'quiet.wav'}"
    with chromium(FAKE_MICROPHONE, recording) as browser:
        page = visit(browser, resuming=person, **ALLOWED)
        expect(page.locator("#prompt")).to_be_visible()
        page.evaluate(
            """() => {
                window.WebSocket = class extends WebSocket {
                    constructor(url) { window.line = super(url); }
                };
            }"""
        )
        start(page)
        button = page.locator("#talk")
        expect(button).to_contain_class("live")
        expect(button).to_contain_text("Listening")
        page.evaluate("line.close(3000)")
        expect(button).to_contain_text("Speaking")
        expect(page.locator("#step")).to_contain_text("steam pressure")
        button.click()
        expect(button).to_have_text("Talk", use_inner_text=True)


def test_a_blocked_microphone_is_named_and_typing_goes_on(visit, person):
    with chromium(FAKE_MICROPHONE, "--deny-permission-prompts") as browser:
        page = visit(browser, resuming=person)
        start(page)
        expect(page.get_by_role("alert")).to_contain_text("microphone is blocked")
        page.get_by_label("Type your answer").fill("105")
        page.get_by_role("button", name="Send").click()
        expect(page.locator("#readings")).to_contain_text("105 psi")
