"""Hands each part of what was understood to its handler."""

from domains.meaning import Answer, Command, Matter, Meaning, Request
from policies.draft import Draft
from policies.errands import moves as errands
from policies.moves import (
    answers,
    attention,
    conversation,
    findings,
    headset,
    matters,
    navigation,
    opening,
    requests,
    trouble,
    words,
)
from policies.side_questions import settle_proposal, settle_verdict, verdict_in
from policies.state import Awaiting
from policies.turn import Verdict

_SAID_IN_PASSING = (Command.GO_ON, Command.GO_TO, Command.WRONG, Command.GREET, Command.ASIDE)


def react(draft: Draft) -> None:
    situation, meaning = draft.situation, draft.situation.meaning
    if meaning.turning != "overheard":
        draft.dialog.asleep, draft.dialog.knocks = None, 0
    if situation.opening:
        _open(draft, meaning)
    if meaning.turning in attention.TURNINGS:
        attention.TURNINGS[meaning.turning](draft)
    elif situation.unidentified:
        headset.identify(draft)
    elif situation.rivals:
        opening.ask_which(draft)
    elif situation.wanted or draft.dialog.errand:
        errands.react(draft)
    elif not (situation.opening or meaning.turning):
        _respond(draft, matters.settle(draft, meaning))
        findings.follow(draft)


def _respond(draft: Draft, meaning: Meaning) -> None:
    situation = draft.situation
    understood = meaning.answers or meaning.problem or meaning.requests
    if meaning.matter:
        _take_matter(draft, meaning, meaning.matter)
        return
    if situation.dialog.awaiting is Awaiting.VERDICT and settle_verdict(draft, meaning):
        return
    if not situation.utterance.text:
        trouble.silence(draft)
    elif understood or meaning.assent is not None:
        _act_on(draft, settle_proposal(draft, words.settle_lesson(draft, meaning)))
    else:
        settle_proposal(draft, words.settle_lesson(draft, meaning))
        (trouble.not_understood if situation.run else opening.decline)(draft)


def _take_matter(draft: Draft, meaning: Meaning, matter: Matter) -> None:
    """With any readings and plain requests that were said beside it."""
    draft.dialog.proposal = draft.dialog.lesson = None
    helped = verdict_in(meaning) if draft.situation.dialog.awaiting is Awaiting.VERDICT else None
    if helped is not None:
        draft.effects.append(Verdict(helped))
    sure = tuple(
        r for r in meaning.requests if not r.doubtful and r.command not in _SAID_IN_PASSING
    )
    _act_on(draft, Meaning(meaning.answers, requests=sure))
    if draft.prompt is None or draft.dialog.awaiting is not Awaiting.OPENING:
        matters.handle(draft, matter)


def _open(draft: Draft, meaning: Meaning) -> None:
    opening.open_conversation(draft)
    if meaning.requests == (Request(Command.STOP),):
        draft.statements.clear()
        draft.ask(Awaiting.OPENING, draft.phrase("goodbye"))
        return
    if meaning.assent:
        settle_proposal(draft, meaning)
    for request in meaning.requests:
        if request.command is Command.INTRODUCE:
            requests.handle(draft, request)
    matters.on_opening(draft, meaning)


def _act_on(draft: Draft, meaning: Meaning) -> None:
    confirming = draft.situation.dialog.awaiting is Awaiting.CONFIRMATION
    denied = confirming and meaning.assent is False
    if denied:
        answers.refuse_pending(draft, meaning.answers)
    if meaning.answers or (confirming and meaning.assent):
        answers.take(draft, meaning.answers, confirmed=confirming and bool(meaning.assent))
    elif meaning.assent is not None and not (confirming or meaning.requests or meaning.problem):
        _take_assent(draft, meaning.assent)
    if meaning.problem:
        trouble.clarify(draft, meaning.problem)
    for request in meaning.requests:
        ended = draft.prompt is not None and draft.dialog.awaiting is Awaiting.OPENING
        if not (ended or (denied and request.command in (Command.WRONG, Command.UNDO))):
            words.notice_command(draft, request)
            requests.handle(draft, request)


def _take_assent(draft: Draft, assent: bool) -> None:
    """A bare yes or no, where no yes-or-no question was asked."""
    awaited, step = draft.situation.dialog.awaiting, draft.dialog.step
    if draft.maybe_run is None:
        opening.list_domains(draft)
    elif assent:
        navigation.go_on(draft)
    elif awaited in (Awaiting.RETURN, Awaiting.MORE):
        conversation.wait(draft, Request(Command.WAIT))
    elif awaited is Awaiting.GO_AHEAD and draft.step and draft.step.type == "yes_no":
        answers.take(draft, [Answer(draft.step.id, False, doubtful=True)])  # or "no, not yet"
    elif awaited is Awaiting.GO_AHEAD:
        requests.carry_out(draft, Request(Command.HELP))
    elif step in draft.run.skipped:
        requests.handle(draft, Request(Command.SKIP))
    elif draft.run.last and step not in draft.run.values:
        navigation.wrong(draft, Request(Command.WRONG))
    else:
        trouble.not_understood(draft)
