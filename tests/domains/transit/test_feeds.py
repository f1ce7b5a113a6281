"""Feeds as agencies really publish them, and broken ones."""

import os
import signal
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from domains.errors import DomainError
from domains.transit import BUNDLED, open_feed
from domains.transit.feed.source import LARGEST_FEED
from tests.domains.transit.feeds import CALLS, SMALL, WEEK, Rider, heard, times, write_zip

QUESTION, ANSWER = "from Ash Street to Cafe Square now", "2026-03-03 11:00 11:10"


def calls(*rows, more=""):
    return "\n".join((CALLS + more, *rows))


def changed(name, old, new):
    return {name: SMALL[name].replace(old, new)}


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(",", " , "),
        lambda text: "\n".join('"' + line.replace(",", '", "') + '"' for line in text.splitlines()),
        lambda text: text.replace("\n", "\n\n") + ",,,\n",
        lambda text: text.replace("\n", ",,\n").replace(",,\n", "\n", 1),
        lambda text: text.replace(":00,", ","),
    ],
    ids=["windows", "spaces", "quotes", "blank rows", "spare commas", "no seconds"],
)
def test_files_as_they_are_really_saved(small, resave):
    service = small(**{name: resave(text) for name, text in SMALL.items()})
    assert times(Rider(service).say(QUESTION)) == ANSWER


@pytest.mark.parametrize(
    "files",
    [
        {"calendar": None, "calendar_dates": "service_id,date,exception_type\ns,20260303,1"},
        {"frequencies": "", "transfers": "from_stop_id,to_stop_id,transfer_type\ngone,a,2"},
        changed("stops", "c,Cedar", "a,Ash St,40.0,-80\nNA,None,1,1\nc,Cedar"),
        changed("calendar", "20261231", "99991231"),
        {
            "stop_times": calls(
                "t,11:00:00,,a,1", "t,,,,2,zone,8:00:00", "t,,11:10:00,b,3",
                more=",location_id,start_pickup_drop_off_window",
            )
        },
        {
            "stop_times": calls(
                "t,11:00:00,11:00:00,a,1,0", "t,,,b,2,1.5", "t,11:40:00,11:40:00,c,3,6",
                more=",shape_dist_traveled",
            )
        },
    ],
    ids=["dates only", "idle files", "repeated row", "for ever", "on demand", "by distance"],
)  # fmt: skip
def test_what_a_feed_may_leave_out_or_add(small, files):
    assert times(Rider(small(**files)).say(QUESTION)) == ANSWER


def test_a_trip_whose_clock_wraps_at_midnight(small):
    service = small(stop_times=calls("t,23:55:00,23:55:00,a,1", "t,00:05:00,00:05:00,b,2"))
    move = Rider(service).say(QUESTION)
    assert move.facts[-1] == "You get to Café Square at 12:05 AM tomorrow."


def test_a_folder_inside_the_zip(tmp_path):
    path = write_zip(tmp_path / "feed.zip", SMALL, folder="google_transit/")
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("__MACOSX/google_transit/._stops.txt", b"\0\5")
    assert times(Rider(open_feed(path, tmp_path)).say(QUESTION)) == ANSWER


