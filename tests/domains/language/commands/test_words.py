import pytest

from domains.commands.words import Utterance


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("1,250.5, slow down", ["1,250.5", "slow down"]),
        ("wait, -5%", ["wait", "-5%"]),
        ("wait,-5", ["wait", "-5"]),
        ("wait - 5", ["wait", "5"]),
        ("wait, .5?", ["wait", ".5?"]),
        ("it's off so skip it", ["it's off", "so skip it"]),
        ("not so fast", ["not so fast"]),
        ("", []),
    ],
)
def test_clauses_keep_their_signs(text, clauses):
    utterance = Utterance(text)
    assert [utterance.verbatim(span) for span in utterance.clauses(utterance.whole)] == clauses
