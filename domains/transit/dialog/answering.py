"""The answer to one turn: a question if the plan lacks something, and otherwise a journey."""

from collections.abc import Sequence
from datetime import datetime

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from domains.task import Move, Question
from domains.transit.dialog import timing
from domains.transit.dialog.directions import DETAILS, Directions
from domains.transit.dialog.habits import Habits, with_usual
from domains.transit.dialog.lookup import Found, Lookup, expiry
from domains.transit.dialog.plan import Plan
from domains.transit.dialog.questions import next_question, said_back
from domains.transit.dialog.wording import clock, question
from domains.transit.language.request import Request
from domains.transit.routing.search import Network


class Answering(Struct, frozen=True):
    network: Network
    before: Plan  # as the turn found it
    request: Request
    now: datetime

    def move(self, plan: Plan, habits: Habits) -> Move:
        plan, habits, notes = with_usual(plan, self.request, habits, self.network.places)
        if asked := next_question(plan, list(self.network.places), self.now.date()):
            plan, facts, query = asked
            warning = () if self.before.asking else expiry(self.network, self.now.date())
            taken = said_back(self.before, plan, self.now.date())
            move = self._asking(plan, [*warning, *notes, *taken, *facts], query)
        elif plan == self.before and plan.journey and (facts := [*notes, *self._details(plan)]):
            move = self._asking(plan, facts, question("more"))
        else:
            move = self._looked_up(plan, notes)
        if move.to_write_down and plan.trip != plan.counted:
            mistaken = plan.counted if self.request.has("corrects", "wrong", "not") else ()
            habits = habits.after(plan.trip, instead_of=mistaken)
        return replace(move, memory=msgspec.to_builtins(habits) or None)

    def _details(self, plan: Plan) -> list[str]:
        directions = Directions(self.network, plan.journey, self.now.date())
        wanted = [detail for detail in DETAILS if self.request.has(f"tell {detail}")]
        return [fact for detail in wanted for fact in directions.about(detail)]

    def _looked_up(self, plan: Plan, notes: Sequence[str]) -> Move:
        ends = {end: self.network.places[label] for end, label in plan.ends.items()}
        lookup = Lookup(self.network, ends, self.now)
        if plan.journey and self.request.has("next", "previous") and plan.when == self.before.when:
            step = lookup.before if self.request.has("previous") else lookup.after
            found = step(plan.journey, self.request.when.minutes_ahead or 1)
            if not found.journey:
                return self._asking(plan, found.notes, question("more"))
            return self._giving(plan, found)
        around = None if plan.around is None else self.network.days.local(plan.around)
        moments = timing.moments(plan.when, self.now, around, lookup.is_served)
        found, *others = (lookup.at(plan.when, moment) for moment in moments)
        if others and others[0].journey != found.journey:
            plan = replace(plan, asking="half", journey=())
            query = question("half", "time", clock=clock(moments[0]).split()[0])
            return self._asking(plan, said_back(self.before, plan, self.now.date()), query)
        plan = replace(plan, when=timing.pinned(plan.when, moments[0]))
        return self._giving(plan, replace(found, notes=(*notes, *found.notes)))

    def _giving(self, plan: Plan, found: Found) -> Move:
        plan = replace(plan, asking="more", journey=found.journey or ())
        if not found.journey:
            return self._asking(plan, found.notes, question("other"))
        plan = replace(plan, around=found.journey[-1].arrives, counted=plan.trip)
        directions = Directions(self.network, found.journey, self.now.date())
        facts = (*found.notes, *directions.facts(found.deadline))
        in_one = " ".join((*found.notes, directions.in_one(found.deadline)))
        move = self._asking(plan, facts, question("more"))
        return replace(move, in_one=in_one, to_write_down=True)

    def _asking(self, plan: Plan, facts: Sequence[str], query: Question) -> Move:
        settled = plan.asking == "more"
        values: dict[str, str | int]
        if plan.journey and settled:
            values = Directions(self.network, plan.journey, self.now.date()).values()
        else:
            values = {end: self.network.places[label].name for end, label in plan.ends.items()}
        return Move(tuple(facts), query, msgspec.to_builtins(plan), values=values, settled=settled)
