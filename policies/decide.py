"""One turn of the dialog, from what was understood to what is stored and said."""

from dataclasses import replace

from domains.meaning import Answer, Command, Meaning, Request
from policies.draft import Draft
from policies.moves import (
    answers,
    conversation,
    navigation,
    opening,
    requests,
    style,
    trouble,
    words,
)
from policies.progress import remaining
from policies.prompting import prompt
from policies.repair import apply_remedy, repair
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
_ABOUT_THE_VOICE = {Command.REPEAT, Command.PUZZLED, *style.GRANTED}
# What each says in answer to "Have I helped you?".
_FAREWELLS = {
    Command.COMPLAIN: False,
    Command.THANKS: True,
    Command.PRAISE: True,
    Command.GO_ON: None,
    Command.GREET: None,
}


def decide(situation: Situation, phrasebook: Phrasebook) -> Decision:
    draft = Draft(situation, phrasebook)
    draft.dialog.turns += 1
    if situation.utterance.text:
        draft.dialog.silences = 0
    if not situation.opening:
        repair(draft)
    _react(draft, situation.meaning)
    changed = any(isinstance(effect, Reading | Note) for effect in draft.effects)
    only_listening = not (changed or situation.meaning.answers) and draft.prompt is None
    draft.repeating = draft.repeating and only_listening and bool(draft.dialog.repeatable.text)
    if draft.prompt is None:
        apply_remedy(draft)
    if draft.repeating:
        draft.prompt = [draft.dialog.repeatable.text]
    elif draft.prompt is None:
        prompt(draft)
    if draft.maybe_run:
        draft.run.has_begun = draft.run.has_begun or changed
        _settle_status(draft)
    return _decision(draft)


def _react(draft: Draft, meaning: Meaning) -> None:
    situation = draft.situation
    commands = {request.command for request in meaning.requests}
    specific = meaning.answers or meaning.problem or commands - _FAREWELLS.keys()
    if situation.opening:
        opening.open_conversation(draft)
        if draft.dialog.proposal and meaning.assent:
            _answer_side_question(draft, meaning)
        for request in meaning.requests:
            if request.command is Command.INTRODUCE:
                requests.handle(draft, request)
    elif situation.dialog.awaiting is Awaiting.VERDICT and not specific:
        implied = next((_FAREWELLS[c] for c in _FAREWELLS if c in commands), None)
        conversation.hear_verdict(draft, implied if meaning.assent is None else meaning.assent)
    elif not situation.utterance.text:
        trouble.silence(draft)
    elif not (meaning.answers or meaning.problem or commands) and meaning.assent is None:
        draft.dialog.proposal = draft.dialog.lesson = None
        (trouble.not_understood if situation.run else opening.list_domains)(draft)
    else:
        _act_on(draft, _answer_side_question(draft, words.settle_lesson(draft, meaning)))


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


def _settle_status(draft: Draft) -> None:
    """A run is complete exactly while no step remains, however the turn ended."""
    if draft.run.status != "abandoned":
        draft.run.status = "open" if next(remaining(draft.run, draft.domain), None) else "complete"


def _decision(draft: Draft) -> Decision:
    situation, dialog, run, style = draft.situation, draft.dialog, draft.maybe_run, draft.style
    dialog.heard, dialog.said = situation.utterance.text, draft.text
    if draft.text and not draft.repeating:
        dialog.repeatable = draft.said
        dialog.just_stored = any(isinstance(effect, Reading) for effect in draft.effects)
    act = _ACTS.get(dialog.awaiting, "question")
    if act == "done":
        dialog.visit, dialog.pending, dialog.proposal, dialog.lesson = None, (), None, None
    reply = Reply(
        text=draft.text,
        act=act,
        step=dialog.step,
        pending=dialog.pending[0].answer.value if act == "confirm" else None,
        values=run.values if run else {},
        detail=draft.detail(dialog.step),
        wpm=style.wpm,
        wait=style.wait_s,
        nuf=situation.nuf.score if situation.nuf else None,
        volume=style.volume,
        pause=style.pause_s,
    )
    return Decision(reply, dialog, draft.profile, run, tuple(draft.effects))
