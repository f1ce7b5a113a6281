from collections import Counter

from domains.commands import examples
from domains.meaning import Command


def test_every_command_has_examples():
    counts = Counter(intent for _, intent in examples())
    others = {"affirm", "deny", "unsure", "remark", "out_of_scope"}
    assert others <= set(counts) <= {c.value for c in Command} | others
    assert min(counts.values()) >= 20


def test_no_example_stands_twice():
    counts = Counter(text.lower() for text, _ in examples())
    assert [text for text, count in counts.items() if count > 1] == []


def test_no_example_is_markup_to_rasa():
    assert [text for text, _ in examples() if text[0] == "/" or set(text) & set("[](){}")] == []
