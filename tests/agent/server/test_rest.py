import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.folders import UNSAVED
from agent.server.routes import turns
from policies.turn import Reply
from tests.serving import WEBHOOK


def test_a_reply_has_the_shape_of_rasas(maria):
    (reply,) = maria.post(WEBHOOK, json={"sender": "x", "message": "105"}).json()

    assert set(reply) == {"recipient_id", "text", "custom"}
    assert reply["recipient_id"] == maria.name
    assert "105" in reply["text"]
    assert set(reply["custom"]) >= set(Reply.__struct_fields__)
    assert (reply["custom"]["values"], reply["custom"]["step"]) == ({"pressure": 105}, "stack")


def test_a_round_is_asked_for_in_words_and_finished(server):
    client = server.account()
    assert client.say("hello")["act"] == "question"

    last = client.say("the plant walk", "105", "410", "no", "normal", "4200", "yes")

    (run,) = client.get("/api/runs").json()["runs"]
    assert (run["user"], run["status"]) == (client.name, "complete")
    assert last["values"] == {
        r["step"]: r["value"] for r in run["readings"] if r["step"] in last["values"]
    }
    assert list(last["values"].values()) == [105, 410, False, "normal", 4200]


@pytest.mark.parametrize("message_id", ["a1", 7])
def test_a_retried_message_is_applied_once(maria, message_id):
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: maria.say("105", message_id=message_id), range(4)))

    assert replies == [replies[0]] * 4
    assert maria.say("410")["values"] == {"pressure": 105, "stack": 410}


def test_an_answer_that_waited_out_a_dropped_link_does_not_land_on_the_next_step(maria):
    asked = maria.get("/api/state").json()["revision"]
    maria.say("105")

    assert maria.send_text("110", revision=asked).status_code == 409
    assert maria.say("410", revision=asked + 1)["values"] == {"pressure": 105, "stack": 410}


def test_opening_again_resumes_and_stores_nothing(maria):
    maria.say("105")

    resumed = maria.say("410", domain="Plant walk", opens=True)

    assert (resumed["values"], resumed["step"]) == ({"pressure": 105}, "stack")


def test_doubtful_speech_is_confirmed(maria):
    reply = maria.say("105", confidence=0.3, delay=1, duration=1)

    assert (reply["act"], reply["values"]) == ("confirm", {})


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"105", 400, "object"),
        (b'{"message": "1', 400, "JSON"),
        (b'{"message": "\xff"}', 400, "UTF-8"),
        (b'{"message": "\\ud800"}', 400, "JSON"),
        (b'{"x": ' + b"[" * 60_000, 400, "JSON"),
        (b'{"sender": "x"}', 400, "message"),
        (b'{"message": 105}', 400, "message"),
        (b'{"message": "105", "metadata": {"confidence": 7}}', 400, "confidence"),
        (b'{"message": "105", "metadata": {"duration": 121}}', 400, "duration"),
        (b'{"message": "%b"}' % (b"1" * 2001), 413, "2,000 characters"),
        (b'{"message": "%b"}' % (b"1" * 200_000), 413, "65,536 bytes"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_is_refused_by_its_cause_and_changes_nothing(maria, body, status, cause):
    response = maria.post(WEBHOOK, content=body)

    assert response.status_code == status
    assert cause in response.json()["error"]
    assert maria.get("/api/state").json()["revision"] == 1


def test_a_body_of_no_stated_length_is_limited_too(maria):
    assert maria.post(WEBHOOK, content=iter([b" " * 10_000] * 10)).status_code == 413


def test_any_text_gets_a_reply_and_the_same_one_again(server):
    client = server.account()

    @settings(max_examples=25)
    @given(st.text(), st.uuids().map(str))
    def check(text, unique):
        sent = {"message_id": f"{unique}{hash(text)}", "domain": "plant"}
        assert client.say(text, **sent) == client.say(text, **sent)

    check()


def test_a_page_can_resume_from_the_state(maria):
    maria.say("130", "yes")
    last = maria.say("skip", message_id="m3")

    state = maria.get("/api/state").json()

    assert state["reply"]["text"] == last["text"] == state["turns"][-1]["said"]
    assert [turn["heard"] for turn in state["turns"]] == ["hello", "130", "yes", "skip"]
    assert state["turns"][-1]["message_id"] == "m3"
    first = state["run"]["steps"][0]
    assert first | {"name": "steam pressure", "value": 130, "unit": "psi"} == first
    assert first["status"] == "abnormal"
    assert {"key": "plant", "title": "Plant walk"} in state["menu"]


def test_thumbs_can_be_given_changed_and_taken_back(maria):
    def thumbs_after(**thumb):
        assert maria.post("/api/thumbs", json=thumb).status_code == 204
        state = maria.get("/api/state").json()
        return state["turns"][0]["thumb"], state["thumb"]

    turn = maria.get("/api/state").json()["turns"][0]["id"]
    assert thumbs_after(turn=turn, up=False) == (False, None)
    assert thumbs_after(up=False) == (False, False)
    assert maria.say("105", "stop")["act"] == "done"
    assert thumbs_after(up=True) == (False, True)
    maria.say("hello")
    assert thumbs_after(turn=turn, up=None) == (None, None)  # and that is a new dialog


def test_health_needs_no_token(server):
    assert server.client().get("/health").json() == {"status": "ok"}


def test_a_cry_for_help_is_answered_though_it_is_too_long_or_out_of_step(maria):
    for words, revision in (("I've fallen. " + "oh dear " * 300, None), ("I've fallen", 99)):
        reply = maria.say(words, revision=revision)
        assert reply["text"].startswith("If you need help now") and reply["saved"] is False
    assert maria.say("105")["values"] == {"pressure": 105}


def test_words_from_a_caller_who_cannot_be_checked_cannot_fill_the_disk(home):
    home.mkdir(exist_ok=True)
    file = home / UNSAVED
    turns._alarm_for_anyone("I've fallen", "The database is down.")
    assert "I've fallen" in file.read_text()

    os.truncate(file, turns.FULL_AT)
    replies = [turns._alarm_for_anyone("I've fallen", "The database is down.") for _ in range(3)]

    assert all(each.text.startswith("If you need help now") for each in replies)
    (added,) = file.read_bytes()[turns.FULL_AT :].splitlines()
    assert b"is full" in added
