from tests.agent.remote import stock_bot
from tests.agent.remote.endpoint import BACKUP_SAYS


def test_a_stock_bot_is_killed_in_mid_conversation(chat, configure, endpoint, tmp_path):
    with stock_bot.running(tmp_path) as (url, process):
        canteen = {"name": "the canteen", "kind": "rasa", "url": url, "timeout": 30}
        configure(canteen | {"topics": ["lunch"], "backup": "spare"}, endpoint.agent("spare"))
        talk = chat(None)

        def reply(*texts):
            return talk.say(*texts)["text"]

        assert reply("hello", "put me through to the canteen") == "Canteen here."
        assert reply("what's for lunch?") == (
            "We have two dishes. Which would you like? You can say Leek soup or Fish pie."
        )
        assert reply("I'll have the pie, please") == "One pie, put by."
        assert reply("lunch", "the first one") == "One soup, put by."
        assert reply("/pie") == BACKUP_SAYS  # as plain words, the bot has no reply to it
        reply("lunch")

        process.kill()
        process.wait()
        assert reply("the soup") == BACKUP_SAYS
        told = [line["content"] for line in endpoint.sent_to("spare")[-1] if line["role"] == "user"]
        assert told == ["/pie", "Leek soup"]
