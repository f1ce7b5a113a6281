from agent.remote import remote_services
from tests.agent.remote import stock_bot
from tests.agent.remote.endpoint import BACKUP_SAYS
from tests.visiting import Visit


def test_a_stock_bot_is_killed_in_mid_conversation(configure, endpoint, tmp_path):
    with stock_bot.running(tmp_path) as (url, process):
        canteen = {"name": "the canteen", "kind": "rasa", "url": url, "timeout": 30}
        configure(canteen | {"topics": ["lunch"], "backup": "spare"}, endpoint.agent("spare"))
        talk = Visit(*remote_services())

        assert talk.say("put me through to the canteen") == "Canteen here."
        assert talk.say("what's for lunch?") == (
            "We have two dishes. Which would you like? You can say Leek soup or Fish pie."
        )
        assert talk.say("I'll have the pie, please") == "One pie, put by."
        assert talk.say("lunch", "the first one") == "One soup, put by."
        assert talk.say("/pie") == BACKUP_SAYS  # as plain words, the bot has no reply to it
        talk.say("lunch")

        process.kill()
        process.wait()
        assert talk.say("the soup") == BACKUP_SAYS
        told = [line["content"] for line in endpoint.sent_to("spare")[-1] if line["role"] == "user"]
        assert told == ["/pie", "Leek soup"]
