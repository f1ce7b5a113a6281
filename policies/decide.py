"""One turn of the dialog, from what was understood to what is stored and said."""

from dataclasses import replace

from domains.meaning import Command, Meaning, Request
from policies.draft import Draft
from policies.moves import answers, conversation, navigation, opening, requests, trouble
from policies.progress import remaining
from policies.prompting import prompt
from policies.repair import repair
from policies.state import Awaiting
from policies.turn import Act, Decision, Note, Reading, Reply, Situation
from policies.wording.phrasebook import Phrasebook

_ACTS: dict[Awaiting, Act] = {
    Awaiting.OPENING: "done",
    Awaiting.VALUE: "ask",
    Awaiting.GO_AHEAD: "coach",
    Awaiting.CONFIRMATION: "confirm",
    Awaiting.RETURN: "wait",
}
# After one of these, a side question still stands.
_ABOUT_THE_VOICE = {Command.REPEAT, Command.SLOWER, Command.FASTER, Command.LOUDER, Command.QUIETER}
_FAREWELLS = {Command.THANKS, Command.GO_ON, Command.GREET}


def decide(situation: Situation, phrasebook: Phrasebook) -> Decision:
    draft = Draft(situation, phrasebook)
    draft.dialog.turns += 1
    if situation.opening or situation.utterance.text:
        draft.dialog.silences = 0
    repair(draft)
    _react(draft, situation.meaning)
    only_listening = not (draft.effects or situation.meaning.answers) and draft.prompt is None
    draft.repeating = draft.repeating and only_listening and bool(draft.dialog.repeatable)
    if draft.repeating:
        draft.prompt = [draft.dialog.repeatable]
    elif draft.prompt is None:
        prompt(draft)
    _settle_status(draft)
    return _decision(draft)


def _react(draft: Draft, meaning: Meaning) -> None:
    situation = draft.situation
    commands = {request.command for request in meaning.requests}
    specific = meaning.answers or meaning.problem or commands - _FAREWELLS
    if situation.opening:
        opening.open_conversation(draft)
        for request in meaning.requests:
            if request.command is Command.INTRODUCE:
                requests.handle(draft, request)
    elif situation.dialog.awaiting is Awaiting.VERDICT and not specific:
        thanked = True if Command.THANKS in commands else None
        conversation.hear_verdict(draft, thanked if meaning.assent is None else meaning.assent)
    elif not situation.utterance.text:
        trouble.silence(draft)
    elif not (meaning.answers or meaning.problem or commands) and meaning.assent is None:
        draft.dialog.proposal = None
        (trouble.not_understood if situation.run else opening.list_domains)(draft)
    else:
        _act_on(draft, _answer_side_question(draft, meaning))


def _answer_side_question(draft: Draft, meaning: Meaning) -> Meaning:
    """Settles an open proposal, and returns what is left of the meaning."""
    proposal = draft.dialog.proposal
    commands = {request.command for request in meaning.requests}
    if proposal is None or (commands and commands <= _ABOUT_THE_VOICE):
        return meaning
    draft.dialog.proposal = None
    others = tuple(request for request in meaning.requests if request.command is not Command.NOTE)
    if not proposal.doubtful and Command.NOTE in commands:
        words = next(r.words for r in meaning.requests if r.command is Command.NOTE)
        return replace(meaning, requests=(replace(proposal, words=words), *others))
    said_again = meaning.assent is None and proposal.command in commands
    if proposal.doubtful and (meaning.assent or said_again):
        requests.carry_out(draft, proposal)
        unanswered = tuple(r for r in meaning.requests if r.command is not proposal.command)
        return replace(meaning, assent=None, requests=unanswered)
    if meaning.assent is False:
        draft.say("never_mind")
    return replace(meaning, assent=None)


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
            requests.handle(draft, request)


def _take_assent(draft: Draft, assent: bool) -> None:
    """A bare yes or no, where no yes-or-no question was asked."""
    awaited, step = draft.situation.dialog.awaiting, draft.dialog.step
    if draft.maybe_run is None:
        opening.list_domains(draft)
    elif assent:
        navigation.go_on(draft)
    elif awaited is Awaiting.RETURN:
        conversation.wait(draft, Request(Command.WAIT))
    elif awaited is Awaiting.GO_AHEAD:
        requests.carry_out(draft, Request(Command.HELP))
    elif step in draft.run.skipped:
        requests.handle(draft, Request(Command.SKIP))
    elif draft.run.last and step not in draft.run.values:
        navigation.wrong(draft, Request(Command.WRONG))
    else:
        trouble.not_understood(draft)


def _settle_status(draft: Draft) -> None:
    """A run is complete exactly while no step remains, however the turn ended."""
    run = draft.maybe_run
    if run is None or run.status == "abandoned":
        return
    run.has_begun = run.has_begun or any(isinstance(e, Reading | Note) for e in draft.effects)
    if next(remaining(run, draft.domain), None):
        run.status = "open"
    elif draft.dialog.awaiting is Awaiting.OPENING:
        run.status = "complete"


def _decision(draft: Draft) -> Decision:
    situation, dialog, run = draft.situation, draft.dialog, draft.maybe_run
    text = draft.text
    dialog.heard, dialog.said = situation.utterance.text, text
    if text and not draft.repeating:
        dialog.repeatable = text
    act = _ACTS.get(dialog.awaiting, "question")
    if act == "done":
        dialog.visit, dialog.pending, dialog.proposal = None, (), None
    pace = situation.profile.pace
    reply = Reply(
        text=text,
        act=act,
        step=dialog.step,
        pending=dialog.pending[0].answer.value if act == "confirm" else None,
        values=run.values if run else {},
        detail=draft.detail(dialog.step),
        wpm=pace.wpm,
        wait=pace.wait_s,
        nuf=situation.nuf.score if situation.nuf else None,
        volume=pace.volume,
    )
    return Decision(reply, dialog, run, tuple(draft.effects))
