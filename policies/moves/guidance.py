"""Questions about the work. Answering one changes no reading."""

from domains.meaning import Request
from domains.step import Step
from domains.values import Range
from policies.coaching import instructions, is_being_coached
from policies.draft import Draft
from policies.progress import remaining
from policies.state import Awaiting
from policies.wording.phrasebook import series
from policies.wording.questions import CHOICES_OFFERED
from policies.wording.steps import bounds, in_full, reading, the, unit_of
from user_models.skill import Detail

_STEPS_NAMED = 5
_CHOICES_NAMED = 20


def help_with(draft: Draft, request: Request) -> None:
    step = subject(draft, request)
    if step is None:
        options(draft, request)
        return
    if draft.dialog.pending:
        say_what_is_wanted(draft, step)
        return
    visit = draft.visit(step.id)
    was_coached = visit.detail is Detail.COACH
    heard_all = was_coached and not visit.start
    following = draft.situation.dialog.awaiting is Awaiting.GO_AHEAD
    stuck = visit.helped or not instructions(step)
    _coach_from(draft, step, visit.stage if heard_all and following else 0)
    if stuck or (heard_all and following):
        say_what_is_wanted(draft, step)
    if stuck:
        visit.failures += 1
    if stuck and (visit.failures > 1 or not instructions(step)):
        draft.say("way_out")


def where(draft: Draft, request: Request) -> None:
    if step := subject(draft, request):
        _direct(draft, step, (step.where,) if step.where else (), 0, "no_where")


def how(draft: Draft, request: Request) -> None:
    if step := subject(draft, request):
        _direct(draft, step, step.how, 1 if step.where else 0, "no_how")


def why(draft: Draft, request: Request) -> None:
    if step := subject(draft, request):
        draft.tell(step.why or draft.phrase("no_why", step=the(step)))


def normal(draft: Draft, request: Request) -> None:
    step = subject(draft, request)
    if step is None:
        return
    if step.normal is None:
        draft.say("no_normal", step=the(step))
    elif isinstance(step.normal, Range):
        draft.say("normal_is", step=the(step), normal=bounds(step, step.normal))
    elif isinstance(step.normal, tuple):
        draft.say("normal_is", step=the(step), normal=series(step.normal, "or") or "none")
    else:
        draft.say("normal_answer", normal=reading(step, step.normal))


def options(draft: Draft, request: Request) -> None:
    if draft.step:
        say_what_is_wanted(draft, draft.step)
    draft.say("commands")


def recall(draft: Draft, request: Request) -> None:
    step_id = request.step or (None if request.words else draft.run.last)
    if step_id is None:
        draft.say("no_such_step" if request.words else "nothing_yet", name=request.words)
        return
    step = draft.domain.step(step_id)
    if step_id in draft.run.values:
        draft.say("recalled", reading=in_full(step, draft.run.values[step_id]))
    else:
        draft.say("was_skipped" if step_id in draft.run.skipped else "not_yet", step=the(step))


def left(draft: Draft, request: Request) -> None:
    steps = [the(step) for step in remaining(draft.run, draft.domain)]
    key = {0: "none_left", 1: "one_left"}.get(len(steps), "left")
    draft.say(key, count=len(steps), steps=series(steps, most=_STEPS_NAMED))


def say_what_is_wanted(draft: Draft, step: Step) -> None:
    """Once a turn. The question that follows is put in full, so it lists any few choices."""
    if not draft.has_explained:
        choices = series(step.choices, "or", most=_CHOICES_NAMED)
        draft.say(_wanted(draft, step), unit=unit_of(step), choices=choices)
        draft.has_explained = draft.fuller = True


def _wanted(draft: Draft, step: Step) -> str:
    if draft.dialog.pending:
        return "yes_or_no"
    if draft.dialog.visit and is_being_coached(draft.dialog.visit, step):
        return "how_coaching_works"
    if step.multiple:
        return "wants_several"
    if len(step.choices) > CHOICES_OFFERED:
        return "wants_one_of_many"
    return "wants_amount" if step.type == "number" and step.unit else f"wants_{step.type}"


def subject(draft: Draft, request: Request) -> Step | None:
    """The step that they named, or else the one under discussion, or else the last."""
    step_id = request.step or draft.dialog.step or draft.run.last
    return draft.domain.step(step_id) if step_id else None


def _direct(draft: Draft, step: Step, texts: tuple[str, ...], stage: int, lacking: str) -> None:
    visit = draft.dialog.visit
    if visit is None or visit.step != step.id or draft.dialog.pending:
        draft.tell(*texts or [draft.phrase(lacking, step=the(step))])
    elif texts:
        _coach_from(draft, step, stage)
    else:
        draft.say(lacking, step=the(step))
        _coach_from(draft, step, 0 if visit.detail is not Detail.COACH else visit.stage)


def _coach_from(draft: Draft, step: Step, stage: int) -> None:
    visit = draft.visit(step.id)
    visit.detail, visit.helped, visit.stage = Detail.COACH, True, stage
    visit.start = 0
