"""The command that checks the audio devices."""

import typer

from agent.cli import options

app = typer.Typer()


@app.command()
def doctor(
    microphone: options.Microphone = None,
    speaker: options.Speaker = None,
    recogniser: options.Recogniser = None,
    voice: options.Voice = None,
) -> None:
    """List the audio devices, show the input level, and try speaking and listening."""
    from agent.channels import voice_settings
    from voice import checkup
    from voice.devices.headset import Headset

    sound = voice_settings.chosen(
        microphone=microphone, speaker=speaker, recogniser=recogniser, voice=voice
    )
    checkup.list_devices()
    with Headset(sound.microphone, sound.speaker) as headset:
        print(f"Microphone: {sound.microphone or 'the default'}, {headset.microphone.device_hz} Hz")
        print(f"Speaker: {sound.speaker or 'the default'}, {headset.speaker.device_hz} Hz")
        checkup.show_level(headset)
        print(f"Recogniser: {sound.recogniser}\nVoice: {sound.voice}", flush=True)
        with voice_settings.mouth(sound) as mouth:
            checkup.try_a_turn(headset, voice_settings.ears(sound), mouth)
