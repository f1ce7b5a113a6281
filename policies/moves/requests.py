"""Which handler carries out each command, and when to ask first."""

from collections.abc import Callable
from dataclasses import replace

from domains.meaning import Command, Request
from policies.checks import is_unsure
from policies.draft import Draft
from policies.moves import conversation, guidance, navigation, opening

_Handler = Callable[[Draft, Request], None]

_ANYWHERE: dict[Command, _Handler] = {
    Command.REPEAT: conversation.repeat,
    Command.SLOWER: conversation.adjust_voice,
    Command.FASTER: conversation.adjust_voice,
    Command.LOUDER: conversation.adjust_voice,
    Command.QUIETER: conversation.adjust_voice,
    Command.MORE_DETAIL: conversation.adjust_detail,
    Command.LESS_DETAIL: conversation.adjust_detail,
    Command.STOP: conversation.stop,
    Command.INTRODUCE: conversation.introduce,
    Command.GREET: conversation.greet,
    Command.THANKS: conversation.thank,
    Command.ASIDE: conversation.aside,
}
_IN_A_RUN: dict[Command, _Handler] = {
    Command.HELP: guidance.help_with,
    Command.WHERE: guidance.where,
    Command.HOW: guidance.how,
    Command.WHY: guidance.why,
    Command.NORMAL: guidance.normal,
    Command.OPTIONS: guidance.options,
    Command.RECALL: guidance.recall,
    Command.LEFT: guidance.left,
    Command.GO_ON: navigation.go_on,
    Command.BACK: navigation.back,
    Command.GO_TO: navigation.go_to,
    Command.WRONG: navigation.wrong,
    Command.UNDO: navigation.undo,
    Command.SKIP: navigation.skip,
    Command.NOT_APPLICABLE: navigation.not_applicable,
    Command.CANT_READ: navigation.cant_read,
    Command.NOTE: conversation.note,
    Command.WAIT: conversation.wait,
    Command.ABANDON: conversation.abandon,
}
# These change the record or end the conversation, so a guess at one needs a yes.
_WEIGHTY = {
    Command.SKIP,
    Command.NOT_APPLICABLE,
    Command.CANT_READ,
    Command.UNDO,
    Command.NOTE,
    Command.STOP,
    Command.INTRODUCE,
}


def handle(draft: Draft, request: Request) -> None:
    guessed = request.doubtful or is_unsure(draft.situation.utterance, draft.situation.dialog)
    if request.command is Command.SKIP and draft.maybe_run:
        guessed = (
            guessed and (request.step or draft.dialog.step) not in draft.run.values
        )  # it keeps it
    if request.command not in _ANYWHERE and draft.maybe_run is None:
        opening.list_domains(draft)
    elif request.command is Command.ABANDON or (guessed and request.command in _WEIGHTY):
        draft.dialog.proposal = replace(request, doubtful=True)
    else:
        carry_out(draft, request)


def carry_out(draft: Draft, request: Request) -> None:
    handler = _ANYWHERE.get(request.command) or _IN_A_RUN[request.command]
    handler(draft, replace(request, doubtful=False))
