"""Which handler carries out each command, and when to ask first."""

from collections.abc import Callable

from msgspec.structs import replace

from domains.meaning import Command, Request
from policies.checks import is_unsure
from policies.draft import Draft
from policies.moves import conversation, guidance, navigation, opening, style, words
from user_models.recovery import SURE

_Handler = Callable[[Draft, Request], None]

_ANYWHERE: dict[Command, _Handler] = {
    Command.REPEAT: conversation.repeat,
    Command.PUZZLED: conversation.rephrase,
    **dict.fromkeys(style.GRANTED, style.grant),
    Command.WHY_STYLE: style.explain,
    Command.FORGET_ME: style.forget,
    Command.COMPLAIN: style.apologise,
    Command.PRAISE: conversation.praise,
    Command.STOP: conversation.stop,
    Command.INTRODUCE: conversation.introduce,
    Command.GREET: conversation.greet,
    Command.THANKS: conversation.thank,
    Command.ASIDE: conversation.aside,
}
_IN_A_RUN: dict[Command, _Handler] = {
    Command.HELP: words.define,
    Command.DEFINE: words.define,
    Command.WHERE: guidance.where,
    Command.HOW: guidance.how,
    Command.WHY: guidance.why,
    Command.NORMAL: guidance.normal,
    Command.OPTIONS: guidance.options,
    Command.RECALL: guidance.recall,
    Command.PAST: guidance.past,
    Command.LEFT: guidance.left,
    Command.GO_ON: navigation.go_on,
    Command.BACK: navigation.back,
    Command.GO_TO: navigation.go_to,
    Command.WRONG: navigation.wrong,
    Command.LET_ME_FINISH: navigation.let_finish,
    Command.UNDO: navigation.undo,
    Command.SKIP: navigation.skip,
    Command.NOT_APPLICABLE: navigation.not_applicable,
    Command.CANT_READ: navigation.cant_read,
    Command.NOTE: conversation.note,
    Command.WAIT: conversation.wait,
    Command.ABANDON: conversation.abandon,
}
_IRREVERSIBLE = {Command.ABANDON, Command.FORGET_ME}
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
    if request.command not in _ANYWHERE and draft.maybe_run is None:
        opening.list_domains(draft)
    elif _needs_consent(draft, request):
        draft.dialog.proposal = replace(request, doubtful=True)
    else:
        carry_out(draft, request)


def needs_no_run(command: Command) -> bool:
    return command in _ANYWHERE


def carry_out(draft: Draft, request: Request) -> None:
    handler = _ANYWHERE.get(request.command) or _IN_A_RUN[request.command]
    handler(draft, replace(request, doubtful=False))


def _needs_consent(draft: Draft, request: Request) -> bool:
    if request.command is Command.SKIP and (request.step or draft.dialog.step) in draft.run.values:
        return False  # skipping a step that has a value only keeps it
    if request.command is Command.INTRODUCE and draft.situation.utterance.identity == "proven":
        return False  # a yes would change nothing
    guessed = request.doubtful or is_unsure(draft.situation.utterance, SURE)
    return request.command in _IRREVERSIBLE or (guessed and request.command in _WEIGHTY)
