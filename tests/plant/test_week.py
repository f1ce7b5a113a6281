"""A week on twelve trucks, played through `chat --json`, with the supervisor's real commands."""

import json
import shutil
from pathlib import Path

from typer.testing import CliRunner

from agent.channels.json_lines import JsonChat
from agent.cli import app
from agent.site.current import current_site

TRUCKS = Path(__file__).with_name("trucks.yml")
FLEET = range(1, 13)
DAYS = {"mon": 6, "tue": 7, "wed": 8, "thu": 9, "fri": 10}  # of January 2025
WEEK = ("--since", "2025-01-06", "--until", "2025-01-10")


def command(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def hours(day, truck):
    return 1000 * truck + 8 * DAYS[day]


class Yard:
    """One channel, and the record that what is said on it ought to leave."""

    def __init__(self, runtime, identity, ledger):
        self._runtime, self._identity, self.ledger = runtime, identity, ledger

    def start(self, day, clock, user="guest"):
        """A new process, which reads the checklist's file afresh."""
        self.day, self.user, self._minute = day, user, 0
        self._clock = f"2025-01-{DAYS[day]:02}T{clock:02}"
        checklist = current_site().catalog.choose("forklift")
        self._chat = JsonChat(self._runtime, user, checklist, self._identity)

    def wait_until(self, clock):
        self._clock, self._minute = f"{self._clock[:-2]}{clock:02}", 0

    def say(self, *texts):
        for text in texts:
            self._minute += 0.5
            at = f"{self._clock}:{int(self._minute):02}:00-06:00"
            reply = self._chat.answer(json.dumps({"text": text, "at": at}).encode())
            assert "error" not in reply, reply
        return reply

    def check(self, truck, user=None):
        """From the first step to the summary, with nothing wrong."""
        values = {"hours": hours(self.day, truck), "brakes": True, "pressure": 160, "leaks": False}
        if DAYS[self.day] >= DAYS["thu"]:
            values["horn"] = True
        said = {True: "yes", False: "no"}
        reply = self.say(*(said.get(value, str(value)) for value in values.values()))
        assert (reply["asset"], reply["values"]) == (f"truck {truck}", values)
        assert reply["text"].endswith("Have I helped you?")
        self.expect(
            truck, "complete", {k: (v, "normal", user or self.user) for k, v in values.items()}
        )

    def check_in_turn(self, trucks):
        for truck in trucks:
            assert self.say("next truck")["asset"] == f"truck {truck}"
            self.check(truck)

    def expect(self, truck, status, readings):
        began_by = next(iter(readings.values()))[2]
        self.ledger[DAYS[self.day], f"truck {truck}"] = (began_by, status, readings)


def monday(own, headset):
    """Truck 7's brake fails, and the day shift hands truck 11 over half done."""
    own.start("mon", 7, "Maria")
    assert own.say("hello")["text"].endswith("Which truck?")
    assert "truck 19" in own.say("truck 19")["text"]
    own.say("number one")
    own.check(1)
    own.check_in_turn(range(2, 7))
    failed = own.say("next truck", str(hours("mon", 7)), "no")
    assert "Park it and tell the shift lead." in failed["text"]
    assert "truck 7 as failed" in failed["text"]
    assert "Truck 7 has failed." in own.say("parked it and told Dave", "160", "no")["text"]
    own.expect(7, "complete", {
        "hours": (hours("mon", 7), "normal", "Maria"), "brakes": (False, "abnormal", "Maria"),
        "pressure": (160, "normal", "Maria"), "leaks": (False, "normal", "Maria"),
    })  # fmt: skip
    own.check_in_turn(range(8, 11))
    assert "2 are left today: truck 11 and truck 12." in own.say("which are left?")["text"]
    own.say("next truck", str(hours("mon", 11)), "yes", "stop")

    headset.start("mon", 15)
    assert headset.say("hello")["text"] == "Who's speaking?"
    assert "anyone called Zed" in headset.say("Omar", "take over from Zed")["text"]
    assert headset.say("take over Maria's round")["step"] == "pressure"
    headset.say("160", "no leaks")
    headset.expect(11, "complete", {
        "hours": (hours("mon", 11), "normal", "Maria"), "brakes": (True, "normal", "Maria"),
        "pressure": (160, "normal", "Omar"), "leaks": (False, "normal", "Omar"),
    })  # fmt: skip
    assert headset.say("next truck")["text"] == "Who's speaking?"
    headset.say("Omar", str(hours("mon", 12)))
    headset.expect(12, "abandoned", {"hours": (hours("mon", 12), "normal", "Omar")})

    # Omar put the headset down. It is already Tuesday by UTC, but not at the site.
    headset.wait_until(22)
    assert headset.say("yes")["text"] == "Who's speaking?"
    assert "Omar" not in headset.say("it's Priya")["text"]
    assert "Omar has begun this one" in headset.say("twelve")["text"]
    assert headset.say("sign me out")["act"] == "done"


def wednesday(own):
    """Truck 3 is locked out, truck 7 is seen again and then fixed, and a slip is corrected."""
    own.start("wed", 7, "Priya")
    assert "missed yesterday on all 12" in own.say("what's due?")["text"]
    own.say("truck one")
    own.check(1)
    own.check_in_turn([2])
    assert own.say("next truck", "it's locked out for a new mast")["values"] == {}
    own.say("yes")
    own.expect(
        3,
        "complete",
        dict.fromkeys(["hours", "brakes", "pressure", "leaks"], (None, "skipped", "Priya")),
    )
    own.check_in_turn(range(4, 7))
    arrival = own.say("next truck")["text"] + own.say(str(hours("wed", 7)))["text"]
    assert "failed" in arrival and "finding" not in arrival
    assert "still open on the service brake, from Maria on Monday" in own.say("no")["text"]
    own.say("160", "no")  # with no word of what was done
    own.expect(7, "complete", {
        "hours": (hours("wed", 7), "normal", "Priya"), "brakes": (False, "abnormal", "Priya"),
        "pressure": (160, "normal", "Priya"), "leaks": (False, "normal", "Priya"),
    })  # fmt: skip
    own.say("next truck", str(hours("wed", 8)), "yes", "116", "yes", "no, 160", "no")
    own.expect(8, "complete", {
        "hours": (hours("wed", 8), "normal", "Priya"), "brakes": (True, "normal", "Priya"),
        "pressure": (160, "normal", "Priya"), "leaks": (False, "normal", "Priya"),
    })  # fmt: skip
    own.check_in_turn(range(9, 13))
    assert "no other truck" in own.say("next truck")["text"]
    assert "truck 7: service brake" in command("findings")
    assert "Failed, until the finding is closed: truck 7" in command("due", *WEEK)
    command("findings", "close", 1, "--by", "Dave", "--note", "new pads")


def thursday(own):
    """The checklist has a new step and a tighter limit. Monday's half round is over."""
    own.start("thu", 7, "Omar")
    opening = own.say("hello, truck twelve")
    assert "run out of time" in opening["text"]
    assert (opening["step"], opening["values"]) == ("hours", {})
    own.check(12)
    own.check_in_turn(range(1, 7))
    assert "failed" not in own.say("next truck")["text"]
    own.check(7)
    own.check_in_turn(range(8, 11))
    pegged = own.say("next truck", str(hours("thu", 11)), "yes", "the needle's off the top")
    assert "Lower the forks and stand clear." in pegged["text"]
    own.say("lowered the forks", "no", "yes", "yes")
    own.expect(11, "complete", {
        "hours": (hours("thu", 11), "normal", "Omar"), "brakes": (True, "normal", "Omar"),
        "pressure": (None, "abnormal", "Omar"), "leaks": (False, "normal", "Omar"),
        "horn": (True, "normal", "Omar"),
    })  # fmt: skip


def friday(own, backup):
    """The backup is taken in the middle of a round."""
    own.start("fri", 7, "Maria")
    assert "Omar has taken over your round on truck 11" in own.say("hello")["text"]
    own.say("the seven")
    own.check(7)
    own.say("truck 2", str(hours("fri", 2)))
    own.expect(2, "abandoned", {"hours": (hours("fri", 2), "normal", "Maria")})
    first = json.loads(command("export"))[0]["id"]
    command("amend", first, "hydraulic pressure", "165", "--by", "Dave", "--reason", "misread")
    command("review", first, "--by", "Dave")
    own.ledger[DAYS["mon"], "truck 1"][2]["pressure"] = (165, "normal", "Dave")
    command("backup", backup)


def audit():
    listings = (["export"], ["findings", "--all", "--json"], ["due", *WEEK, "--json"])
    return [json.loads(command(*listing)) for listing in listings]


def day_of(moment):
    return int(moment[8:10])


def test_a_week_leaves_exactly_the_right_record(runtime, home, tmp_path, monkeypatch):
    checklist = home / "domains" / "forklift.yml"
    checklist.parent.mkdir(parents=True)
    shutil.copy(TRUCKS, checklist)
    (home / "config.yml").write_text("time_zone: America/Chicago")
    ledger = {}
    own, headset = Yard(runtime, "named", ledger), Yard(runtime, "shared", ledger)

    monday(own, headset)
    wednesday(own)
    checklist.write_text(TRUCKS.read_text().replace("[140, 180]", "[150, 170]") + "  - horn\n")
    thursday(own)
    friday(own, tmp_path / "backup.db")
    runs, findings, due = before = audit()

    assert len(runs) == len(ledger) == 38
    by_key = {(day_of(run["started"]), run["asset"]): run for run in runs}
    assert ledger == {
        key: (
            run["user"],
            run["status"],
            {r["step"]: (r["value"], r["status"], r["by"]) for r in run["readings"]},
        )
        for key, run in by_key.items()
    }
    limits = {
        (day >= DAYS["thu"], run["version"], tuple(reading["normal"]))
        for (day, _), run in by_key.items()
        for reading in run["readings"]
        if reading["step"] == "pressure"
    }
    assert sorted((new, normal) for new, _, normal in limits) == [
        (False, (140, 180)),
        (True, (150, 170)),
    ]
    assert len({version for _, version, _ in limits}) == 2
    trail = {key: [(e["kind"], e["by"]) for e in run["events"]] for key, run in by_key.items()}
    assert trail.pop((6, "truck 1")) == [
        ("signed off", "Maria"),
        ("amended", "Dave"),
        ("reviewed", "Dave"),
    ]
    assert trail.pop((6, "truck 11")) == [("taken over", "Omar"), ("signed off", "Omar")]
    assert trail.pop((8, "truck 3")) == [("out of service", "Priya"), ("signed off", "Priya")]
    assert trail == {
        key: [("signed off", ledger[key][0])] * (ledger[key][1] == "complete") for key in trail
    }
    assert by_key[6, "truck 1"]["readings"][2]["corrections"] == [160]
    assert {r["reason"] for r in by_key[8, "truck 3"]["readings"]} == {
        "out of service: it's locked out for a new mast"
    }
    assert by_key[9, "truck 11"]["readings"][2]["heard"] == "the needle's off the top"

    assert [
        (f["asset"], f["step"], f["status"], [(e["kind"], e["by"], e["text"]) for e in f["events"]])
        for f in findings
    ] == [
        ("truck 7", "brakes", "closed", [
            ("opened", "Maria", "no"), ("action taken", "Maria", "parked it and told Dave"),
            ("seen again", "Priya", "no"), ("closed", "Dave", "new pads"),
        ]),
        ("truck 8", "pressure", "withdrawn", [
            ("opened", "Priya", "116"), ("withdrawn", "Priya", "no, 160"),
        ]),
        ("truck 11", "pressure", "open", [
            ("opened", "Omar", "the needle's off the top"),
            ("action taken", "Omar", "lowered the forks"),
        ]),
    ]  # fmt: skip

    states = {(day, f"truck {truck}"): "missed" for day in DAYS.values() for truck in FLEET}
    states |= {key: "done" for key, (_, status, _) in ledger.items() if status == "complete"}
    states[DAYS["wed"], "truck 3"] = "out of service"
    assert [((day_of(d["start"]), d["asset"]), d["state"]) for d in due] == list(states.items())
    assert sum(line["state"] == "missed" for line in due) == 1 + 12 + 11
    assert not any(line["failed"] for line in due)

    restored = tmp_path / "restored"
    shutil.copytree(home, restored, ignore=shutil.ignore_patterns("heedful.db*"))
    shutil.copy(tmp_path / "backup.db", restored / "heedful.db")
    monkeypatch.setenv("HEEDFUL_HOME", str(restored))
    assert audit() == before
    own.start("fri", 8, "Maria")
    assert own.say("hello, truck 2")["values"] == {"hours": hours("fri", 2)}
