import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.server.json_api import RefusalError
from agent.server.speech.browser_audio import BrowserMicrophone, BrowserSpeaker, ConnectionLostError
from voice.samples import FRAME, RATE_HZ, VOICE_HZ, from_pcm, silence, to_pcm

SECOND = to_pcm(silence(1))


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@given(st.lists(st.integers(1, 3_000), min_size=1, max_size=20))
def test_sound_comes_out_as_it_went_in_however_it_was_divided(sizes):
    microphone, frames = BrowserMicrophone(RATE_HZ), []
    sound = (np.arange(sum(sizes)) % 30_000).astype("<i2")
    for block in np.split(sound, np.cumsum(sizes)[:-1]):
        microphone.add(block.tobytes())
        frames += microphone.read()
    whole = from_pcm(sound.tobytes())[: len(sound) // FRAME * FRAME]
    assert np.array_equal(np.reshape(frames, (-1, FRAME)), whole.reshape(-1, FRAME))


def test_a_device_rate_is_converted():
    microphone = BrowserMicrophone(3 * RATE_HZ)
    microphone.add(3 * SECOND)
    assert len(microphone.read()) == RATE_HZ // FRAME


def test_a_fast_sound_card_is_heard_for_an_hour_and_so_is_a_burst_after_a_stall():
    microphone = BrowserMicrophone(RATE_HZ, clock := Clock())
    for _ in range(3_600):
        clock.now += 0.98
        microphone.add(SECOND)
        microphone.read()
    clock.now += 9
    microphone.add(9 * SECOND)
    assert len(microphone.read()) >= 9 * RATE_HZ // FRAME


def test_a_flood_of_empty_messages_is_refused():
    microphone = BrowserMicrophone(RATE_HZ, Clock())
    with pytest.raises(RefusalError, match="faster than real time"):
        for _ in range(1_000):
            microphone.add(b"")


def test_unread_sound_is_bounded():
    microphone = BrowserMicrophone(RATE_HZ, clock := Clock())
    with pytest.raises(RefusalError, match="too busy"):
        for _ in range(70):
            clock.now += 1
            microphone.add(SECOND)


def test_sound_that_was_not_read_when_the_line_ended_is_dropped():
    microphone = BrowserMicrophone(RATE_HZ)
    microphone.add(SECOND)
    microphone.end(ConnectionLostError())
    with pytest.raises(ConnectionLostError):
        microphone.read()


def test_the_speaker_knows_how_much_is_left_to_hear():
    sent = []
    speaker = BrowserSpeaker(sent.append, clock := Clock())
    for seconds in 1, 0, 2:
        speaker.play(np.zeros(seconds * VOICE_HZ, np.float32))
    clock.now += 1
    assert speaker.queued_s == pytest.approx(2, abs=0.2)
    speaker.stop()
    assert (speaker.queued_s, len(sent), sent[-1]) == (0, 3, "hush")
