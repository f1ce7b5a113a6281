import pytest

from domains.language.polarity import assent

SAID = {
    True: "yes please|That's right.|you did|um, yeah|definitely|it is|ok|that's not wrong"
    "|Mm-hmm.|that's what it reads|you heard right|go for it|I'm afraid so|too right",
    False: "nope|not really|no, that's wrong|definitely false|it isn't|no, I'm good|ok, no"
    "|Uh-uh.|not even close|you heard wrong|Know.",
    None: "I know|uh-uh, 105|"
    "maybe|I don't know|I think so|no idea|yes no|no, 130|no leaks|is that right?|not|it's|",
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, key) for key, texts in SAID.items() for text in texts.split("|")]
)
def test_assent(text, expected):
    assert assent(text) is expected
