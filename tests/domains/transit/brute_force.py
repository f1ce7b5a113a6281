"""The rules of docs/bus-times.md, by trying every pair of rides. It shares no code with Heedful."""

import csv
import io
import math
import zipfile
from collections import defaultdict
from datetime import datetime, time, timedelta
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo


class Ride(NamedTuple):
    trip: str
    on: str
    departs: int
    off: str
    arrives: int
    from_start: bool
    to_end: bool


def seconds(text):
    hours, minutes, rest = map(int, text.split(":"))
    return hours * 3600 + minutes * 60 + rest


class Feed:
    def __init__(self, path):
        self._files = defaultdict(list)
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                rows = csv.DictReader(io.StringIO(archive.read(name).decode("utf-8-sig")))
                self._files[name] = [
                    defaultdict(str, {k: v or "" for k, v in r.items()}) for r in rows
                ]
        self.zone = ZoneInfo(self._files["agency.txt"][0]["agency_timezone"])
        self._stops = {row["stop_id"]: row for row in self._files["stops.txt"]}
        self._trips = {row["trip_id"]: row for row in self._files["trips.txt"]}
        self._runs = [run for trip in self._trips for run in self._runs_of(trip)]
        self.names = sorted({self.name(call[0]) for _, calls in self._runs for call in calls})
        self.name = cache(self.name)
        self._rides = cache(self._rides)
        self._rule = cache(self._rule)

    def name(self, stop):
        return self._stops[self._stops[stop]["parent_station"] or stop]["stop_name"]

    def route(self, ride):
        wanted = self._trips[ride.trip]["route_id"]
        (row,) = (row for row in self._files["routes.txt"] if row["route_id"] == wanted)
        return row["route_short_name"] or row["route_long_name"]

    def best(self, origin, destination, moment, *, arrive, days):
        """All the journeys that tie for best, within some days of the moment."""
        if days > 2 and not arrive:  # nothing on a later day can beat an arrival within 22 hours
            soon = self.best(origin, destination, moment, arrive=False, days=2)
            if soon and soon[0][-1].arrives < moment + 22 * 3600:
                return soon
        today = datetime.fromtimestamp(moment, self.zone).date()
        dates = [today + timedelta(-n if arrive else n) for n in range(-2, days)]
        firsts = [r for date in dates for r in self._rides(date)["on", origin]]
        lasts = defaultdict(list)
        for ride in (r for date in dates for r in self._rides(date)["off", destination]):
            lasts[ride.on, ride.departs // 86400].append(ride)
        journeys = [(ride,) for ride in firsts if self.name(ride.off) == destination]
        journeys += [
            (first, last)
            for first in firsts
            for day in (first.arrives // 86400, first.arrives // 86400 + 1)
            for stop in self._stops
            if self._files["transfers.txt"] or self.name(stop) == self.name(first.off)
            for last in lasts[stop, day]
            if 0 <= last.departs - first.arrives <= 6 * 3600 and self._connects(first, last)
        ]
        ranked = defaultdict(list)
        for journey in journeys:
            departs, arrives = journey[0].departs, journey[-1].arrives
            if arrive and arrives <= moment:
                ranked[-departs, len(journey), arrives].append(journey)
            elif not arrive and departs >= moment:
                ranked[arrives, len(journey), -departs].append(journey)
        return ranked[min(ranked)] if ranked else []

    def _runs_of(self, trip):
        rows = [row for row in self._files["stop_times.txt"] if row["trip_id"] == trip]
        rows.sort(key=lambda row: int(row["stop_sequence"]))
        times = {
            n: (seconds(row["arrival_time"]), seconds(row["departure_time"]))
            for n, row in enumerate(rows)
            if row["arrival_time"]
        }
        for before, after in pairwise(list(times)):
            left, span = times[before][1], times[after][0] - times[before][1]
            for n in range(before + 1, after):
                times[n] = (left + span * (n - before) // (after - before),) * 2
        shifts = [
            start - times[0][1]
            for row in self._files["frequencies.txt"]
            if row["trip_id"] == trip
            for start in range(
                seconds(row["start_time"]), seconds(row["end_time"]), int(row["headway_secs"])
            )
        ]
        for shift in shifts or [0]:
            yield (
                trip,
                [
                    (row["stop_id"], times[n][0] + shift, times[n][1] + shift, row)
                    for n, row in enumerate(rows)
                ],
            )

    def _is_running(self, service, date):
        day = f"{date:%Y%m%d}"
        for row in self._files["calendar_dates.txt"]:
            if (row["service_id"], row["date"]) == (service, day):
                return row["exception_type"] == "1"
        return any(
            row["start_date"] <= day <= row["end_date"] and row[f"{date:%A}".lower()] == "1"
            for row in self._files["calendar.txt"]
            if row["service_id"] == service
        )

    def _rides(self, date):
        zero = int(datetime.combine(date, time(12), self.zone).timestamp()) - 12 * 3600
        services = {trip["service_id"] for trip in self._trips.values()}
        running = {service for service in services if self._is_running(service, date)}
        rides = defaultdict(list)
        for trip, calls in self._runs:
            for on, off in (
                combinations(calls, 2) if self._trips[trip]["service_id"] in running else ()
            ):
                if "1" not in (on[3]["pickup_type"], off[3]["drop_off_type"]):
                    ends = on is calls[0], off is calls[-1]
                    ride = Ride(trip, on[0], zero + on[2], off[0], zero + off[1], *ends)
                    rides["on", self.name(ride.on)].append(ride)
                    rides["off", self.name(ride.off)].append(ride)
        return rides

    def _connects(self, first, last):
        wait, rule = (
            last.departs - first.arrives,
            self._rule(first.off, first.trip, last.on, last.trip),
        )
        if rule is None and self.name(first.off) != self.name(last.on):
            return False
        if rule and rule["transfer_type"] in ("1", "3", "4"):
            return rule["transfer_type"] != "3"
        if rule and rule["min_transfer_time"]:
            return wait >= int(rule["min_transfer_time"])
        one, other = self._trips[first.trip], self._trips[last.trip]
        linked = "block_id" if one["block_id"] or other["block_id"] else "route_id"
        if (
            first.off == last.on
            and first.to_end
            and last.from_start
            and one[linked] == other[linked]
        ):
            return True
        north = (float(self._stops[stop]["stop_lat"]) for stop in (first.off, last.on))
        metres = math.radians(abs(next(north) - next(north))) * 6_371_000  # all are in one line
        return wait >= max(120, round(metres))

    def _rule(self, off, ending, on, beginning):
        fitting = []
        for rule in self._files["transfers.txt"]:
            if self._fits(rule, "from", off, ending) and self._fits(rule, "to", on, beginning):
                trips = bool(rule["from_trip_id"]) + bool(rule["to_trip_id"])
                routes = bool(rule["from_route_id"]) + bool(rule["to_route_id"])
                exact = (rule["from_stop_id"] == off) + (rule["to_stop_id"] == on)
                fitting.append(((trips, routes, exact), rule))
        return max(fitting, key=lambda each: each[0])[1] if fitting else None

    def _fits(self, rule, side, stop, trip):
        return (
            rule[f"{side}_stop_id"] in (stop, self._stops[stop]["parent_station"])
            and rule[f"{side}_trip_id"] in ("", trip)
            and rule[f"{side}_route_id"] in ("", self._trips[trip]["route_id"])
        )
