"""Groups stops into what a rider calls one place: a station, or all the sides of a corner."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from domains.transit.language.names import identity, spoken, without_side
from domains.transit.timetable import NONE, Stop, Timetable

_SAME_PLACE_M = 1000  # further apart, stops of one name are in different parts of town
_M_PER_DEGREE = 111_195


class Place(Struct, frozen=True):
    name: str  # as the feed writes it
    label: str  # as it is said, and different for every place
    names: tuple[str, ...]  # all that its stops are called
    stops: tuple[int, ...]
    calls: int  # how busy it is
    near: str = ""  # the next place, if another has the same name


def metres(one: Stop, other: Stop) -> float:
    """The distance between two stops. Zero if the feed does not say where they are."""
    if one.position is None or other.position is None:
        return 0.0
    north, east = (a - b for a, b in zip(one.position, other.position, strict=True))
    return _M_PER_DEGREE * math.hypot(north, east * math.cos(math.radians(one.position[0])))


def whole_of(stops: Sequence[Stop], stop: int) -> int:
    """A platform's station. Any other stop stands for itself."""
    return stop if stops[stop].station == NONE else stops[stop].station


def said(stop: Stop) -> str:
    return stop.spoken or spoken(stop.name)


def find_places(timetable: Timetable) -> list[Place]:
    """Groups the stops that are served into places, the busiest first."""
    stops, calls = timetable.records.stops, np.diff(timetable.lookup.stop_starts).tolist()
    parts = defaultdict(list)
    for stop, count in enumerate(calls):
        if count:
            parts[whole_of(stops, stop)].append(stop)
    namesakes = defaultdict(list)
    for whole in parts:
        namesakes[identity(stops[whole].name)].append(whole)
    places = []
    for wholes in namesakes.values():
        for group in _neighbours(stops, wholes):
            members = tuple(stop for whole in group for stop in parts[whole])
            names = (name for s in (*group, *members) for name in (stops[s].name, stops[s].spoken))
            known_as = tuple(dict.fromkeys(filter(None, names)))
            busy = sum(calls[stop] for stop in members)
            one_name = len({stops[whole].name for whole in group}) == 1
            label = said(stops[group[0]]) if one_name else spoken(without_side(known_as[0]))
            places.append(Place(known_as[0], label, known_as, members, busy))
    return sorted(_with_unique_labels(places, stops), key=lambda place: -place.calls)


def _neighbours(stops: Sequence[Stop], wholes: Sequence[int]) -> list[list[int]]:
    groups: list[list[int]] = []
    for whole in wholes:
        near = (g for g in groups if metres(stops[g[0]], stops[whole]) <= _SAME_PLACE_M)
        if group := next(near, None):
            group.append(whole)
        else:
            groups.append([whole])
    return groups


def _with_unique_labels(places: Sequence[Place], stops: Sequence[Stop]) -> list[Place]:
    kinds: dict[object, int] = {}
    kind = np.array([kinds.setdefault(identity(place.name), len(kinds)) for place in places])
    shared = np.bincount(kind)[kind] > 1
    north, east = np.array([stops[place.stops[0]].position or (0, 0) for place in places]).T
    seen: Counter[str] = Counter()
    told = []
    for number, place in enumerate(places):
        if shared[number] and len(kinds) > 1:
            across = (east - east[number]) * math.cos(math.radians(north[number]))
            away = np.where(kind == kind[number], np.inf, (north - north[number]) ** 2 + across**2)
            near = places[int(away.argmin())].label
            place = replace(place, label=f"{place.label} near {near}", near=near)
        seen[place.label] += 1
        count = seen[place.label]
        told.append(place if count == 1 else replace(place, label=f"{place.label}, stop {count}"))
    return told
