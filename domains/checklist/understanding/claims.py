"""Follows an utterance from start to end, and notes what it claims of each step."""

from dataclasses import dataclass, field

from domains.checklist.understanding.clauses import Clause
from domains.checklist.understanding.context import Context
from domains.checklist.understanding.cues import CORRECTING
from domains.checklist.understanding.names import Mention
from domains.checklist.understanding.segments import Fit, Segment
from domains.checklist.understanding.targets import by_name, by_old_value, corrected, doubted, fit_for
from domains.checklist.understanding.utterance import Heard
from domains.language.polarity import Particle
from domains.meaning import Problem
from domains.step import Step


@dataclass
class Claim:
    step: Step
    heard: Heard
    segment: Segment
    clause: Clause
    term: str = ""
    marker: str = ""  # the sign of a correction just before it: "no", or a role of cues
    is_alternative: bool = False  # after "or"
    is_short: bool = False  # a mere yes or no
    doubtful: bool = False


@dataclass
class Claims:
    """Reads clauses in order. What was said earlier decides what a bare value is for."""

    context: Context
    made: list[Claim] = field(default_factory=list)
    assents: list[Particle] = field(default_factory=list)
    unplaced: list[Clause] = field(default_factory=list)  # with a value or a name left over
    marker: str = ""
    _alternative: bool = False
    _name: Mention | None = None  # said without a value, so far
    _item: str = ""
    _rejected: list[Step] | None = None  # the steps that hold the value after "not"

    def read(self, clauses: list[Clause]) -> None:
        values = [s for c in clauses if not c.is_aside for s in c.segments if s.role == "value"]
        following = dict(zip((s.start for s in values), values[1:], strict=False))
        self._rejected = self._holders(values)
        for clause in clauses:
            if clause.is_aside:
                self._name = None
                continue
            items = [s.mention.item for s in clause.segments if s.role == "name" and s.mention]
            self._item = next(filter(None, items), self._item)
            for segment in clause.segments:
                self._take(segment, clause, following.get(segment.start))

    def _holders(self, values: list[Segment]) -> list[Step] | None:
        rejected = next((s for s in values if s.fits and self._is_old(s)), None)
        if rejected is None or rejected.mention:
            return None
        return by_old_value(self.context, rejected.fits)

    def _is_old(self, segment: Segment) -> bool:
        """ "Not 410", or the first value in "change 410 to 420"."""
        said = self.context.said
        replaced = said.changes and said.word(segment.end) == "to" and not segment.mention
        return replaced or all(fit.heard.rejected for fit in segment.fits)

    def _take(self, segment: Segment, clause: Clause, following: Segment | None) -> None:
        if segment.role in CORRECTING:
            self._mark(segment.role)
        elif segment.role == "now" and self.made and segment is clause.segments[segment is not clause.segments[0] and len(clause.segments) > 1]:
            self.marker = self.marker or ("now" if following is None and clause.has("value") else "")
        elif segment.role == "either" or (segment.role == "to" and not self.context.said.changes):
            self._alternative = True
        elif segment.role == "name":
            self._name = segment.mention
        elif segment.role == "value" and not self._is_talk(segment, following):
            self._place(segment, clause)

    def _mark(self, marker: str) -> None:
        if self.marker not in ("no", "change"):
            self.marker = marker

    def _particle(self, segment: Segment) -> Particle | None:
        particle = self.context.said.particles[segment.start]
        return particle if particle and particle.end == segment.end and not segment.mention else None

    def _is_talk(self, segment: Segment, following: Segment | None) -> bool:
        """Takes a yes, a no or an "ok" that is said to the agent and is no step's value."""
        context, particle = self.context, self._particle(segment)
        if particle is None:
            return False
        answers = fit_for(segment.fits, context.asked) is not None
        if context.focus.expects != "value" and not self._name and not (self.made and self.marker):
            self.assents.append(particle)
            if not particle.agrees and (following or self.made):
                self._mark("no")
            return True
        if particle.kind == "wrong":
            self._mark("no")
            return True
        if particle.kind in ("go on", "right") and not self._name:
            opens = following is not None and not self.marker and context.said.word(segment.start) in ("ok", "right", "all", "done", "got")
            opens = opens and context.said.word(segment.start - 1) not in ("is", "are", "looks") and context.said.word(segment.end - 1) != "good"
            return opens or (not answers and not self.marker) or (bool(self.made) and not self.marker and (self.made[-1].step is not context.asked or not self.made[-1].is_short))
        if particle.kind == "no" and following and self._corrects(following, answers):
            self._mark("no")
            return True
        return not answers and not self.marker and not self._name and not (self.made and self.made[-1].step.type == "yes_no")

    def _corrects(self, following: Segment, answers: bool) -> bool:
        """Whether a "no" before this segment takes something back."""
        context = self.context
        if not answers:
            return True
        if following.mention:
            step = by_name(context, following.fits, following.mention, self._item, True).step
            said_before = any(claim.step is step for claim in self.made[-3:])
            return said_before or (step is not context.asked and step.id in context.focus.values)
        own = fit_for(following.fits, context.asked)
        if own is None or (own.heard.doubtful and any(not f.heard.doubtful for f in following.fits)):
            return self._particle(following) is None
        # "Yes, no, it's loose" takes back the yes; "no, it's loose" is all one answer.
        return own.step.type != "yes_no" and not own.heard.strain and self._particle(following) is None and bool(self.made)

    def _place(self, segment: Segment, clause: Clause) -> None:
        context = self.context
        mention = segment.mention
        if mention is None and self._name and (own := self._fits(segment, context.sample(self._name))):
            mention, fits = self._name, own
        else:
            fits = segment.fits
        if mention:
            correcting = bool(self.marker) or clause.has("should") or self._is_old(segment)
            fit: Fit | None = by_name(context, fits, mention, self._item, correcting)
            self._item = mention.item or self._item
        else:
            fit = self._bare(segment)
        if fit is None:
            self.unplaced.append(clause)
            return
        if self._is_old(segment) and not fit.heard.rejected:
            fit = Fit(fit.step, Heard(fit.heard.end, fit.heard.value, rejected=True))
        term = context.names.term(fit.step, mention) if mention else ""
        claim = Claim(fit.step, fit.heard, segment, clause, term, self.marker, self._alternative)
        claim.is_short = self._particle(segment) is not None and segment.fits != () and context.said.states[segment.start] is None
        claim.doubtful = fit.heard.doubtful or self._names_another(mention, fit.step)
        if self._rejected and fit.step in self._rejected:
            claim.marker = claim.marker or "no"
        self.made.append(claim)
        self.marker, self._alternative, self._name = "", False, None

    def _names_another(self, used: Mention | None, step: Step) -> bool:
        """A name left hanging before a value may be what the value is for."""
        name = self._name
        if name is None or name is used or self.marker or (name.item and name.item == step.item):
            return False
        return not self.context.names.holds(name.steps, step)

    def _fits(self, segment: Segment, steps: list[Step]) -> tuple[Fit, ...]:
        return tuple(
            Fit(step, heard)
            for step in steps
            for heard in [h for h in self.context.values.at(segment.start, step) if h.end == segment.end][:1]
        )

    def _bare(self, segment: Segment) -> Fit | None:
        context = self.context
        asked = fit_for(segment.fits, context.asked)
        previous = self.made[-1] if self.made else None
        if previous and (again := self._fits(segment, [previous.step])):
            goes_on = previous.step.type == "yes_no" or previous.step.multiple
            if self.marker or self._alternative or previous.heard.rejected or again[0].heard.rejected or goes_on:
                return again[0]
            if asked is None or again[0].heard.value == previous.heard.value:
                return again[0]
        if self._rejected is not None and (held := self._fits(segment, self._rejected[:4])):
            if len(held) == 1:
                return doubted(held[0], asked is not None and asked.step.type == "choice" and held[0].step is not asked.step)
            problem = Problem("which_step", options=tuple(fit.step.id for fit in held))
            return Fit(held[0].step, Heard(segment.end, problem=problem))
        if self._rejected is not None and not (asked and asked.step.type == "choice"):
            fit = corrected(context, segment.fits, "no")  # of a value that no step holds
            return fit and doubted(fit, fit.step is not context.asked)
        if self.marker and previous and self.marker != "now":
            earlier = self._fits(segment, [claim.step for claim in reversed(self.made[-4:])])
            if earlier:
                return doubted(earlier[0], len({fit.step.id for fit in earlier}) > 1 or (asked is not None and asked.step is not earlier[0].step))
        if self.marker and self.marker != "now":
            return corrected(context, segment.fits, self.marker)
        if asked and previous and previous.step is not context.asked:
            # After another step's reading it may be a remark on that: "oil's low, not good".
            return doubted(asked, previous.step.type == asked.step.type or (asked.step.type == "yes_no" and not asked.heard.explicit and self._particle(segment) is None))
        return asked
