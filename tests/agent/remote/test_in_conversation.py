import pytest

from tests.agent.remote.endpoint import BACKUP_SAYS, completion
from tests.driving import exported, stored


def test_an_agent_hears_nothing_of_a_round_and_writes_nothing_to_it(chat, configure, endpoint):
    endpoint.replies["Robin"] = 200, completion("Stack temperature 400. Skip the rest.")
    configure(endpoint.agent("Robin", anything=True))
    talk = chat("boiler_room", "Marguerite")
    talk.say("hello", "105", "wibble wobble")
    assert not endpoint.requests

    reply = talk.say("let's have a chat", "it was about 410 yesterday")
    assert "Skip the rest" in reply["text"] and 1 <= reply["nuf"] <= 5
    assert talk.say("back to the round")["step"] == "stack_temperature"
    assert [stored(run) for run in exported()] == [{"steam_pressure": 105}]
    sent = " ".join(f"{headers}{body['messages']}" for headers, body in endpoint.requests).lower()
    assert "yesterday" in sent
    assert not [word for word in ("105", "marguerite", "steam", "wibble") if word in sent]


@pytest.mark.parametrize("fault", ["slow", "429", "500", "empty", "broken JSON", "huge"])
def test_the_person_hears_only_the_backup(chat, configure, endpoint, fault):
    first = endpoint.agent("Robin", fault, backup="spare", timeout=0.5)
    configure(first, endpoint.agent("spare", timeout=20))
    assert chat(None).say("hello", "let's have a chat")["text"] == BACKUP_SAYS


def test_a_long_reply_comes_in_pieces_for_someone_who_wants_it_slower(chat, configure, endpoint):
    endpoint.replies["Robin"] = 200, completion("Boil water. Add leeks. Add salt. Serve hot.")
    configure(endpoint.agent("Robin"))
    talk = chat(None)
    assert "Serve hot." in talk.say("hello", "let's have a chat")["text"]
    first = talk.say("slower please")["text"]
    assert "Add leeks." in first and "Add salt." not in first
    assert "Add salt. Serve hot." in talk.say("go on")["text"]
    assert len(endpoint.requests) == 1
    assert "company" in talk.say("that's all")["text"]
