"""Which handler takes each matter of the plant, and when to ask first."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from domains.meaning import Answer, Matter, MatterKind, Meaning
from policies.checklist import answers, assets, findings, handover, schedule, unreadable
from policies.consent import handle
from policies.draft import Draft
from policies.effects import Record
from policies.state import OpenQuestion
from policies.wording.phrasebook import series
from policies.wording.steps import the

_HANDLERS: dict[MatterKind, Callable[[Draft, Matter], None]] = {
    "asset": assets.choose,
    "next_asset": assets.go_to_next,
    "wrong_asset": assets.doubt,
    "assets_left": schedule.tell_left,
    "due": schedule.tell_due,
    "take_over": handover.take_over,
    "sign_out": handover.sign_out,
    "down": unreadable.close_down,
    "off_scale": unreadable.record_off_scale,
    "said_again": unreadable.record_off_scale,
    "action": findings.record_action,
    "no_action": lambda draft, matter: None,
}
_LEAVING = ("asset", "next_asset", "take_over")
_WEIGHTY = ("asset", "take_over", "off_scale", "action")  # so a doubtful hearing needs a yes


class ConsentToMatter(OpenQuestion, Struct, frozen=True, tag=True):
    awaiting, rank, lapses = "consent", 2, True
    matter: Matter

    def prompt(self, draft: Draft) -> list[str]:
        matter, what = self.matter, series(self.matter.assets)
        if matter.kind == "down":
            what = unreadable.what_is_down(draft, matter)
        elif matter.steps:
            what = the(draft.domain.step(matter.steps[0]))
        key = f"consent_to_{'off_scale' if matter.kind == 'said_again' else matter.kind}"
        return [draft.phrase(key, name=matter.name or "someone", words=matter.words, what=what)]

    def take(self, draft: Draft, meaning: Meaning) -> Meaning:
        ours, said, step = self.matter, meaning.matter, draft.step
        settled = replace(meaning, assent=None, matter=Matter("no_action"))
        again = said and (said.kind, said.steps, said.assets) == (
            ours.kind,
            ours.steps,
            ours.assets,
        )
        if again or (meaning.assent and not (said or meaning.answers)):
            _HANDLERS[ours.kind](draft, ours)
            return settled
        if said or meaning.answers or meaning.assent is None:
            return replace(meaning, assent=None)
        if ours.kind == "down" and step and step.type == "text":
            answers.offer(draft, [Answer(step.id, ours.words, doubtful=True)], ours.words)
            return settled
        if ours.kind == "action":
            draft.task.queue(findings.AskAction(ours.steps))
        draft.remark(draft.phrase("never_mind"))
        return settled


def take(draft: Draft, meaning: Meaning) -> None:
    """With any plain requests that were said beside it."""
    assert meaning.matter is not None
    handle(draft, *(r for r in meaning.requests if not (r.doubtful or r.command.has("in_passing"))))
    # A reading that came with it is read back first. A concern, a note or a skip stays with the
    # asset at hand, unless they have named another.
    has_recorded = draft.in_run and any(isinstance(each, Record) for each in draft.effects)
    staying = meaning.answers or (has_recorded and meaning.matter.kind != "asset")
    if not (draft.has_ended or (staying and meaning.matter.kind in _LEAVING)):
        _propose_or_do(draft, meaning.matter)


def on_opening(draft: Draft, meaning: Meaning) -> None:
    matter = (assets.with_implied_matter(draft, meaning) if draft.in_run else meaning).matter
    if matter and matter.kind == "asset" and draft.situation.left:
        assets.choose(draft, matter)  # it is what they were brought here for
    elif matter and matter.kind not in ("off_scale", "said_again"):
        _propose_or_do(draft, matter)
    findings.follow(draft)


def _propose_or_do(draft: Draft, matter: Matter) -> None:
    utterance = draft.situation.utterance
    if matter.kind == "take_over" and not matter.doubtful:
        matter = handover.with_likely_holder(draft, matter)
    # A recogniser can make one mistake twice.
    unsure = matter.kind == "said_again" and utterance.confidence is not None
    unsure = unsure or matter.doubtful or (matter.kind in _WEIGHTY and utterance.is_unsure())
    if matter.kind == "down":
        if unreadable.is_here(draft, matter):
            draft.task.queue(ConsentToMatter(matter))
    elif unsure and (matter.kind != "asset" or len(matter.assets) == 1):
        draft.task.queue(ConsentToMatter(matter))
    else:
        _HANDLERS[matter.kind](draft, matter)
