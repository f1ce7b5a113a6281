"""What `heedful talk` does when it is given `--bot`."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from agent.channels.voice_settings import VoiceSettings

Address = Annotated[
    str | None, typer.Option("--bot", metavar="URL", help="Be the voice of your own Rasa bot.")
]


def talk(url: str, user: str, sound: "VoiceSettings") -> None:
    from agent.channels import voice_settings
    from agent.channels.bot import BotDialog
    from voice.devices import portaudio
    from voice.devices.headset import Headset
    from voice.talk import Talk

    dialog = BotDialog(url, user)
    portaudio.check(sound.microphone, sound.speaker)
    ears = voice_settings.ears(sound)
    with voice_settings.mouth(sound) as mouth, Headset(sound.microphone, sound.speaker) as headset:
        try:
            Talk(headset, headset, ears, mouth, dialog, dialog.show).run()
        except KeyboardInterrupt:  # the usual way to end, since only the bot knows when it is over
            print()
