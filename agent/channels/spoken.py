"""`heedful talk`."""

from agent.channels.expectation import expectation_for
from agent.channels.transcript import is_over, show_agent, show_user
from agent.conversation import Conversation
from agent.outcome import Outcome
from voice.ears import Ears
from voice.microphone import Microphone
from voice.mouth import Mouth


def talk(conversation: Conversation, ears: Ears) -> None:
    """Until the conversation is over. It listens only between prompts."""
    with Microphone() as microphone, Mouth() as mouth:
        outcome: Outcome = conversation.open()
        _speak(mouth, conversation, outcome)
        while not is_over(outcome):
            heard = ears.listen(microphone, expectation_for(conversation))
            if heard.text:
                show_user(heard.text)
            outcome = conversation.say(
                heard.text,
                confidence=heard.confidence,
                delay=heard.delay_s,
                duration=heard.duration_s,
            )
            _speak(mouth, conversation, outcome)


def _speak(mouth: Mouth, conversation: Conversation, outcome: Outcome) -> None:
    style = conversation.last_reply
    assert style is not None
    show_agent(outcome)
    mouth.say(outcome.text, style.wpm, style.volume)
