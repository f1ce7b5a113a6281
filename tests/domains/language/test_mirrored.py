import pytest

from domains.checklist.step import Step
from domains.language.mirrored import mirrored


@pytest.mark.parametrize(
    ("ask", "said", "value"),
    [
        ("Have you had a fall today?", "no I haven't had a fall", False),
        ("Have you had a fall today?", "no falls", False),
        ("Have you had a fall today?", "I nearly had a fall", None),
        ("Did you eat your breakfast?", "yes, I ate my breakfast", True),
        ("Did you eat your breakfast?", "no I ate my breakfast", None),
        ("Did you eat your breakfast?", "I will eat my breakfast", None),
        ("Did you eat your breakfast?", "I have my breakfast", None),
        ("Did you eat your breakfast?", "like a log", None),
        ("Did you sleep well?", "I didn't sleep well", False),
        ("Did you sleep well?", "I slept", None),
        ("Did you sleep badly?", "like a log", None),
        ("Are you in any pain?", "no, pain", None),
        ("Have you taken your pills?", "I haven't had my tablets yet", False),
    ],
)
def test_only_a_plain_answer_is_taken(ask, said, value):
    answer = mirrored(said, Step("it", "it", ask=ask))
    assert (answer and answer.value) is value
