"""Groups segments into clauses, and judges how far the values in each can be trusted."""

from msgspec import Struct, field

from domains.checklist.answers.context import Context
from domains.checklist.answers.cues import QUESTIONS
from domains.checklist.answers.segments import Segment

_MOST_STRAY_WORDS = (
    2  # beside a number or a choice; more, and it is a sentence about something else
)
_MOST_STRAY_WORDS_IN_DESCRIPTION = 6  # "it's dripping" says much more than "ten" does


class Clause(Struct):
    segments: list[Segment] = field(default_factory=list)
    is_aside: bool = False  # a question, a request, or about something else
    is_unsure: bool = False
    strays: int = 0  # words that nothing accounts for

    def has(self, *roles: str) -> bool:
        return any(segment.role in roles for segment in self.segments)

    @property
    def is_accounted_for(self) -> bool:
        return not self.is_aside and not self.strays


def clauses(context: Context, segments: list[Segment]) -> list[Clause]:
    found: list[Clause] = []
    for index, segment in enumerate(segments):
        if not found or _opens_clause(context, segment, segments[index - 1], found[-1]):
            found.append(Clause())
        found[-1].segments.append(segment)
    for clause in found:
        _judge(context, clause)
    return found


def _opens_clause(context: Context, segment: Segment, previous: Segment, current: Clause) -> bool:
    said = context.said
    if said.pause(segment.start):
        # A hesitation ends nothing: "give me, um, two".
        return said.gap(segment.start).strip() != "…" or previous.role == "value"
    if segment.role == "now":
        return current.has("past") and current.has("value")
    return segment.role == "link" and current.has("value") and not current.has("aside")


def _judge(context: Context, clause: Clause) -> None:
    said = context.said
    clause.strays = sum(_is_stray(context, clause, segment) for segment in clause.segments)
    described = any(fit.heard.explicit for segment in clause.segments for fit in segment.fits)
    most = _MOST_STRAY_WORDS_IN_DESCRIPTION if described else _MOST_STRAY_WORDS
    clause.is_aside = clause.has("aside") or clause.strays > most or _is_question(context, clause)
    rising = "?" in said.gap(clause.segments[-1].end) and not clause.has("polite")
    clause.is_unsure = clause.strays > 0 or rising or clause.has("hedge")


def _is_stray(context: Context, clause: Clause, segment: Segment) -> bool:
    if segment.role == "to":
        return not context.said.changes and sum(s.role == "value" for s in clause.segments[:40]) < 2
    return segment.role == "unknown"


def _is_question(context: Context, clause: Clause) -> bool:
    said = context.said
    start = next(
        (
            s.start
            for s in clause.segments
            if said.word(s.start) not in ("so", "and", "but", "ok", "well", "oh")
        ),
        len(said),
    )
    if said.word(start) not in QUESTIONS or said.word(start + 1) == "not":
        return False
    # "Any leaks? No" repeats the question and answers it.
    answered = any("?" in said.gap(at) for s in clause.segments for at in range(s.start + 1, s.end))
    return not answered and not (
        said.word(start) in ("has", "have") and said.word(start + 1) in ("a", "some", "got")
    )
