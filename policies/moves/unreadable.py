"""Steps that get no value because the machine is down, or the gauge is off its scale."""

from msgspec.structs import replace

from domains.meaning import Matter
from policies import recording
from policies.draft import Draft
from policies.moves import assets, findings
from policies.turn import Logged
from policies.wording.steps import the


def what_is_down(draft: Draft, matter: Matter) -> str:
    return matter.name if matter.steps else findings.subject(draft)


def propose_down(draft: Draft, matter: Matter) -> None:
    if matter.name and not matter.steps and matter.assets != (draft.run.asset,):
        assets.choose(draft, matter, then=matter)
    elif assets.is_unknown(draft):
        draft.say("name_what_is_down", asset=draft.domain.assets[0])
    else:
        draft.dialog.matter = replace(matter, doubtful=True)


def close_down(draft: Draft, matter: Matter) -> None:
    """Readings that were already taken stay as they are."""
    run, scope, what = draft.run, set(matter.steps), what_is_down(draft, matter)
    unread = [
        step
        for step in draft.domain.steps(run.values)
        if (not scope or step.id in scope)
        and step.id not in run.values
        and run.skipped.get(step.id) in (None, "for_now")
    ]
    draft.dialog.pending = tuple(
        p for p in draft.dialog.pending if scope and p.answer.step not in scope
    )
    draft.dialog.owed = ()
    recording.close(draft, unread, matter.words)
    run.down = run.down or (bool(unread) and not scope)
    draft.effects.append(Logged("out of service", f"{what}: {matter.words}"))
    draft.say("down", what=what)


def record_off_scale(draft: Draft, matter: Matter) -> None:
    step = draft.domain.step(matter.steps[0])
    if not step.applies(draft.run.values):
        draft.say("does_not_apply", step=the(step))
        return
    visit = draft.dialog.visit
    warned = step.id in draft.run.values or (visit and visit.step == step.id and visit.introduced)
    recording.off_scale(draft, step, matter.words)
    draft.tell(
        draft.phrase("off_scale", step=the(step)), step.if_abnormal, "" if warned else step.warning
    )
    recording.follow_conditions(draft, step)
