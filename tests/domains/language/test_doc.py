import pytest
from hypothesis import given
from hypothesis import strategies as st

from domains.language.doc import Doc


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
    doc = Doc(text)
    assert [doc.verbatim(span) for span in doc.clauses(doc.whole)] == clauses


@given(st.text("ab1 ,.-'%", max_size=20), st.data())
def test_a_part_keeps_its_words_and_their_places(text, data):
    doc = Doc(text)
    start = data.draw(st.integers(0, len(doc)))
    stop = data.draw(st.integers(start, len(doc)))

    part = doc.apart_from(range(start, stop))

    kept = [*doc.tokens[:start], *doc.tokens[stop:]]
    assert [part.text[t.start : t.end] for t in part.tokens] == [
        text[t.start : t.end] for t in kept
    ]


def test_an_utterance_is_tokenized_once_in_a_turn(chat, monkeypatch):
    from domains.language import tokens

    talk = chat()
    talk.say("hello", "105, and slow down")
    said, seen, spacy = "stack 411, no leaks, and speak up", [], tokens._tokenizer()

    def counting(text):
        seen.append(text)
        return spacy(text)

    counting.vocab = spacy.vocab
    monkeypatch.setattr(tokens, "_tokenizer", lambda: counting)

    assert talk.say(said)["values"] == {"pressure": 105, "stack": 411, "leaks": False}
    assert [text for text in seen if "411" in text] == [said]
