"""Answers against an independent brute-force search."""

import random
from collections import Counter
from datetime import datetime, timedelta

import pytest

from domains.transit import open_feed
from domains.transit.feed.cache import load
from domains.transit.routing.search import Network, Search
from tests.domains.transit.brute_force import Feed
from tests.domains.transit.feeds import CALLS, WEEK, Rider, write_zip

STATIONS = ["Alder", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Gum"]


@pytest.mark.parametrize(
    ("name", "year", "days"), [("columbia-county", 2026, 8), ("spec-sample", 2007, 8)]
)
def test_250_questions_in_words_on_each_public_feed(datasets, tmp_path, name, year, days):
    path = datasets / f"gtfs/{name}.zip"
    feed, service, chance = Feed(path), open_feed(path, tmp_path), random.Random(name)
    # Weeks with a clock change or a holiday in them.
    weeks = [datetime(year, *day, tzinfo=feed.zone) for day in ((3, 6), (5, 23), (5, 31), (10, 30))]
    kinds = Counter()
    for _ in range(250):
        origin, destination = chance.sample(feed.names, 2)
        minutes = chance.randrange(7) * 1440 + chance.randrange(3 * 60, 24 * 60)
        moment, arrive = chance.choice(weeks) + timedelta(minutes=minutes), chance.random() < 0.5
        text = f"from {origin} to {destination} {'by' if arrive else 'at'} "
        text += f"{moment:%I:%M %p on %B %d}"
        values = Rider(service, (moment - timedelta(2)).isoformat()).say(text).values
        best = feed.best(
            origin, destination, moment.timestamp(), arrive=arrive, days=1 if arrive else days
        )
        dawn = moment.replace(hour=3, minute=0).timestamp()
        if arrive and not (best and best[0][-1].arrives >= dawn):  # then the day's first
            best = feed.best(origin, destination, dawn, arrive=False, days=days)
        ends = {"from": origin, "to": destination}
        assert values in ([ends | _values(feed, journey) for journey in best] or [ends]), text
        kinds[values.get("transfers")] += 1
    assert min(kinds[0], kinds[1], kinds[None]) >= 10


def _values(feed, journey):
    departs = datetime.fromtimestamp(journey[0].departs, feed.zone)
    return {
        "route": feed.route(journey[0]),
        "date": f"{departs:%Y-%m-%d}",
        "departs": f"{departs:%H:%M}",
        "arrives": f"{datetime.fromtimestamp(journey[-1].arrives, feed.zone):%H:%M}",
        "transfers": len(journey) - 1,
    }


@pytest.mark.parametrize("seed", range(12))
def test_random_feeds_with_every_feature_across_a_clock_change(tmp_path, seed):
    chance = random.Random(seed)
    change = datetime.fromisoformat(["2026-03-08T07:00+00:00", "2026-11-01T06:00+00:00"][seed % 2])
    path = write_zip(tmp_path / "random.zip", _random_feed(chance, change))
    feed, network = Feed(path), Network(load(path, tmp_path, lambda _: None))
    found = 0
    for _ in range(40):
        ends, arrive = chance.sample(feed.names, 2), chance.random() < 0.5
        moment = int(change.timestamp()) + 60 * chance.randrange(-1500, 1500)
        search = Search(network, *(network.places[name] for name in ends))
        journey = search.arriving(moment) if arrive else search.leaving(moment)
        best = feed.best(*ends, moment, arrive=arrive, days=6)
        expected = [[(ride.departs, ride.arrives) for ride in rides] for rides in best] or [[]]
        assert [(leg.departs, leg.arrives) for leg in journey or ()] in expected, (ends, moment)
        found += bool(journey)
    assert found >= 10


def _random_feed(chance, change):
    def clock(minutes):
        return f"{minutes // 60}:{minutes % 60:02}:00"

    def day(offset):
        return f"{change + timedelta(offset):%Y%m%d}"

    def table(header, rows):
        return "\n".join([header, *(",".join(map(str, row)) for row in rows)])

    stops, platforms = [], []
    for number, name in enumerate(STATIONS):
        north, parent = 40 + number / 250, name if number % 2 else ""
        stops += [(name, name, north, -80, 1, "")] if parent else []
        stops += [(f"{name}{n}", name, north + n * 0.002, -80, 0, parent) for n in range(2)]
        platforms += [f"{name}{n}" for n in range(2)]
    trips, calls, frequencies = [], [], []
    for trip in range(14):
        trips.append(
            (chance.randrange(3), chance.choice("xyz"), trip, chance.choice(["", "", "b"]))
        )
        minute = chance.choice([0, 100, 1400, 1500]) + chance.randrange(30)
        if chance.random() < 0.4:
            frequencies.append(
                (trip, clock(minute + 5), clock(minute + 35), chance.choice([420, 600]))
            )
        count = chance.randint(2, 5)
        for n, stop in enumerate(chance.choices(platforms, k=count)):  # some are loops
            wait = chance.choice([0, 0, 2])
            untimed = 0 < n < count - 1 and chance.random() < 0.3
            at = ("", "") if untimed else (clock(minute), clock(minute + wait))
            calls.append(
                (trip, *at, stop, n * 7, *chance.choices(["", 0, 1, 3], [5, 3, 1, 1], k=2))
            )
            minute += wait + chance.randint(1, 6)
    chance.shuffle(calls)
    rules = {}
    for _ in range(40):
        one = chance.choice(stops)[0]
        other = chance.choice([one, one, chance.choice(platforms) if one in platforms else one])
        route, trip = chance.randrange(3), chance.randrange(14)
        named = chance.choice(
            [("",) * 4, (route, "", "", ""), (route, 0, "", ""), ("", "", "", trip)]
        )
        kind = chance.choice([0, 1, 2, 2, 3])
        rules[(one, other, *named)] = (kind, chance.choice([0, 300, 900]) if kind == 2 else "")
    return {
        "agency": "agency_timezone\nAmerica/New_York",
        "stops": table("stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station", stops),
        "routes": table("route_id,route_short_name", [(n, n) for n in range(3)]),
        "trips": table("route_id,service_id,trip_id,block_id", trips),
        "stop_times": table(f"{CALLS},pickup_type,drop_off_type", calls),
        "frequencies": table("trip_id,start_time,end_time,headway_secs", frequencies),
        "calendar": table(
            f"service_id,{WEEK},start_date,end_date",
            [(name, *chance.choices([0, 1, 1], k=7), day(-2), day(2)) for name in "xy"],
        ),
        "calendar_dates": table(
            "service_id,date,exception_type",
            [("z", day(0), 1), ("z", day(-1), 1), ("x", day(1), 2), ("y", day(-3), 1)],
        ),
        "transfers": table(
            "from_stop_id,to_stop_id,from_route_id,to_route_id,from_trip_id,to_trip_id,"
            "transfer_type,min_transfer_time",
            [(*key, *rule) for key, rule in rules.items()],
        ),
    }
