"""Someone who does as they are told always finishes, whatever went wrong before."""

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from tests.driving import exported, stored

TRUTH = {"pressure": 105, "stack": 410, "leaks": False, "oil": "normal", "meter": 1000}
SPOKEN = {step: "no" if value is False else str(value) for step, value in TRUTH.items()}
MISHAPS = ["", "", "", "for tea", "help", "where is it", "huh", "repeat", "wait", "999", "skip"]
MOST_TURNS = 40  # five steps, each with coaching, a confirmation and a few reminders


def cooperative(reply):
    """Spoken to by nobody, they ask for help. They know no way to wake it until they are told."""
    if not reply["text"]:
        return "what do I do"
    if reply["act"] == "wait":
        return "ready"
    if reply["act"] == "confirm":
        return "yes" if reply["pending"] == TRUTH[reply["step"]] else "no"
    if reply["act"] == "question":
        return "yes" if "help" in reply["text"].split(".")[-1] or "go on" in reply["text"] else "no"
    return "ok" if reply["act"] == "coach" else SPOKEN[reply["step"]]


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.sampled_from(MISHAPS), st.sampled_from([0.95, 0.3])), max_size=12))
@example([("", 0.95)] * 4)  # it has fallen asleep while they were looking for the gauge
def test_a_cooperative_person_finishes(chat, begin_site, mishaps):
    begin_site()
    talk = chat()
    reply = talk.say("hello")
    for words, confidence in mishaps:
        reply = talk.say(words, confidence=confidence)

    for _ in range(MOST_TURNS):
        if reply["act"] == "done":
            break
        reply = talk.say(cooperative(reply), confidence=0.95)
    else:
        pytest.fail(f"It is going in circles at: {reply['text']}")

    (run,) = exported()
    assert run["status"] == "complete" and stored(run).items() <= TRUTH.items()
