import pytest

from agent.dropin.requests import command_classifier, requests_in


def found(text, prompt="What is wrong with it?"):
    requests = requests_in(text, prompt, command_classifier())
    return [command.value for command in requests.commands], requests.alone


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("could you talk a little slower", "slower"),
        ("I didn't get that", "repeat"),
        ("sorry?", "repeat"),
        ("please forget my profile", "forget_me"),
        ("that makes no sense", "puzzled"),
        ("you talk too much", "less_detail"),
        ("no that is not what I asked for", "wrong"),
    ],
)
def test_a_request_alone(text, command):
    assert found(text) == ([command], True)


@pytest.mark.parametrize(
    "text",
    [
        *("I want faster delivery", "it is too loud", "repeat my prescription", "help", "any"),
        *("I don't know", "what does APR mean", "tell me more about the price", "/repeat", ""),
        *("sorry, that is not true", "Sorry, Tuesday", "don't forget me", "I forgot my password"),
    ],
)
def test_the_bots_own_business(text):
    assert found(text) == ([], False)


def test_a_request_beside_an_answer_is_granted_but_not_repaired():
    assert found("Tuesday, and slow down") == (["slower"], False)


@pytest.mark.parametrize(
    ("prompt", "text"), [("Cheaper or faster?", "faster"), ("Two. Is that right?", "that's wrong")]
)
def test_an_answer_is_no_request(prompt, text):
    assert found(text)[1]
    assert found(text, prompt) == ([], False)
