"""`heedful talk`."""

from agent.channels.expectation import expectation_for
from agent.channels.transcript import is_over, show_agent, show_heard, show_listening
from agent.conversation import Conversation
from agent.outcome import Outcome
from voice.ears import Ears
from voice.microphone import Microphone
from voice.mouth import Mouth


def talk(conversation: Conversation, ears: Ears) -> None:
    """Until the conversation is over. It listens only between prompts."""
    with Microphone() as microphone, Mouth() as mouth:
        outcome: Outcome = conversation.open()
        while True:
            reply = conversation.last_reply
            assert reply is not None
            expectation = expectation_for(conversation)  # now, so that no quick answer is clipped
            show_agent(outcome)
            mouth.say(outcome.text, reply.wpm, reply.volume)
            if is_over(outcome):
                return
            show_listening()
            heard = ears.listen(microphone, expectation)
            while reply.act == "wait" and not heard.text:
                heard = ears.listen(microphone, expectation)
            show_heard(heard.text or "(silence)")
            outcome = conversation.say(
                heard.text,
                confidence=heard.confidence,
                delay=heard.delay_s,
                duration=heard.duration_s,
                pause=heard.pause_s,
            )
