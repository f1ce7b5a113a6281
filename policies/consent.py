"""Decides whether a command is carried out at once, or only after a yes."""

from domains.meaning import Command, Request
from policies import dispatch
from policies.draft import Draft
from policies.questions import Consent


def handle(draft: Draft, *requests: Request) -> None:
    for request in requests:
        if draft.has_ended:
            return
        if not dispatch.is_available(draft, request.command):
            draft.policy.explain(draft, request)
        elif _needs_consent(draft, request):
            draft.task.queue(Consent(request))
        else:
            dispatch.carry_out(draft, request)


def _needs_consent(draft: Draft, request: Request) -> bool:
    command, utterance = request.command, draft.situation.utterance
    if command.has("needs_run") and not draft.can_record:
        return False  # there is no record for it to change
    if command is Command.SKIP and (request.step or draft.dialog.step) in draft.run.values:
        return False  # skipping a step that has a value only keeps it
    if command is Command.INTRODUCE and utterance.identity == "proven":
        return False  # a yes would change nothing
    guessed = request.doubtful or utterance.is_unsure()
    return command.has("needs_consent") or (guessed and command.has("weighty"))
