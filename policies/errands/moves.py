"""One turn of an errand: the service's move, or else what the person asked of the dialog."""

from msgspec.structs import replace

from domains.meaning import Command, Meaning, Request
from domains.service import Move
from policies.draft import Draft
from policies.errands import consulting, switching
from policies.errands.listening import HELP
from policies.moves import conversation, requests, trouble
from policies.side_questions import settle_proposal, verdict_in
from policies.state import Awaiting, Errand
from policies.turn import Label, Verdict, WouldReturn

_UNHURRIED_S = 4.0  # someone who takes this long to answer a simple question wants less at a time
_WAY_OUT_AT = 3  # failures in a row
_SLOWING = {Command.REPEAT, Command.PUZZLED, Command.SLOWER, Command.MORE_TIME}


def react(draft: Draft) -> None:
    situation, meaning = draft.situation, draft.situation.meaning
    if situation.wanted:
        switching.take_up(draft, consulting.errand_at_hand(situation) or situation.wanted)
    errand = draft.errand
    slow = (situation.utterance.delay_s or 0) >= _UNHURRIED_S
    errand.gentle |= slow or any(request.command in _SLOWING for request in meaning.requests)
    if situation.move and situation.move.failed:
        draft.tell(*situation.move.facts)
        switching.end(draft, "goodbye")
    elif situation.move:
        _take(draft, errand, situation.move)
        for request in meaning.requests if situation.grasp else ():
            requests.handle(draft, request)  # "slower, please: to the hospital"
    elif consulting.is_doubted(situation):
        errand.doubted = situation.utterance.text
    elif situation.wanted:
        switching.recap(draft)
    elif meaning.turning:
        _leave(draft, errand, at_once=meaning.turning == "back")
    elif not situation.utterance.text:
        trouble.silence(draft)
    elif not (errand.closing and _hear_verdict(draft, errand, meaning)):
        _act_on(draft, errand, settle_proposal(draft, meaning))


def _take(draft: Draft, errand: Errand, move: Move) -> None:
    if not draft.situation.utterance.continues:
        errand.state_before = errand.state
    errand.state, errand.question, errand.values = move.state, move.question, dict(move.values)
    errand.facts, errand.in_one = move.facts, move.in_one
    errand.tell_from(0)
    errand.to_write_down, errand.settled = move.to_write_down, move.settled
    errand.doubted, errand.failures, errand.helped, errand.closing = "", 0, False, False
    draft.dialog.proposal = None
    if not (draft.situation.grasp and draft.situation.grasp.corrects):
        draft.dialog.repair.failed = ()
    if move.memory is not None:
        memories = draft.profile.memories | {errand.title: move.memory}
        draft.profile = replace(draft.profile, memories=memories)
    for topic, knew in draft.situation.located:
        draft.profile = draft.profile.locating(topic, knew, draft.situation.now)


def _leave(draft: Draft, errand: Errand, at_once: bool) -> None:
    """Someone who asks for their other task is not kept waiting by a closing question."""
    errand.doubted = ""
    if not (at_once and switching.go_back(draft)):
        errand.closing = True
    elif not (errand.settled or errand.closing):
        draft.dialog.shelved += (errand,)


def _act_on(draft: Draft, errand: Errand, meaning: Meaning) -> None:
    awaited, commands = draft.situation.dialog.awaiting, {r.command for r in meaning.requests}
    if errand.doubted and meaning.assent is False:
        errand.doubted = ""
        draft.remark(draft.phrase("never_mind"))
        if errand.state is None and errand.question is None and not switching.go_back(draft):
            draft.dialog.errand = None  # they never asked for it, so they are still at the door
    elif awaited is Awaiting.GO_AHEAD and meaning.assent is False and not commands:
        conversation.wait(draft, Request(Command.WAIT))
    elif awaited is Awaiting.GO_AHEAD and commands == {Command.THANKS}:
        _carry_on(draft, errand, agreed=True)
    elif commands:
        for request in meaning.requests:
            _carry_out(draft, errand, request)
    elif meaning == draft.situation.meaning:  # else it answered a question of consent
        _carry_on(draft, errand, agreed=bool(meaning.assent))


def _carry_out(draft: Draft, errand: Errand, request: Request) -> None:
    command = request.command
    if command in (Command.REPEAT, Command.SLOWER, Command.LOUDER, Command.RECALL):
        if command in (Command.SLOWER, Command.LOUDER):
            requests.handle(draft, request)
        draft.repeating = errand.closing or errand.piece == errand.told
        draft.fuller, draft.dialog.repair.failed = False, ()
        errand.tell_from(errand.piece)  # again, and now perhaps in smaller pieces
    elif command in (Command.PUZZLED, Command.BACK):
        errand.tell_from(errand.piece if command is Command.PUZZLED else 0)
        draft.fuller = True
    elif command in HELP:
        errand.helped = draft.fuller = True
        draft.remark("" if errand.question and errand.question.help else draft.phrase("can_say"))
    elif command in (Command.GO_ON, Command.SKIP):
        _carry_on(draft, errand, agreed=True)
    elif command is Command.WAIT:
        conversation.wait(draft, request)
    elif command is Command.ABANDON:
        errand.closing = True
    elif command in (Command.WRONG, Command.UNDO):
        draft.effects.append(Label(1))
        draft.remark(draft.phrase("put_it_right"))
        errand.told = errand.piece = len(errand.facts)
    elif requests.needs_no_run(command):
        requests.handle(draft, request)
    else:
        _fail(draft, errand)


def _carry_on(draft: Draft, errand: Errand, agreed: bool) -> None:
    awaited = draft.situation.dialog.awaiting
    if awaited is Awaiting.RETURN and not agreed:
        draft.ask(Awaiting.RETURN, draft.phrase("still_paused"))
    elif not agreed:
        _fail(draft, errand)
    elif awaited is Awaiting.SERVICE:
        errand.helped = draft.fuller = True  # "yes" to "Anything else?"
    else:
        errand.tell_from(errand.told)


def _fail(draft: Draft, errand: Errand) -> None:
    errand.failures += 1
    repair = draft.dialog.repair
    repair.failed += tuple(s for s in draft.dialog.repeatable.prompt if s not in repair.failed)
    draft.remark(draft.phrase("not_understood"))
    draft.fuller = errand.failures > 1
    if draft.run_aside and draft.dialog.parked and errand.failures % 2:
        draft.remark(draft.phrase("way_back"))  # it may have been a reading
    elif errand.failures % _WAY_OUT_AT == 0:
        draft.remark(draft.phrase("way_out_of_errand"))


def _hear_verdict(draft: Draft, errand: Errand, meaning: Meaning) -> bool:
    """False if they asked for something first, such as a repeat."""
    verdict = verdict_in(meaning)
    asking = any(r.command in (*_SLOWING, Command.WAIT, Command.STOP) for r in meaning.requests)
    if (verdict is None and asking) or draft.situation.dialog.awaiting is not Awaiting.VERDICT:
        return False
    if errand.polling:
        errand.polling = False
        draft.effects += [] if verdict is None else [WouldReturn(verdict)]
        return True
    draft.effects += [] if verdict is None else [Verdict(verdict)]
    draft.profile = replace(draft.profile, errands_closed=draft.profile.errands_closed + 1)
    switching.end(draft, {True: "glad", False: "sorry_not_helped", None: "goodbye"}[verdict])
    return True
