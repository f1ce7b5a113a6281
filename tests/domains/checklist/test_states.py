from domains.checklist import states
from domains.language.lexicon import listed, read_beside
from domains.language.tokens import tokenize


def test_every_listed_state_is_found():
    aspects = read_beside(states.__file__)["states"].values()
    phrases = [phrase for sides in aspects for text in sides.values() for phrase in listed(text)]

    assert [p for p in phrases if len(p.split()) < 5 and not states.state_at(tokenize(p), 0)] == []