def test_arranged_stops_and_guessed_times_are_said(small):
    rows = ("t,11:00:00,11:00:00,a,1,2,", "t,,,b,2,,3", "t,11:40:00,11:40:00,c,3,,")
    move = Rider(small(stop_times=calls(*rows, more=",pickup_type,drop_off_type"))).say(QUESTION)
    for text in (heard(move), move.in_one):
        assert "about 11:20 AM" in text
        assert "Phone the agency ahead, to be picked up at Ash Street." in text
        assert "Tell the driver that you want Café Square." in text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"stop_times": None}, "feed.zip: it has no stop_times.txt"),
        ({"calendar": None}, "no calendar.txt or calendar_dates.txt"),
        ({"stops": ""}, "stops.txt: it is empty"),
        ({"stops": "stop_id,stop_name\na,\nb,\nc,"}, "stops.txt row 2: stop_name is empty"),
        ({"stop_times": CALLS}, "stop_times.txt: it has no timed stops"),
        ({"stops": SMALL["stops"].encode("cp1252")}, "stops.txt: it is not UTF-8"),
        (changed("stops", ",", ";"), "stops.txt: it has no stop_id column"),
        (changed("stops", "Ash", '"Ash'), "stops.txt: it is not valid CSV"),
        (changed("stops", "Ash St", "Ash St, North"), "stops.txt row 2: stop_lat is 'North'"),
        (changed("stops", "b,", "a,"), "stops.txt row 3: stop_id 'a' is used twice"),
        (changed("agency", "New_York", "Gotham"), "agency.txt row 2: agency_timezone is 'Am"),
        (changed("trips", "r,s", "q,s"), "trips.txt row 2: route_id is 'q'. It is not in routes"),
        (changed("trips", "r,s", "r,x"), "trips.txt row 2: service_id is 'x'"),
        (changed("calendar", "20261231", "20260231"), "calendar.txt row 2: end_date is '2026"),
        (changed("calendar", "20261231", "20251231"), "calendar.txt row 2: end_date is before"),
        (changed("calendar", "1,1,1,1,1", "0,0,0,0,0"), "calendar.txt: no trip runs on any day"),
        (changed("stop_times", ",b,", ",z,"), "stop_times.txt row 3: stop_id is 'z'"),
        (changed("stop_times", "11:10:00", "11:70:00"), "row 3: arrival_time is '11:70:00'"),
        (changed("stop_times", "11:40:00", "11:05:00"), "stop_times.txt row 4: the time is earl"),
        (changed("stop_times", "11:40:00", ""), "row 4: a trip's first or last stop has no time"),
        (changed("stop_times", ",c,3\n", ""), "stop_times.txt row 4: stop_sequence is empty"),
        (
            {"frequencies": "trip_id,start_time,end_time,headway_secs\nt,6:00:00,9:00:00,0"},
            "frequencies.txt row 2: headway_secs is '0'",
        ),
        (
            {
                "frequencies": "trip_id,start_time,end_time,headway_secs"
                + "".join(f"\nt,0:00:{n:02},200:00:00,1" for n in range(20))
            },
            "frequencies.txt: it makes over 20,000,000 stop times",
        ),
    ],
)
def test_a_broken_feed_is_refused_with_the_file_and_the_cause(small, files, message):
    with pytest.raises(DomainError) as refusal:
        small(**files)
    assert message in str(refusal.value)


def test_a_damaged_or_missing_zip(tmp_path):
    path = tmp_path / "feed.zip"
    with pytest.raises(DomainError, match="No such file"):
        open_feed(path, tmp_path)
    whole = write_zip(path, SMALL).read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    with pytest.raises(DomainError, match="not a zip file, or is cut short"):
        open_feed(path, tmp_path)
    path.write_bytes(whole[:45] + bytes(10) + whole[55:])
    with pytest.raises(DomainError, match=r"agency\.txt: it cannot be read"):
        open_feed(path, tmp_path)


def test_a_feed_over_the_limit(tmp_path):
    with (tmp_path / "shapes.txt").open("wb") as file:
        file.truncate(LARGEST_FEED + 1)
    with pytest.raises(DomainError, match="over the limit of 2 GB"):
        open_feed(tmp_path, tmp_path / "cache")


def test_a_feed_is_imported_once_whatever_its_name_and_however_many_ask(tmp_path):
    shares = []
    paths = [write_zip(tmp_path / f"{n}.zip", SMALL) for n in range(4)]
    with ThreadPoolExecutor() as pool:
        services = list(pool.map(lambda path: open_feed(path, tmp_path, shares.append), paths))
    assert shares == sorted(set(shares)) and (shares[0], shares[-1]) == (0, 1)
    assert {times(Rider(service).say(QUESTION)) for service in services} == {ANSWER}


def test_a_changed_feed_is_imported_again_and_its_plans_begin_again(small):
    rider = Rider(small())
    rider.say(QUESTION)
    rider.service = small(
        calendar=f"service_id,{WEEK},start_date,end_date\ns,0,0,1,0,0,0,0,20260101,20261231"
    )
    assert rider.say("next bus").question.step == "from"
    assert times(rider.say(QUESTION)) == "2026-03-04 11:00 11:10"


def test_an_import_that_is_killed_while_it_writes_or_a_damaged_cache(tmp_path):
    script = f"""
import os, pathlib, numpy
from domains.transit import BUNDLED, open_feed
numpy.save = lambda *_: os.kill(os.getpid(), {signal.SIGKILL:d})
open_feed(BUNDLED, pathlib.Path({str(tmp_path)!r}))"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    question = "from the library to the mall now"
    assert Rider(open_feed(BUNDLED, tmp_path)).say(question).values["departs"] == "10:05"
    os.truncate(next(tmp_path.glob("*/Calls.stop.npy")), 200)
    assert Rider(open_feed(BUNDLED, tmp_path)).say(question).values["departs"] == "10:05"
