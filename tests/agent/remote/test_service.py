import asyncio
import logging
import time
from datetime import timedelta

import pytest

from agent.remote.http_client import Remote
from agent.remote.protocols import post_to_rasa
from agent.site.remote_agents import remote_services
from tests.agent.remote.endpoint import BACKUP_SAYS, FAULTS, STALL_S, completion
from tests.visiting import Visit

KEY = "sk-test-4f9a1c77e0b2"


@pytest.fixture
def visit(configure, endpoint):
    def start(model, **more):
        first = endpoint.agent("Robin", model, backup="spare") | more
        configure(first, endpoint.agent("spare", timeout=20))
        return Visit(remote_services()[0])

    return start


@pytest.mark.parametrize("fault", [*FAULTS, "hangs up"])
def test_the_backup_answers_the_same_turn(visit, endpoint, caplog, fault):
    assert visit(fault, timeout=20).say("how are you") == BACKUP_SAYS
    assert [body["model"] for _, body in endpoint.requests] == [fault, "spare"]
    assert endpoint.sent_to("spare")[0][-1] == {"role": "user", "content": "how are you"}
    assert "Robin gave no answer" in caplog.text


@pytest.mark.parametrize("fault", ["slow", "dripping"])
def test_the_time_limit_is_on_the_whole_exchange(visit, fault):
    started = time.monotonic()
    assert visit(fault, timeout=0.5).say("how are you") == BACKUP_SAYS
    assert time.monotonic() - started < STALL_S / 5


def test_nobody_waits_for_a_slow_agent_on_every_turn(visit, endpoint):
    talk = visit("slow", timeout=1)
    talk.say("one", "two", "three")
    assert len(endpoint.sent_to("slow")) == 1
    talk.at += timedelta(minutes=2)
    talk.say("four")
    assert len(endpoint.sent_to("slow")) == 2


def test_backups_form_a_chain(configure, endpoint):
    agent = endpoint.agent
    configure(agent("500", backup="empty"), agent("empty", backup="Spare"), agent("spare"))
    (service,) = remote_services()
    assert Visit(service).say("good day") == BACKUP_SAYS


def test_with_none_left_it_says_so_plainly_and_then_lets_go(configure, endpoint):
    configure(endpoint.agent("Robin", "500"))
    talk = Visit(*remote_services())
    assert talk.say("how are you") == (
        "Sorry, I have no answer to that just now. You can ask again, or ask for something else."
    )
    assert "leave that for later" in talk.say("how are you")
    assert talk.move.question is None


def test_each_agent_is_sent_only_the_turns_that_it_answered(visit, endpoint):
    talk = visit("flaky")
    talk.say("one")
    endpoint.replies["flaky"] = FAULTS["500"]
    talk.say("two")
    del endpoint.replies["flaky"]
    talk.say("three")
    assert [line["content"] for line in endpoint.sent_to("spare")[0][1:]] == ["two"]
    last = endpoint.sent_to("flaky")[-1]
    assert [line["role"] for line in last] == ["system", "user", "assistant", "user"]
    assert [line["content"] for line in last[1:]] == ["one", "That makes 1.", "three"]


def test_history_is_bounded(visit):
    assert visit("fine").say(*(f"line {n}" for n in range(14))) == "That makes 11."


@pytest.mark.parametrize(
    ("model", "key"),
    [("401", KEY), ("tells the key", KEY), ("fine", f"{KEY}\nmore"), ("fine", f"{KEY}é")],
)
def test_a_key_reaches_no_log_reply_state_or_backup(
    visit, endpoint, monkeypatch, caplog, model, key
):
    caplog.set_level(logging.INFO)
    monkeypatch.setenv("ROBIN_KEY", key)
    talk = visit(model, key_env="ROBIN_KEY")
    assert talk.say("good day") == BACKUP_SAYS
    assert KEY not in caplog.text + repr(talk.move)
    assert "Authorization" not in endpoint.requests[-1][0]


def test_the_key_is_sent_as_a_bearer_token(visit, endpoint, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("ROBIN_KEY", f"{KEY}\n")
    visit("fine", key_env="ROBIN_KEY").say("good day")
    assert endpoint.requests[0][0]["Authorization"] == f"Bearer {KEY}"
    assert KEY not in caplog.text


def test_without_its_key_an_agent_is_sent_nothing(visit, endpoint, caplog):
    assert visit("fine", key_env="NO_SUCH_KEY").say("good day") == BACKUP_SAYS
    assert not endpoint.sent_to("fine")
    assert "key_env names is not set" in caplog.text


def test_the_address_may_include_the_path(visit, endpoint):
    assert visit("fine", url=f"{endpoint.url}/chat/completions/").say("hi") == "That makes 1."


def test_it_can_be_called_from_an_event_loop(visit):
    async def turn():
        return visit("fine").say("good day")

    assert asyncio.run(turn()) == "That makes 1."


def test_content_may_be_a_list_of_parts(visit, endpoint):
    parts = [{"type": "reasoning", "text": "Perhaps 20."}, {"type": "image_url", "image_url": {}}]
    parts += [{"type": "text", "text": text} for text in ("It is not", "safe at -", "18.")]
    endpoint.replies["parts"] = 200, completion(parts)
    assert visit("parts").say("good day") == "It is not safe at -18."


def test_the_backup_answers_for_a_reply_with_no_whole_sentence(visit, endpoint):
    endpoint.replies["cut"] = 200, completion("It is safe to open the valve", "length")
    assert visit("cut").say("good day") == BACKUP_SAYS


def test_a_rasa_button_may_have_a_number_for_a_payload(endpoint):
    buttons = [{"title": "None", "payload": 0}, {"title": 1.5, "payload": 1.5}, {"title": "More"}]
    endpoint.replies["bot"] = 200, [{"text": "How many?", "buttons": buttons}]
    reply = post_to_rasa(Remote("bot", "rasa", endpoint.url), {"sender": "a", "message": "bot"})
    assert reply.buttons == {"None": "0", "1.5": "1.5", "More": ""}


def test_a_refusal_is_an_answer(visit, endpoint):
    endpoint.replies["shy"] = 200, completion(None, refusal="I can't help with that.")
    assert visit("shy").say("good day") == "I can't help with that."


def test_only_its_own_question_makes_no_an_answer(visit, endpoint):
    endpoint.replies["keen"] = 200, completion("I like **soup**. Do you?")
    talk = visit("keen")
    talk.say("what do you like")
    assert (talk.move.facts, talk.move.question.wordings) == (("I like soup.",), ("Do you?",))
    assert not talk.move.settled and not talk.grasp("no").loose
    endpoint.replies["keen"] = 200, completion("Fair enough.")
    talk.say("no")
    assert talk.move.question.wordings == ()
    assert talk.move.settled and talk.grasp("no").loose


@pytest.mark.parametrize("opening", ["", "Robin", "can I talk to Robin please"])
def test_a_bare_summons_is_sent_as_a_greeting(visit, endpoint, opening):
    visit("fine").say(opening)
    assert endpoint.sent_to("fine")[0][-1]["content"] == "hello"


def test_routing_by_topic(visit):
    talk = visit("fine", topics=["recipe", "football scores"])
    for text in ("Any good recipes?", "what were the football scores"):
        assert not talk.grasp(text).loose
    for text in ("scores of them", "one oh five", "what's the weather", "let's chat", ""):
        assert talk.grasp(text) is None
    assert not visit("fine").grasp("let's have a chat").loose
    assert visit("fine", anything=True).grasp("what's the weather").loose
