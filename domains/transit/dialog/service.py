"""Bus times, as a service."""

from datetime import datetime
from typing import Literal

import msgspec
from msgspec.structs import replace

from domains.service import Grasp, Json, Move, Question, Turn
from domains.transit.dialog import listening, timing
from domains.transit.dialog.asking import next_question, said_back
from domains.transit.dialog.directions import Directions
from domains.transit.dialog.habits import Habits
from domains.transit.dialog.lookup import Found, Lookup, expiry
from domains.transit.dialog.plan import ENDS, Plan
from domains.transit.dialog.revising import NOW, revised
from domains.transit.dialog.wording import clock, fact, question
from domains.transit.language.gazetteer import Gazetteer
from domains.transit.language.request import Request, read_request
from domains.transit.language.times import When
from domains.transit.routing.search import Network
from domains.transit.timetable import Timetable


class BusTimes:
    title = "Bus times"
    purpose: Literal["help"] = "help"

    def __init__(self, timetable: Timetable) -> None:
        network = self._network = Network(timetable)
        self._places = {place.label: place for place in network.places}
        self._labels = list(self._places)
        self._gazetteer = Gazetteer(network.places)
        sizes = (len(timetable.calls.run), len(self._labels), network.days.first, network.days.last)
        self._feed = "-".join(map(str, sizes))

    def understand(self, text: str, state: Json) -> Grasp | None:
        before, request, plan = self._read(text, state)
        gist = msgspec.json.encode(
            (plan.ends, plan.when, [d.labels or d.said for d in plan.doubts]), order="sorted"
        )
        if state is None:
            return listening.at_the_start(request, gist.decode())
        return listening.under_way(request, before, plan, gist.decode())

    def respond(self, turn: Turn) -> Move:
        now = turn.at.astimezone(self._network.days.zone)
        habits = msgspec.convert(turn.memory or {}, Habits)
        before, request, plan = self._read(turn.text, turn.state)
        notes: list[str] = []
        if request.has("usual"):
            plan, habits, notes = self._usual(plan, request, habits)
        if asked := next_question(plan, self._labels, now.date()):
            plan, facts, query = asked
            warning = expiry(self._network, now.date()) if turn.state is None else ()
            facts = [*warning, *notes, *said_back(before, plan, now.date()), *facts]
            return self._move(plan, habits, now, facts, query)
        if plan == before and plan.journey and not request.has("next", "previous"):
            if move := self._follow_up(plan, request, habits, now, notes):
                return move
        return self._look_up(before, plan, request, habits, now, notes)

    def _read(self, text: str, state: Json) -> tuple[Plan, Request, Plan]:
        before = Plan(self._feed)
        if state is not None and state.get("feed") == self._feed:
            before = msgspec.convert(state, Plan)
        expects_time = before.asking in ("time", "half", "more")
        request = read_request(text, self._gazetteer, expects_time=expects_time)
        return before, request, revised(before, request, self._gazetteer)

    def _usual(
        self, plan: Plan, request: Request, habits: Habits
    ) -> tuple[Plan, Habits, list[str]]:
        if len(plan.ends) == 2 and (request.has("keep") or len(request.mentions) > 1):
            named = tuple(plan.ends[end] for end in ENDS)
            return plan, replace(habits, named=named), [fact("kept usual")]
        if request.has("keep"):
            return plan, habits, [fact("no trip yet")]
        if not (trip := habits.usual(self._places)):
            return plan, habits, [fact("no usual")]
        ends = dict(zip(ENDS, trip[::-1] if request.has("back") else trip, strict=True))
        when = request.when if request.when != When() else NOW
        counted = tuple(ends.values()) if request.has("back") else ()
        return Plan(plan.feed, ends, when, counted=counted), habits, []

    def _follow_up(
        self, plan: Plan, request: Request, habits: Habits, now: datetime, notes: list[str]
    ) -> Move | None:
        directions = Directions(self._network, plan.journey, now.date())
        details = [detail for detail in listening.DETAILS if request.has(f"tell {detail}")]
        if facts := [*notes, *(each for detail in details for each in directions.about(detail))]:
            return self._move(plan, habits, now, facts, question("more"), settled=True)
        if request.assent:
            return self._move(plan, habits, now, [], question("which more"), settled=True)
        return None

    def _look_up(
        self,
        before: Plan,
        plan: Plan,
        request: Request,
        habits: Habits,
        now: datetime,
        notes: list[str],
    ) -> Move:
        local = self._network.days.local
        lookup = Lookup(self._network, {e: self._places[at] for e, at in plan.ends.items()}, now)
        if plan.journey and request.has("next", "previous") and plan.when == before.when:
            found = (lookup.before if request.has("previous") else lookup.after)(plan.journey)
            if not found.journey:
                return self._move(
                    plan, habits, now, list(found.notes), question("more"), settled=True
                )
        else:
            around = None if plan.around is None else local(plan.around)
            moments = timing.moments(plan.when, now, around, lookup.is_served)
            found = lookup.at(plan.when, moments[0])
            if moments[1:] and (found.journey or lookup.at(plan.when, moments[1]).journey):
                plan = replace(plan, asking="half", journey=())
                query = question("half", "time", clock=clock(moments[0]).split()[0])
                return self._move(plan, habits, now, said_back(before, plan, now.date()), query)
            plan = replace(plan, when=timing.pinned(plan.when, moments[0]))
        trip = tuple(plan.ends[end] for end in ENDS)
        if found.journey and trip != plan.counted:
            mistaken = plan.counted if request.has("corrects", "wrong", "not") else ()
            habits, plan = habits.after(trip, instead_of=mistaken), replace(plan, counted=trip)
        return self._answer(plan, found._replace(notes=(*notes, *found.notes)), habits, now)

    def _answer(self, plan: Plan, found: Found, habits: Habits, now: datetime) -> Move:
        plan = replace(plan, asking="more", journey=found.journey or ())
        if not found.journey:
            return self._move(plan, habits, now, list(found.notes), question("other"), settled=True)
        directions = Directions(self._network, found.journey, now.date())
        return Move(
            facts=(*found.notes, *directions.facts(found.deadline)),
            question=question("more"),
            state=msgspec.to_builtins(replace(plan, around=found.journey[-1].arrives)),
            memory=msgspec.to_builtins(habits),
            values=directions.values(),
            in_one=" ".join((*found.notes, directions.in_one(found.deadline))),
            to_write_down=True,
            settled=True,
        )

    def _move(
        self,
        plan: Plan,
        habits: Habits,
        now: datetime,
        facts: list[str],
        query: Question,
        *,
        settled: bool = False,
    ) -> Move:
        values = {end: self._places[label].name for end, label in plan.ends.items()}
        if plan.journey and plan.asking == "more":
            values = Directions(self._network, plan.journey, now.date()).values()
        return Move(
            facts=tuple(facts),
            question=query,
            state=msgspec.to_builtins(plan),
            memory=msgspec.to_builtins(habits) or None,
            values=values,
            settled=settled,
        )
