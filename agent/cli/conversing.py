"""The commands that hold a conversation."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import TYPE_CHECKING, Annotated

import typer

from voice.errors import VoiceError

if TYPE_CHECKING:
    from agent.catalog import Task
    from agent.conversation import Conversation

_Domain = Annotated[
    str | None,
    typer.Argument(help="A name, a checklist file or a GTFS zip. Without one, the agent asks."),
]
_User = Annotated[str, typer.Option(metavar="NAME", help="Who is speaking.")]
_SAVED = "Every reading that was read back is saved. Run the same command to carry on."


def talk(
    domain: _Domain = None,
    user: _User = "guest",
    or_type: Annotated[bool, typer.Option("--or-type", help="Type if there is no audio.")] = False,
) -> None:
    """Hold a spoken conversation, on the default microphone and speaker."""
    with _interruptible():
        from voice import devices

        chosen = _choose(domain)
        try:
            devices.check()
        except VoiceError as error:
            if not or_type:
                raise
            print(f"{error} This conversation will be typed instead.", file=sys.stderr)
            chat(domain, user)
            return
        from agent.channels import spoken
        from agent.speech_models import whisper
        from voice.ears import Ears

        ears = Ears(whisper())
        spoken.talk(_conversation(user, chosen), ears)


def chat(
    domain: _Domain = None,
    user: _User = "guest",
    json: Annotated[bool, typer.Option("--json", help="One JSON object a line, each way.")] = False,
) -> None:
    """Hold a typed conversation."""
    with _interruptible():
        chosen = _choose(domain)
        if json:
            from agent.channels.json_lines import JsonChat
            from agent.runtime import Runtime

            replies = sys.stdout.buffer
            with redirect_stdout(sys.stderr):  # whatever a library prints is not a reply
                JsonChat(Runtime(), user, chosen).serve(sys.stdin.buffer, replies)
        else:
            from agent.channels import typed

            typed.chat(_conversation(user, chosen))


def prepare() -> None:
    """Download and train the models now, rather than on first use."""
    from agent.embedding import embed
    from agent.speech_models import whisper
    from agent.training import trained_model

    embed("")
    whisper()
    trained_model()


def _choose(name: str | None) -> "Task | None":
    """Runs before Rasa is loaded, so that a bad checklist or database is reported at once."""
    from agent.site import current_site

    catalog = current_site().catalog
    return None if name is None else catalog.choose(name)


def _conversation(user: str, domain: "Task | None") -> "Conversation":
    from agent.conversation import Conversation
    from agent.runtime import Runtime

    return Conversation(Runtime(), user, domain)


@contextmanager
def _interruptible() -> Iterator[None]:
    try:
        yield
    except EOFError:
        print(f"\nEnd of input. {_SAVED}", file=sys.stderr)
    except KeyboardInterrupt:
        print(f"\nInterrupted. {_SAVED}", file=sys.stderr)
        raise typer.Exit(130) from None
