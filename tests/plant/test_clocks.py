"""A turn's clock is its own, and the site has one time zone."""

import json

import pytest

from agent.site import settings
from tests.driving import ROOT, command, exported, heedful

TRUCKS = ROOT / "tests/plant/trucks.yml"
FAR = {"at": "2062-01-02T08:00:00+00:00"}


def test_a_turn_in_the_future_changes_nothing_for_anyone_else(chat):
    maria = chat(TRUCKS, "Maria")
    maria.say("truck 1", "100")
    before = command("due", "--json")

    chat(TRUCKS, "Omar").say("truck 2", "9000", "yes", "160", "no", **FAR)

    assert [run["status"] for run in exported()] == ["open", "complete"]
    assert command("due", "--json") == before
    assert maria.say("yes")["values"] == {"hours": 100, "brakes": True}
    assert chat(TRUCKS, "Ivy").say("truck 2", "200")["values"] == {"hours": 200}
    replayed = json.loads(command("due", "--since", "2062-01-02", "--json"))
    assert [line["asset"] for line in replayed if line["state"] == "done"] == ["truck 2"]


@pytest.mark.parametrize("named_first", [True, False])
def test_every_record_is_on_the_sites_clock(chat, home, named_first):
    home.mkdir()
    if named_first:
        (home / "config.yml").write_text("time_zone: America/Chicago")
    chat(TRUCKS, "Maria").say("truck 1", "100", "no", at="2030-01-08T03:00:00+00:00")
    chat(TRUCKS, "Omar").say("truck 2", "100", at="2030-07-08T12:00:00+09:00")
    (home / "config.yml").write_text("time_zone: America/Chicago")

    assert "Mon 2030-01-07 21:00" in command("findings")
    assert [run["started"] for run in exported()] == [
        "2030-01-07T21:00:00-06:00",
        "2030-07-07T22:00:00-05:00",
    ]


def test_the_zone_that_a_site_began_in_is_kept(chat, monkeypatch):
    chat(TRUCKS, "Maria").say("truck 1", "100", "no", at="2030-01-07T23:30:00+00:00")
    due = ("due", "--since", "2030-01-07", "--until", "2030-01-08", "--json")
    here = command(*due)
    monkeypatch.setenv("TZ", "Pacific/Kiritimati")
    assert heedful(*due).stdout == here


def test_a_misspelt_key_is_named(home, caplog):
    home.mkdir()
    (home / "config.yml").write_text("timezone: Europe/London")
    settings.rasa_config()
    assert "'timezone' is not a key" in caplog.text and 'mean "time_zone"' in caplog.text
