from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone

import pytest

from agent.errors import AgentError
from agent.site.current import current_site
from agent.store.audit import amend_reading, review_run
from agent.store.backup import back_up
from agent.store.database import Database
from agent.store.findings import close_finding, list_findings
from domains.errors import DomainError
from tests.driving import ROOT, exported, stored

TRUCKS = ROOT / "tests/plant/trucks.yml"
NOW = datetime.now(timezone.utc)


def at_once(chats, text):
    with ThreadPoolExecutor(len(chats)) as pool:
        return list(pool.map(lambda talk: talk.say(text), chats))


def started(chat, names, *texts):
    chats = [chat(TRUCKS, name) for name in names]
    for talk in chats:
        talk.say(*texts)
    return chats


def test_of_two_who_take_over_at_once_one_gets_the_run(chat):
    chat(TRUCKS, "Maria").say("truck 1", "100")

    replies = at_once(started(chat, ["Omar", "Priya"], "hello"), "take over from Maria")

    loser, winner = sorted(replies, key=lambda reply: len(reply["values"]))
    (run,) = exported()
    assert (winner["values"], stored(run)) == ({"hours": 100}, {"hours": 100})
    assert f"{run['held_by']} has already taken over from Maria" in loser["text"]


def test_two_who_report_one_fault_at_once_open_one_finding(chat):
    chats = started(chat, ["Omar", "Priya"], "truck 1", "100")
    at_once(chats, "no")
    chats[0].say("undo")

    (finding,) = list_findings(current_site().database)
    assert [event.kind for event in finding.events] == ["opened", "seen again", "corrected"]
    assert finding.status == "open"


def test_a_finding_is_closed_once_and_by_name(chat):
    chat(TRUCKS).say("truck 1", "100", "no")
    database = current_site().database

    with pytest.raises(AgentError, match="own name"):
        close_finding(database, 1, " ", "", NOW)
    close_finding(database, 1, "Dave", "new pads", NOW)
    with pytest.raises(AgentError, match="closed by Dave"):
        close_finding(database, 1, "Sue", "", NOW)


def test_only_a_closed_run_is_amended_and_only_to_a_possible_value(chat):
    talk, database = chat(TRUCKS), current_site().database
    talk.say("truck 1", "100", "yes", "160")
    with pytest.raises(AgentError, match="still open"):
        review_run(database, 1, "Sue", "", NOW)
    talk.say("no")

    with pytest.raises(DomainError, match="not possible"):
        amend_reading(database, 1, "pressure", "900", "Sue", "misread", NOW)
    amend_reading(database, 1, "pressure", "190", "Sue", "misread", NOW)

    assert exported()[0]["readings"][2]["corrections"] == [160]
    assert [(each.value, each.by) for each in list_findings(database)] == [(190, "Sue")]


def test_a_backup_replaces_only_an_earlier_one_of_its_own_site(chat, tmp_path, postgres):
    database, copy, talk = current_site().database, tmp_path / "copy", chat()
    for words in ("hello", "105", "410"):
        talk.say(words)
        back_up(database, copy)
    kept = copy.read_bytes()

    with postgres.database() as url:
        for other in (Database(url), Database.in_folder(tmp_path / "other")):
            with pytest.raises(AgentError, match="another site's backup"):
                back_up(other, copy)
            other.disconnect()

    assert copy.read_bytes() == kept


def test_a_backup_is_in_the_format_of_its_database(tmp_path):
    back_up(current_site().database, tmp_path / "copy")

    assert (tmp_path / "copy").read_bytes().startswith((b"SQLite format 3", b"PGDMP"))
