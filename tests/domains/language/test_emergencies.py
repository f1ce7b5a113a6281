import pytest

from domains.language.emergencies import is_emergency


@pytest.mark.parametrize(
    "text",
    [
        "I've fallen",
        "help I have fallen and I can't get up",
        "no I've fallen",
        "No, chest pain.",
        "I'm getting chest pains",
        "I fell, for goodness sake",
        "I can't breathe",
        "somebody call an ambulance",
        "GAS LEAK at the back",
    ],
)
def test_an_emergency(text):
    assert is_emergency(text, ("gas leak",))


@pytest.mark.parametrize(
    "text",
    [
        "no chest pain",
        "I haven't had any chest pain",
        "chest pain, none",
        "I haven't fallen",
        "I fell asleep at ten",
        "the pressure has fallen",
        "no gas leak",
        "the emergency stop works",
        "",
    ],
)
def test_no_emergency(text):
    assert not is_emergency(text, ("gas leak", "?"))
