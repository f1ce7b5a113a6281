import pytest

from agent.errors import AgentError
from agent.site.remote_agents import remote_services

SECRET = "sk-4f9a1c77e0b2"


def bot(name="canteen", **more):
    return {"name": name, "kind": "rasa", "url": "http://127.0.0.1:5005"} | more


def test_none_is_configured_by_default():
    assert remote_services() == []


def test_a_mere_backup_is_not_offered(configure):
    chat = bot("Robin", kind="openai", model="m", topics=["chat"], backup="spare")
    configure(bot(backup="robin"), chat, bot("spare"))
    offered = [(service.title, service.purpose) for service in remote_services()]
    assert offered == [("canteen", "help"), ("Robin", "company")]


@pytest.mark.parametrize(
    ("agents", "cause"),
    [
        ([bot(backup="nobody")], 'canteen: its backup "nobody" is not an agent'),
        ([bot(backup="canteen")], "circle: canteen, then canteen"),
        ([bot("a", backup="b"), bot("b", backup="c"), bot("c", backup="b")], "c, then b"),
        ([bot(), bot("Canteen")], "two agents have this name"),
        ([bot(kind="openai")], "model is missing"),
        ([bot(model="m")], "takes no model"),
        ([bot(kind="other")], "kind"),
        ([bot(name=" ")], "name"),
        ([bot(timeout=0)], "timeout"),
        ([bot(url="localhost:5005")], "not a web address"),
        ([bot(url="http://localhost:port")], "not a web address"),
        ([bot(url=f"http://me:{SECRET}@localhost")], "holds a secret"),
        ([bot(url=f"http://localhost?api_key={SECRET}")], "holds a secret"),
        ([bot(key_env=SECRET)], "name of an environment variable"),
        ([bot(api_key=SECRET)], "unknown field `api_key`"),
    ],
)
def test_a_mistake_is_named_and_no_secret_is_quoted(configure, agents, cause):
    configure(*agents)
    with pytest.raises(AgentError, match=r"config\.yml, agents") as refusal:
        remote_services()
    assert cause in str(refusal.value)
    assert SECRET not in str(refusal.value)
