import pytest

from domains.checklist.files import advice


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[brake fluid, break fluid]", '"break fluid" sounds like "brake fluid"'),
        ("[fuel level, {name: tank, jargon: full level}]", '"full level" sounds like "fuel level"'),
        ("[{name: belt, choices: [worn, torn]}]", '"worn" and "torn" sound alike'),
        ("[{name: pump, choices: [run, Stop]}]", '"Stop" is also a spoken command'),
        ("[{for_each: [a, b], steps: [brake, break]}]", '"break" sounds like "brake"'),
    ],
)
def test_advice(file, text, expected):
    [line] = advice(file(text))
    assert expected in line


@pytest.mark.parametrize(
    "text",
    [
        "[pump 1, pump 2, pump A, pump B, pump 12, inlet, outlet]",
        "[{for_each: [pump 1, pump 2], steps: [noise, {name: oil, choices: [low, high]}]}]",
        "[{name: trim, choices: [-1, 1, 1.5, 15, A, A+]}]",
    ],
)
def test_twins_and_numbered_names_are_fine(file, text):
    assert advice(file(text)) == []
