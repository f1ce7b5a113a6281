"""`heedful talk`."""

from agent.channels import transcript
from agent.channels.conversation import Conversation
from agent.channels.voice_dialog import VoicedDialog
from agent.outcome import Outcome, Response
from voice.devices.headset import Headset
from voice.ports import Said, State
from voice.recognition.ears import Ears
from voice.speech.mouth import Mouth
from voice.talk import Talk


class _Shown(VoicedDialog):
    """Writes the conversation on the terminal as it goes."""

    _invited = False  # "you:" is showing
    _asleep = False

    def took(self, said: Said | None, outcome: Outcome) -> None:
        slept = self._asleep
        self._asleep = outcome.reply.asleep if isinstance(outcome, Response) else slept
        if said:
            self.show("listening")
            overheard = slept and self._asleep
            transcript.show_heard("(asleep)" if overheard else said.text or "(silence)")
        self._invited = False
        transcript.show_agent(outcome)

    def show(self, state: State) -> None:
        if state in ("listening", "asleep") and not self._invited:
            transcript.show_listening()
            self._invited = True


def talk(
    conversation: Conversation, ears: Ears, mouth: Mouth, headset: Headset, shared: bool
) -> None:
    """Until the conversation is over. A shared headset then waits for the next person."""
    dialog = _Shown(conversation, endless=shared)
    with headset:
        Talk(headset, headset, ears, mouth, dialog, dialog.show).run()
