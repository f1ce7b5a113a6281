import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice.speech.pronunciation import spoken


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("-18.4 °F", "minus 18 point 4 degrees Fahrenheit"),
        ("It reads \u22125°C.", "It reads minus 5 degrees Celsius."),
        ("-.05", "minus 0 point 0 5"),
        ("105 psi.", "105 P-S-I."),
        ("PI-101?", "P-I 1 0 1?"),
        ("TA-2A", "T-eigh 2 eigh"),
        ("80-125 kPa", "80 to 125 kilopascals"),
        ("-20--5", "minus 20 to minus 5"),
        ("3 1/2 turns", "3 and one half turns"),
        ("2500 µS/cm, 45%", "2500 microsiemens per centimeter, 45 percent"),
        ("12 V. A leak?", "12 volts. A leak?"),
        ("Keep it <5", "Keep it less than 5"),
        ("At 7:05 AM or 12:00 PM, not 14:00", "At 7 oh 5 AM or 12 PM, not 14 o'clock"),
        ("TT101A", "T-T 1 0 1 eigh"),
        ("4 L/s, 3 mg/m³", "4 liters per second, 3 milligrams per cubic meter"),
        ("2 MΩ, 5 mm/s", "2 megohms, 5 millimeters per second"),
        ("pre-shift check - done", "pre-shift check done"),
        ("--help", "help"),
        ("[[h@loU]] <break/> \x0150S\0end", "h@loU break/ 50S end"),
    ],
)
def test_reads_as_an_inspector_would(text, words):
    assert spoken(text) == words


@given(st.text())
def test_leaves_nothing_for_espeak_to_obey(text):
    assert not set(spoken(text)) & set("[]<>\0\x01")
