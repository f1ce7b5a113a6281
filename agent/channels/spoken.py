"""`heedful talk`."""

from agent.channels import transcript
from agent.channels.conversation import Conversation
from agent.channels.voice_dialog import VoicedDialog
from agent.outcome import Outcome, Response
from voice.devices.headset import Headset
from voice.ports import Said
from voice.recognition.ears import Ears
from voice.speech.mouth import Mouth
from voice.talk import Talk


class _PrintedDialog(VoicedDialog):
    """Writes the conversation on the terminal as it goes."""

    def __init__(self, conversation: Conversation, endless: bool = False) -> None:
        super().__init__(conversation, endless)
        self.terminal = transcript.SpokenTurns()
        self._asleep = False

    def took(self, said: Said | None, outcome: Outcome) -> None:
        slept = self._asleep
        self._asleep = outcome.reply.asleep if isinstance(outcome, Response) else slept
        if said:
            self.terminal.show_heard("(asleep)" if slept and self._asleep else said.text)
        transcript.show_agent(outcome)


def talk(
    conversation: Conversation, ears: Ears, mouth: Mouth, headset: Headset, shared: bool
) -> None:
    """Talks until the conversation is over. A shared headset then waits for the next person."""
    dialog = _PrintedDialog(conversation, endless=shared)
    with headset:
        Talk(headset, headset, ears, mouth, dialog, dialog.terminal.show_state).run()
