"""Small feeds to test with, and a rider to ask about them."""

import json
import zipfile
from datetime import datetime

from domains.task import Turn

WEEK = "monday,tuesday,wednesday,thursday,friday,saturday,sunday"
CALLS = "trip_id,arrival_time,departure_time,stop_id,stop_sequence"
TUESDAY_AT_TEN = "2026-03-03T10:00-05:00"
SMALL = {
    "agency": "agency_name,agency_timezone\nSmall,America/New_York\n",
    "stops": "stop_id,stop_name,stop_lat,stop_lon\n"
    "a,Ash St,40.0,-80\nb,Café Square,40.1,-80\nc,Cedar Park,40.2,-80\n",
    "routes": "route_id,route_short_name,route_type\nr,7,3\n",
    "trips": "route_id,service_id,trip_id\nr,s,t\n",
    "calendar": f"service_id,{WEEK},start_date,end_date\ns,1,1,1,1,1,0,0,20260101,20261231\n",
    "stop_times": f"{CALLS}\nt,11:00:00,11:00:00,a,1\nt,11:10:00,11:10:00,b,2\n"
    "t,11:40:00,11:40:00,c,3\n",
}


def write_zip(path, files, folder=""):
    """A file whose content is None is left out."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            if content is not None:
                archive.writestr(f"{folder}{name}.txt", content)
    return path


class Rider:
    """Talks to the service as the dialog does, with state and memory passing through JSON."""

    def __init__(self, service, at=TUESDAY_AT_TEN, memory=None):
        self.service, self.at = service, datetime.fromisoformat(at)
        self.state, self.memory = None, memory

    def say(self, *texts):
        for text in texts:
            assert self.state is None or self.service.understand(text, self.state), text
            move = self.service.respond(Turn(text, self.at, "talk", self.state, self.memory))
            self.state, memory = json.loads(json.dumps((move.state, move.memory)))
            self.memory = memory or self.memory
        return move


def heard(move):
    return " ".join((*move.facts, move.question.wordings[0]))


def times(move):
    return " ".join(move.values[name] for name in ("date", "departs", "arrives"))
