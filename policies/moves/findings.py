"""What follows a reading: an earlier finding, a failed asset, and asking what was done."""

from msgspec.structs import replace

from domains.checklist.step import Step
from domains.commands.attention import is_asking
from domains.meaning import Command, Matter, Meaning
from policies.checks import is_flagged
from policies.draft import Draft
from policies.progress import remaining
from policies.state import Awaiting
from policies.turn import Action, Reading
from policies.wording.phrasebook import series
from policies.wording.steps import the, the_title
from policies.wording.times import when

_HELP = {Command.HELP, Command.DEFINE, Command.OPTIONS, Command.HOW}


def follow(draft: Draft) -> None:
    """After this turn's readings have been read back, each with its `if_abnormal`."""
    before = draft.situation.run
    readings = [effect for effect in draft.effects if isinstance(effect, Reading)]
    if before is None or not readings:
        return
    owed, failed = list(draft.dialog.owed), False
    for reading in readings:
        step, abnormal = draft.domain.step(reading.step), reading.status == "abnormal"
        if reading.status != "skipped" and step.id not in before.values:
            _mention(draft, step, abnormal)
        if step.critical and not abnormal and is_flagged(step, before):
            draft.say("critical_withdrawn", step=the(step))
        failed = failed or (abnormal and step.critical)
        owed = [each for each in owed if each != step.id]
        owed += [step.id] if abnormal and step.if_abnormal and draft.domain.asks_action else []
    if failed:
        draft.say("critical", asset=subject(draft))
    draft.dialog.owed = tuple(owed)


def tell_if_failed(draft: Draft) -> None:
    """On opening. It does not say on what: that would suggest a reading."""
    if any(finding.critical for finding in draft.situation.plant.findings):
        draft.say("still_failed", asset="this one" if draft.run.asset else subject(draft))


def subject(draft: Draft) -> str:
    return draft.run.asset or the_title(draft.run.title)


def is_time_to_ask(draft: Draft) -> bool:
    """A description that hangs on the fault comes first: it could not be told from an action."""
    owed = draft.dialog.owed
    coming = next(remaining(draft.run, draft.domain), None) if owed else None
    describing = coming and coming.type == "text" and coming.when
    return bool(owed) and not (describing and set(describing.steps()) & set(owed))


def ask_action(draft: Draft) -> None:
    owed = draft.dialog.owed
    just_now = {effect.step for effect in draft.effects if isinstance(effect, Reading)}
    steps = series([the(draft.domain.step(each)) for each in owed])
    about = "it" if just_now == set(owed) and len(owed) == 1 else steps
    draft.ask(Awaiting.ACTION, draft.phrase("what_was_done", steps=about))


def settle_action(draft: Draft, meaning: Meaning) -> Meaning:
    """The question is put once. Whatever else they say to it is taken as it would have been."""
    owed, draft.dialog.owed = draft.dialog.owed or draft.situation.dialog.acted_on, ()
    if meaning.matter and meaning.matter.kind == "action":
        return replace(meaning, matter=replace(meaning.matter, steps=owed))
    if meaning.matter and meaning.matter.kind == "down":
        down = meaning.matter.steps  # none, if it is the whole asset
        if about := tuple(step for step in owed if step in down or not down):
            record_action(draft, replace(meaning.matter, steps=about))
    if meaning.matter and meaning.matter.kind == "no_action" and _was_talked_over(draft):
        draft.dialog.owed = owed  # their "OK" was to the instruction before it
    asked = any(not request.doubtful for request in meaning.requests)
    unaimed = {request.command for request in meaning.requests if not request.step}
    unsure = is_asking(draft.situation.utterance.text) and not (asked or meaning.matter)
    if (unaimed & _HELP or unsure) and not meaning.answers:
        draft.tell(*(draft.domain.step(each).if_abnormal for each in owed))
        draft.remark(draft.phrase("action_explained"))
        draft.dialog.owed = owed
        return Meaning(matter=Matter("no_action"))
    requests = tuple(r for r in meaning.requests if r.step or r.command is not Command.SKIP)
    if not (meaning.answers or meaning.problem or requests or meaning.matter):
        return Meaning(matter=Matter("no_action"))
    if meaning.answers or meaning.problem or requests:
        draft.visit_next()
    return replace(meaning, requests=requests)


def record_action(draft: Draft, matter: Matter) -> None:
    draft.effects += [Action(step, matter.words) for step in matter.steps]
    draft.dialog.acted_on = matter.steps
    draft.say("action_recorded")


def _was_talked_over(draft: Draft) -> bool:
    question = " ".join(draft.situation.dialog.repeatable.prompt)
    return bool(question) and question in draft.situation.utterance.unheard


def _mention(draft: Draft, step: Step, abnormal: bool) -> None:
    """Someone who finds nothing wrong hears of it once, unless it is critical."""
    situation = draft.situation
    for finding in situation.plant.findings:
        is_due = abnormal or finding.critical or not finding.told
        if finding.step == step.id and finding.run != draft.run.id and is_due:
            name = {situation.name: "you", "guest": "someone"}.get(finding.by, finding.by)
            since = when(finding.at, situation.utterance.at)
            draft.say("finding_open", step=the(step), name=name, when=since)
