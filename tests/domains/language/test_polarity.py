import pytest

from domains.language.polarity import assent

SAID = {
    True: "yes please|That's right.|you did|um, yeah|definitely|it is|ok|that's not wrong",
    False: "nope|not really|no, that's wrong|definitely false|it isn't|no, I'm good|ok, no",
    None: "maybe|I don't know|I think so|no idea|yes no|no, 130|no leaks|is that right?|not|it's|",
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, key) for key, texts in SAID.items() for text in texts.split("|")]
)
def test_assent(text, expected):
    assert assent(text) is expected
