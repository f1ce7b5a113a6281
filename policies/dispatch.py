"""Finds the handler of a command. Handlers sign up with `@handles`."""

from collections.abc import Callable

from msgspec.structs import replace

from domains.meaning import Command, Request
from policies.draft import Draft
from policies.state import TaskState

Handler = Callable[[Draft, Request], None]
HANDLERS: dict[tuple[Command, type[TaskState]], Handler] = {}


def handles(
    *commands: Command, within: type[TaskState] = TaskState
) -> Callable[[Handler], Handler]:
    """`within`: a kind of task, in which this handler replaces the usual one."""

    def sign_up(handler: Handler) -> Handler:
        HANDLERS.update({(command, within): handler for command in commands})
        return handler

    return sign_up


def is_available(draft: Draft, command: Command) -> bool:
    own = (command, type(draft.task)) in HANDLERS
    return own or draft.can_record or not command.has("needs_run")


def carry_out(draft: Draft, request: Request) -> None:
    command = request.command
    handler = HANDLERS.get((command, type(draft.task))) or HANDLERS[command, TaskState]
    handler(draft, replace(request, doubtful=False))
