from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from agent.channels.conversation import Conversation
from agent.outcome import Response
from agent.site.catalog import read_domain
from agent.site.current import current_site
from agent.store import replies
from agent.store.server_schema import replies as kept
from tests.driving import PLANT, exported, stored


@pytest.fixture
def say(runtime):
    """Each turn in a conversation of its own, as if on another server."""
    plant = current_site().catalog.offer(read_domain(PLANT))

    def say(text, user="Maria", **options):
        outcome = Conversation(runtime, user, plant, "proven", joining=False).say(text, **options)
        # Only a terminal uses `asked`, and a retry has none.
        return replace(outcome, asked=None) if isinstance(outcome, Response) else outcome

    say("hello")
    return say


def test_a_retry_gets_the_first_response_even_after_later_turns(say):
    first = say("105", message_id="a", revision=1)
    say("410", message_id="b")

    assert say("105", message_id="a", revision=1) == first
    assert [stored(run) for run in exported()] == [{"pressure": 105, "stack": 410}]


def test_copies_that_arrive_together_are_applied_once(say):
    with ThreadPoolExecutor(4) as pool:
        outcomes = list(pool.map(lambda _: say("105", message_id="a", revision=1), range(8)))

    assert outcomes == [outcomes[0]] * 8
    assert [stored(run) for run in exported()] == [{"pressure": 105}]


def test_two_people_may_use_one_message_id(say):
    say("hello", user="Omar")
    say("105", message_id="1")

    assert say("110", user="Omar", message_id="1").reply.values == {"pressure": 110}


def test_an_id_used_again_for_other_words_is_not_acknowledged(say):
    say("105", message_id="1")

    assert say("410", message_id="1").stale


def test_an_answer_to_an_earlier_question_is_refused(say):
    answered = say("105", revision=1)

    assert say("110", revision=1).stale
    assert say("410", revision=answered.revision).reply.values == {"pressure": 105, "stack": 410}


def test_a_retry_older_than_the_kept_replies_is_still_applied_once(say, monkeypatch):
    monkeypatch.setattr(replies, "_KEPT", 2)
    first = say("105", message_id="a")
    say("410")
    latest = say("no")

    again = say("105", message_id="a")

    assert (again.text, again.reply.values) == (first.text, latest.reply.values)


def test_kept_replies_are_forgotten_with_the_turns(say):
    say("105")
    say("forget me")
    say("yes")

    with current_site().database.transaction() as connection:
        assert len(connection.execute(kept.select()).all()) == 1


def test_a_nul_in_the_words_is_a_space(say):
    assert say("105\0psi", message_id="a").reply.values == {"pressure": 105}
