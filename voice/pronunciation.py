"""Rewrites a text so that a synthesiser reads it as an inspector would."""

import re
import unicodedata
from collections.abc import Callable

# Read as words wherever they stand alone. Case matters: mV is not MV.
_UNITS = {
    "°F": "degrees Fahrenheit",
    "°C": "degrees Celsius",
    "degF": "degrees Fahrenheit",
    "degC": "degrees Celsius",
    "°": "degrees",
    "%": "percent",
    "kPa": "kilopascals",
    "MPa": "megapascals",
    "mbar": "millibars",
    "inHg": "inches of mercury",
    "mmHg": "millimeters of mercury",
    "inH2O": "inches of water",
    "inWC": "inches of water",
    "kWh": "kilowatt hours",
    "kW": "kilowatts",
    "kV": "kilovolts",
    "mV": "millivolts",
    "mA": "milliamps",
    "Hz": "hertz",
    "dB": "decibels",
    "mm/s": "millimeters per second",
    "m/s": "meters per second",
    "km/h": "kilometers per hour",
    "L/min": "liters per minute",
    "gal/min": "gallons per minute",
    "lb/h": "pounds per hour",
    "m³/h": "cubic meters per hour",
    "m³": "cubic meters",
    "μS/cm": "microsiemens per centimeter",
    "uS/cm": "microsiemens per centimeter",
    "mg/L": "milligrams per liter",
    "mm": "millimeters",
    "cm": "centimeters",
    "km": "kilometers",
    "kg": "kilograms",
    "lb": "pounds",
    "lbs": "pounds",
    "ft": "feet",
}
# Words or letters in their own right, except straight after a number.
_UNITS_AFTER_A_NUMBER = {
    "A": "amps",
    "V": "volts",
    "W": "watts",
    "F": "Fahrenheit",
    "C": "Celsius",
    "L": "liters",
    "m": "meters",
    "h": "hours",
    "hr": "hours",
    "min": "minutes",
    "s": "seconds",
    "gal": "gallons",
    "in": "inches",
}
_INITIALISMS = ("psi", "psig", "psia", "psid", "rpm", "gpm", "cfm", "ppm", "mph", "ph")
_LOOKALIKES = str.maketrans({"\u2212": "-", "\u00b5": "\u03bc", "º": "°", "℉": "°F", "℃": "°C"})


def _any_of(words: tuple[str, ...] | dict[str, str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


def _letters(word: str) -> str:
    """Hyphens keep a synthesiser from reading "A" as an article, or the whole as a word."""
    return "-".join(word.upper())


def _tag(match: re.Match[str]) -> str:
    prefix, digits, suffix = match.groups()
    name = _letters(prefix) if len(prefix) <= 3 else prefix
    return " ".join(filter(None, [name, *(digits if len(digits) > 2 else [digits]), suffix]))


_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?<=\d)\s*([<>]=?|[≤≥])|([<>]=?|[≤≥])(?=\s*-?\.?\d)", lambda m: _SIGNS[m[0].strip()]),
    (r"[\[\]<>{}*_`|\\^]", " "),  # espeak's [[phonemes]], and markup
    (r"\b([A-Z]{1,4})-(\d+)([A-Z]?)\b", _tag),
    (r"\b(\d{4})-(\d\d)-(\d\d)\b", r"\1 \2 \3"),  # a date is no range
    (r"(?<=\d)[-\u2013](?=\.?\d)", " to "),
    (r"(?<![\w-])[-\u2013](?=\.?\d)", " minus "),
    (r"(?<!\w)-+|-+(?!\w)", " "),
    (r"(?<![\w.])\.(?=\d)", "0."),
    (r"(?<=\d)\.(\d+)", lambda m: f" point {' '.join(m[1])}"),
    (rf"(?<![^\W\d])({_any_of(_UNITS)})(?!\w)", lambda m: f" {_UNITS[m[1]]}"),
    (
        rf"(?<=\d) ({_any_of(_UNITS_AFTER_A_NUMBER)})(?=[.,;:?!]|$)",
        lambda m: f" {_UNITS_AFTER_A_NUMBER[m[1]]}",
    ),
    (rf"(?i)(?<![^\W\d])({_any_of(_INITIALISMS)})\b", lambda m: f" {_letters(m[1])}"),
    (r"#(?=\d)", "number "),
    # Before a small letter or a digit, espeak takes a full stop for an abbreviation's, and runs
    # "105. 410" together. A line break makes it end the sentence.
    (r"\s+", " "),
    (r"(?<=[.?!]) ", "\n"),
]
_SIGNS = {
    "<": " less than ",
    ">": " more than ",
    "<=": " at most ",
    "≤": " at most ",
    ">=": " at least ",
    "≥": " at least ",
}


def spoken(text: str) -> str:
    """The text with signs, decimals, tags and units in words, and with nothing to interpret."""
    # espeak obeys commands that begin with a control character, and stops at a zero byte.
    text = "".join(
        " " if unicodedata.category(character).startswith("C") else character
        for character in text.translate(_LOOKALIKES)
    )
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text)
    return text.strip()
