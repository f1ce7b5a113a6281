"""Which handler takes each matter of the plant, and when to ask first."""

from collections.abc import Callable

from msgspec.structs import replace

from domains.meaning import Answer, Command, Matter, MatterKind, Meaning
from policies.checks import is_unsure
from policies.draft import Draft
from policies.moves import assets, conversation, findings, handover, requests, schedule, unreadable
from policies.moves.style import GRANTED
from policies.state import Awaiting
from policies.wording.phrasebook import series
from policies.wording.steps import the
from user_models.recovery import SURE

_HANDLERS: dict[MatterKind, Callable[[Draft, Matter], None]] = {
    "asset": assets.choose,
    "next_asset": assets.go_to_next,
    "wrong_asset": assets.doubt,
    "assets_left": schedule.tell_left,
    "due": schedule.tell_due,
    "take_over": handover.take_over,
    "sign_out": conversation.sign_out,
    "down": unreadable.close_down,
    "off_scale": unreadable.record_off_scale,
    "said_again": unreadable.record_off_scale,
    "action": findings.record_action,
    "no_action": lambda draft, matter: None,
}
_LEAVING = ("asset", "next_asset", "take_over")
_WEIGHTY = ("asset", "take_over", "off_scale", "action")  # so a doubtful hearing needs a yes
# After one of these, our question still stands.
_STALLING = {Command.REPEAT, Command.PUZZLED, Command.WAIT, Command.ASIDE, *GRANTED}


def settle(draft: Draft, meaning: Meaning) -> Meaning:
    """Takes their reply to a question about the plant, and returns what is left of it."""
    before, asked = draft.situation.dialog, draft.dialog.matter
    commands = {request.command for request in meaning.requests}
    stalling = commands and commands <= _STALLING and not (meaning.answers or meaning.matter)
    if stalling or not draft.situation.utterance.text:
        return meaning
    draft.dialog.matter = None
    if asked and before.awaiting is not Awaiting.RETURN:
        meaning = _settle_question(draft, asked, meaning)
    elif before.awaiting is Awaiting.ACTION or (meaning.matter and meaning.matter.kind == "action"):
        return findings.settle_action(draft, meaning)
    if Command.LEFT in commands and assets.is_finished(draft):
        return replace(meaning, requests=(), matter=Matter("assets_left"))
    return _without_an_asset(draft, meaning) if assets.is_unknown(draft) else meaning


def on_opening(draft: Draft, meaning: Meaning) -> None:
    """A first line may say where they are, or ask a question. It stores nothing."""
    matter = meaning.matter
    if matter is None and assets.is_unknown(draft):
        matter = assets.without_one(draft, meaning)
    if matter and matter.kind not in ("off_scale", "said_again"):
        handle(draft, matter)


def handle(draft: Draft, matter: Matter) -> None:
    utterance = draft.situation.utterance
    if matter.kind in _LEAVING and draft.situation.meaning.answers:
        return  # the reading that came with it is read back first
    # A recogniser can make one mistake twice.
    unsure = matter.kind == "said_again" and utterance.confidence is not None
    unsure = unsure or (matter.kind in _WEIGHTY and is_unsure(utterance, SURE))
    if matter.kind == "down":
        unreadable.propose_down(draft, matter)
    elif (matter.doubtful or unsure) and (matter.kind != "asset" or len(matter.assets) == 1):
        draft.dialog.matter = replace(matter, doubtful=True)
    else:
        _HANDLERS[matter.kind](draft, matter)


def ask(draft: Draft, matter: Matter) -> None:
    if not matter.doubtful:
        question = draft.phrase("which_round", name=matter.name, assets=series(matter.assets))
        draft.ask(Awaiting.ASSET, question)
        return
    fields = {
        "name": matter.name or "someone",
        "words": matter.words,
        "what": series(matter.assets),
    }
    if matter.kind == "down":
        fields["what"] = unreadable.what_is_down(draft, matter)
    elif matter.steps:
        fields["what"] = the(draft.domain.step(matter.steps[0]))
    kind = "off_scale" if matter.kind == "said_again" else matter.kind
    draft.ask(Awaiting.CONSENT, draft.phrase(f"consent_to_{kind}", **fields))


def _settle_question(draft: Draft, asked: Matter, meaning: Meaning) -> Meaning:
    said, settled = meaning.matter, replace(meaning, assent=None, matter=Matter("no_action"))
    if not asked.doubtful:
        if said and said.kind == "asset" and said.assets:
            return replace(meaning, matter=replace(asked, assets=said.assets))
        return meaning
    again = said and (said.kind, said.steps, said.assets) == (asked.kind, asked.steps, asked.assets)
    if again or (meaning.assent and not (said or meaning.answers)):
        _HANDLERS[asked.kind](draft, replace(asked, doubtful=False))
        return settled
    if said or meaning.answers or meaning.assent is None:
        return replace(meaning, assent=None)
    step = draft.step
    if asked.kind == "down" and step and step.type == "text":
        return Meaning(answers=(Answer(step.id, asked.words, doubtful=True),))
    draft.dialog.owed = asked.steps if asked.kind == "action" else draft.dialog.owed
    draft.remark(draft.phrase("never_mind"))
    return settled


def _without_an_asset(draft: Draft, meaning: Meaning) -> Meaning:
    matter = meaning.matter or assets.without_one(draft, meaning)
    possible = tuple(
        request
        for request in meaning.requests
        if requests.needs_no_run(request.command) or request.command is Command.WAIT
    )
    if matter is None and (possible or draft.dialog.proposal):
        return Meaning(assent=meaning.assent if draft.dialog.proposal else None, requests=possible)
    if matter is None and draft.dialog.awaiting is not Awaiting.RETURN:
        assets.explain(draft)
    return Meaning(requests=possible, matter=matter or Matter("no_action"))
