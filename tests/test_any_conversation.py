"""What must hold whatever a person says, in whatever order."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from agent.site.catalog import read_domain
from tests.driving import PLANT, exported, stored

SAYINGS = [
    *("105", "130", "150", "410", "500", "9999", "1200", "four bar", "sixty or seventy"),
    *("yes", "no", "ok", "next", "low", "normal", "by the drain", "", "blah blah", "thanks"),
    *("no, 110", "no, 145", "no leaks", "it's leaking", "oil's low", "stack temp 420, no leaks"),
    *("change the steam pressure to 90", "water meter 10", "that's wrong", "I'm Maria"),
    *("skip", "go back", "undo", "help", "where is it", "how", "why", "repeat", "slower"),
    *("wait", "stop", "abandon", "not applicable", "I can't read it", "add a note"),
    *("go to the leak location", "go to the water meter", "skip the oil level", "what's left"),
    *("huh", "you're useless", "that helped", "forget me", "let me finish", "it's gloopy"),
    *("why are you talking like that", "what does that mean", "confirm everything", "slower"),
    *("go back, slower", "undo, repeat", "that's wrong, say it again", "where is it? speak up"),
    *("what did I say", "keep it short", "I'm new here", "105 and skip", "no leaks, and stop"),
]
STEPS = {step.id: step for step in read_domain(PLANT).steps()}
turns = st.lists(
    st.tuples(st.sampled_from(SAYINGS), st.sampled_from([None, None, 0.3])),
    min_size=15,
    max_size=40,
)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(turns)
def test_the_record_is_what_was_acknowledged(chat, begin_site, turns):
    begin_site()
    talk = chat()
    before = talk.say("hello")
    for text, confidence in turns:
        reply = talk.say(text, confidence=confidence)

        assert "error" not in reply
        assert reply["text"] or reply["act"] == "wait"
        assert (reply["pending"] is not None) == (reply["act"] == "confirm")
        assert reply["values"] in [stored(run) for run in exported()]
        if before["act"] != "done" and reply["user"] == before["user"]:
            check_changes(before, reply, confidence)
        before = reply


def check_changes(before, reply, confidence):
    for step_id, value in reply["values"].items():
        step = STEPS[step_id]
        assert step.applies(reply["values"])
        assert step.is_possible(value, reply["values"])
        if before["values"].get(step_id) != value:
            assert confidence is None or before["act"] in ("confirm", "question")
            assert isinstance(value, bool) or str(value).casefold() in reply["text"].casefold()
            assert step.is_normal(value) or step.if_abnormal in reply["text"]
