"""The errors that this package reports to people."""


class VoiceError(Exception):
    """A fault of a device, the synthesiser or an audio file. Names the cause and the cure."""
