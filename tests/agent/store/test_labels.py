from datetime import datetime, timezone

from agent.store.database import Database
from agent.store.labels import labelled_turns
from agent.store.schema import moment_columns, people, turns
from agent.store.transcripts import recent_turns, set_thumb
from user_models.nuf.score import Exchange, Labelled


def test_a_label_judges_the_same_persons_turn_before_it():
    database = Database.of_site()
    rows = [
        (1, "105", "150. Stack temp?", {}),
        (2, "that helped", "Any leaks?", {"label": 5}),  # has no turn before it
        (1, "that was wrong", "Steam pressure?", {"label": 1}),
        (2, "no", "Have I helped you?", {}),
        (2, "not really", "Goodbye.", {"helped": False}),
    ]
    usual = {"act": "ask", "detail": "plain"} | moment_columns(datetime.now(timezone.utc))
    with database.transaction(writing=True) as connection:
        for name in "ab":
            person = {"key": name, "name": name, "revision": 0, "profile": "{}", "dialog": "{}"}
            connection.execute(people.insert(), person)
        for at, (person, heard, said, verdict) in enumerate(rows):
            turn = {"message_id": str(at), "person": person, "heard": heard, "said": said}
            connection.execute(turns.insert(), usual | turn | verdict)
    assert labelled_turns(database) == [
        Labelled(Exchange("105", "150. Stack temp?", "that was wrong"), 1.0, "1"),
        Labelled(Exchange("no", "Have I helped you?", "not really"), 1.0, "2"),
    ]


def test_a_thumb_on_a_turn_is_a_label_and_one_on_the_dialog_is_not(chat):
    chat().say("hello", "105", "410", "no")
    database = Database.of_site()
    _, first, second, last = recent_turns(database, 1)
    set_thumb(database, 1, first.id, False)
    set_thumb(database, 1, second.id, True)
    set_thumb(database, 1, None, True)

    assert labelled_turns(database) == [
        Labelled(Exchange("105", first.said, "410"), 1.0, "1"),
        Labelled(Exchange("410", second.said, last.heard), 5.0, "1"),
    ]
