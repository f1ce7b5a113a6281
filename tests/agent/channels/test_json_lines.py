import json

import pytest

from tests.driving import PLANT, exported, heedful, stored
from tests.virtual_audio import synthetic_speech

FIELDS = {"text", "act", "step", "pending", "values", "detail", "wpm", "wait", "nuf"}
ROUND = ("105", "410", "no", "normal", "1200")


def test_a_real_process_prints_one_line_for_each_and_nothing_else(runtime):
    lines = ['{"text": "hello"}', "nonsense", '{"text": "105"}', "", '{"text": "stop"}']

    result = heedful("chat", PLANT, "--json", "--user", "Maria", typed="\n".join(lines))

    replies = [json.loads(line) for line in result.stdout.splitlines()]
    assert [reply.get("act", "error") for reply in replies] == [
        "ask",
        "error",
        "ask",
        "error",
        "done",
    ]
    assert set(replies[0]) >= FIELDS
    assert (result.returncode, result.stderr) == (0, "")
    assert [(run["user"], run["status"], stored(run)) for run in exported()] == [
        ("Maria", "open", {"pressure": 105})
    ]


def test_a_first_line_stores_nothing_and_has_no_score(chat):
    reply = chat().say("105")

    assert (reply["values"], reply["step"], reply["nuf"]) == ({}, "pressure", None)


def test_the_line_after_done_begins_another_run(chat):
    talk = chat()
    assert talk.say("hello", *ROUND, "yes")["act"] == "done"

    assert talk.say("105")["values"] == {}
    assert [run["status"] for run in exported()] == ["complete", "open"]


def test_a_run_is_complete_before_the_closing_question_is_answered(chat):
    assert chat().say("hello", *ROUND)["act"] == "question"

    assert exported()[0]["status"] == "complete"


def test_one_process_keeps_people_apart_and_ignores_the_case_of_names(chat):
    talk = chat()
    talk.say("hello", "105", user="Maria")
    talk.say("hello", "90", user="Bob")

    assert talk.say("410", user="MARIA")["values"] == {"pressure": 105, "stack": 410}
    assert {run["user"]: stored(run) for run in exported()} == {
        "Maria": {"pressure": 105, "stack": 410},
        "Bob": {"pressure": 90},
    }


def test_audio_is_heard_like_a_microphone(chat, tmp_path):
    talk = chat()
    talk.say("hello")
    sound = synthetic_speech("ninety five", tmp_path / "reading.wav")

    (reply,) = talk.send(json.dumps({"audio": str(sound)}).encode())

    assert reply["values"] == {"pressure": 95}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"[1]", "object"),
        (b"{}", "`text` or `audio`"),
        (b'{"text": 105}', "text"),
        (b'{"text": "\xff"}', "not JSON"),
        (b"[" * 50_000, "object"),
        (b'{"text": "a", "x": ' + b"[" * 50_000, "not JSON"),
        (b'{"text": "105", "confidence": 2}', "confidence"),
        (b'{"text": "105", "delay": "soon"}', "delay"),
        (b'{"text": "105", "duration": 121}', "120 seconds"),
        (b'{"text": "105", "at": "2030-01-01T08:00:00"}', "offset"),
        (b'{"text": "105", "at": "0001-01-01T00:00+05:00"}', "ISO 8601"),
        (b'{"text": "105", "user": " "}', "name"),
        (b'{"audio": "nowhere.wav"}', "nowhere.wav"),
        (b'{"text": "' + b"a" * 2001 + b'"}', "2,000"),
        (b'{"text": "' + b"a" * 1_000_000 + b'"}', "2,000"),
    ],
    ids=lambda value: str(value[:40]),
)
def test_a_bad_line_gets_one_error_and_changes_nothing(chat, line, cause):
    talk = chat()
    talk.say("hello")

    error, reply = talk.send(line + b'\n{"text": "90"}\n')

    assert list(error) == ["error"]
    assert cause in error["error"]
    assert reply["values"] == {"pressure": 90}


def test_a_continuation_replaces_the_part_that_was_stored(chat):
    talk = chat()
    talk.say("hello", "ninety")

    assert talk.say("ninety six", continues=True)["values"] == {"pressure": 96}


def test_a_warning_that_was_interrupted_is_said_again(chat):
    talk = chat()
    prompt = talk.say("hello")["text"]
    unheard = prompt[prompt.index("beside it is hot") :]

    assert "hot" in talk.say("105", unheard=unheard)["text"]


def test_someone_who_spoke_many_people_ago_carries_on(chat, monkeypatch):
    monkeypatch.setattr("agent.channels.json_lines._REPLIES_KEPT", 1)
    talk = chat()
    talk.say("hello", "105", user="Maria")
    talk.say("hello", user="Bob")

    assert talk.say("410", user="Maria")["values"] == {"pressure": 105, "stack": 410}
