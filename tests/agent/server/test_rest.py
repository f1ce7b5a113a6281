from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone

import pytest

from agent.store.records import Selection, records
from tests.serving import WEBHOOK


@pytest.fixture
def maria(server):
    """At the first step of the plant walk."""
    with server.account() as client:
        client.say("hello", domain="plant")
        yield client


def runs_of(server, client):
    return list(records(server.database, Selection(user=client.name)))


def test_a_reply_has_the_shape_of_rasas(maria):
    (reply,) = maria.post(WEBHOOK, json={"sender": "x", "message": "105"}).json()

    assert set(reply) == {"recipient_id", "text", "custom"}
    assert "105" in reply["text"]
    assert reply["custom"]["values"] == {"pressure": 105}
    assert (reply["custom"]["act"], reply["custom"]["text"]) in [
        (act, reply["text"]) for act in ("ask", "coach")
    ]
    state = maria.get("/api/state").json()
    print(state)
    assert maria.post("/api/thumbs", json={"up": True}).status_code == 204
    assert maria.post("/api/thumbs", json={"up": False, "turn": state["turns"][0]["id"]}).status_code == 204
    print(maria.get("/api/state").json(), maria.get("/api/profile").json(), maria.get("/health").json())
