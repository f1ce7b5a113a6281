"""Finds a scenario that would pass just as well if its last line had not been understood."""

from unittest.mock import patch

from agent.channels.conversation import Conversation
from agent.channels.scenarios import faults_of
from agent.models import reader
from domains.language.reader import Judgement
from tests.rewinding import Savepoint

GIBBERISH = "zorp"
_NO_ANSWER = Judgement(yes=0, no=0, concern=0, danger=0)


class Retractable(Conversation):
    """Its last turn can be taken back, and another line said in its place."""

    def __init__(self, runtime, user, task):
        super().__init__(runtime, user, task)
        self._rejoin = lambda user: Conversation(runtime, user, task, joining=False)

    def say(self, text, **manner):
        if "confidence" in manner:  # not the yes of `may_confirm`, which belongs to the line before
            self.reply_before = self.last_reply
            self._retraction = Savepoint(), self.user, manner
        return super().say(text, **manner)

    def say_instead(self, text):
        savepoint, user, manner = self._retraction
        savepoint.restore()
        return self._rejoin(user).say(text, **manner)


def is_vacuous(scenario, conversation):
    """For a scenario that has just passed in a `Retractable` conversation.

    One about not being understood is let off if it asserts the words that say so: the real reply
    is the one that gibberish gets, and `says` has words that are new in it.
    """
    last, real = scenario.turns[-1], conversation.last_reply
    with patch.object(reader, "read", return_value=_NO_ANSWER):  # or it might guess at a meaning
        reply = conversation.say_instead(GIBBERISH).reply
    if any(faults_of(last, reply)):
        return False
    before = conversation.reply_before.text.casefold()
    asserted = [last.says] if isinstance(last.says, str) else last.says
    return real.text != reply.text or all(words.casefold() in before for words in asserted)
