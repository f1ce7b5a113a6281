"""A generated city: a grid of streets with a route along each, and routes that meet at a hub."""

import random
import zipfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

SIDE = 50  # streets each way, and so stops on a trip
_HUB_ROUTES = 20
_FIRST_S, _LAST_S = 5 * 3600, 25 * 3600
_SERVICES = {"weekday": "1,1,1,1,1,0,0", "weekend": "0,0,0,0,0,1,1"}
_STREETS = [
    first + second
    for first, second in product(
        ("Ash", "Birch", "Cedar", "Elm", "Fern", "Glen", "Hazel", "Lake", "Maple", "Oak"),
        ("wood", "field", "mont", "crest", "dale"),
    )
]
HUB = SIDE * SIDE


def name_of(stop: int) -> str:
    if stop == HUB:
        return "Central Station"
    street, number = _STREETS[stop // SIDE], stop % SIDE + 1
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10 * (number // 10 != 1), "th")
    return f"{street} St & {number}{ending} Ave"


def write_city(path: Path, stop_times: int) -> None:
    chance = random.Random(1)
    lines = [list(range(row * SIDE, (row + 1) * SIDE)) for row in range(SIDE)]
    lines += [list(range(column, HUB, SIDE)) for column in range(SIDE)]
    for _ in range(_HUB_ROUTES):
        stops = chance.sample(range(HUB), SIDE - 1)
        lines.append([*stops[: SIDE // 2], HUB, *stops[SIDE // 2 :]])
    patterns = list(product(range(len(lines)), (1, -1), _SERVICES))
    runs = -(-stop_times // (SIDE * len(patterns)))
    trips = [(*pattern, run) for pattern in patterns for run in range(runs)]

    def calls() -> Iterator[str]:
        for trip, (route, way, _, run) in enumerate(trips):
            at = _FIRST_S + run * (_LAST_S - _FIRST_S) // runs + chance.randrange(300)
            for sequence, stop in enumerate(lines[route][::way]):
                clock = f"{at // 3600:02}:{at // 60 % 60:02}:{at % 60:02}"
                yield f"{trip},{clock},{clock},{stop},{sequence}"
                at += chance.randrange(45, 120)

    files = {
        "agency": ["agency_timezone", "America/Chicago"],
        "stops": ["stop_id,stop_name", *(f"{n},{name_of(n)}" for n in range(HUB + 1))],
        "routes": ["route_id,route_short_name", *(f"{n},{n + 1}" for n in range(len(lines)))],
        "calendar": [
            "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date",
            *(f"{name},{days},20260101,20271231" for name, days in _SERVICES.items()),
        ],
        "trips": [
            "trip_id,route_id,service_id",
            *(f"{n},{route},{service}" for n, (route, _, service, _) in enumerate(trips)),
        ],
        "stop_times": ["trip_id,arrival_time,departure_time,stop_id,stop_sequence", *calls()],
    }
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, rows in files.items():
            archive.writestr(f"{name}.txt", "\n".join(rows))
