"""A decision in the making. Handlers change the draft; the situation is never changed."""

from copy import copy

from msgspec.structs import replace

from domains.domain import Domain
from domains.step import Step
from policies.state import Awaiting, Run, Visit
from policies.turn import Effect, Situation
from policies.wording.phrasebook import Phrasebook, sentence
from policies.wording.steps import label
from user_models.expertise import Detail


class Draft:
    """A reply is some statements, then one prompt."""

    def __init__(self, situation: Situation, phrasebook: Phrasebook) -> None:
        self.situation = situation
        self.dialog = replace(situation.dialog, visit=copy(situation.dialog.visit))
        run = situation.run
        self.maybe_run = run and replace(run, values=dict(run.values), skipped=dict(run.skipped))
        self.effects: list[Effect] = []
        self.statements: list[str] = []
        self.prompt: list[str] | None = None
        self.repeating = False
        self.fuller = False  # a repair: word the question more fully than usual
        self.terse = False  # a repair: say no more than is needed
        self._phrasebook = phrasebook

    @property
    def run(self) -> Run:
        assert self.maybe_run is not None
        return self.maybe_run

    @property
    def domain(self) -> Domain:
        assert self.situation.domain is not None
        return self.situation.domain

    @property
    def step(self) -> Step | None:
        """The step under discussion."""
        step_id = self.dialog.step
        return self.domain.step(step_id) if step_id else None

    @property
    def text(self) -> str:
        return " ".join(self.statements + (self.prompt or []))

    def detail(self, step_id: str | None = None) -> Detail:
        visit = self.dialog.visit
        if visit and step_id in (None, visit.step):
            return visit.detail
        title = self.maybe_run.title if self.maybe_run else ""
        return self.situation.profile.detail(title, step_id, self.now)

    @property
    def now(self) -> float:
        return self.situation.utterance.at.timestamp()

    def name(self, step: Step) -> str:
        """What this person calls the step."""
        term = self.situation.profile.skill(self.run.title, step.id, self.now).term
        return f"{step.item} {term}".strip() if term in step.jargon else label(step)

    def visit(self, step_id: str) -> Visit:
        """Turns to a step, unless it is the one that we are at."""
        if self.dialog.visit is None or self.dialog.visit.step != step_id:
            self.dialog.visit = Visit(step_id, self.detail(step_id))
        return self.dialog.visit

    def leave(self, step_id: str) -> None:
        """The step is settled: nothing more is asked about it."""
        self.dialog.pending = tuple(p for p in self.dialog.pending if p.answer.step != step_id)
        if self.dialog.visit and self.dialog.visit.step == step_id:
            self.dialog.visit = None

    def phrase(self, key: str, detail: Detail | None = None, /, **fields: object) -> str:
        wording = Detail.BRIEF if self.terse else detail or self.detail()
        return self._phrasebook.phrase(key, wording, self.dialog.turns, fields)

    def say(self, key: str, /, **fields: object) -> None:
        self.tell(self.phrase(key, **fields))

    def tell(self, *texts: str) -> None:
        """States something already worded, such as an author's warning."""
        self.statements += [sentence(text) for text in texts if text]

    def ask(self, awaiting: Awaiting, *texts: str) -> None:
        self.dialog.awaiting = awaiting
        self.prompt = [sentence(text) for text in texts if text]
