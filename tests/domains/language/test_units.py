import subprocess
import sys

import pytest

from domains.language import units
from domains.language.lexicon import read_beside
from domains.language.units import convert, is_unit, spoken_unit


@pytest.mark.parametrize(
    ("unit", "one", "many"),
    [
        ("psig", "psi", "psi"),
        ("°F", "degree Fahrenheit", "degrees Fahrenheit"),
        ("deg C", "degree Celsius", "degrees Celsius"),
        ("%", "percent", "percent"),
        ("h", "hour", "hours"),
        ("in. w.c.", "inch of water", "inches of water"),
        ("µS/cm", "microsiemens per centimeter", "microsiemens per centimeter"),
        ("m3/h", "cubic meter per hour", "cubic meters per hour"),
        ("mV", "millivolt", "millivolts"),
        ("furlong", "furlong", "furlong"),
        ("mΩ", "milliohm", "milliohms"),
        ("m\u2126", "milliohm", "milliohms"),
        ("mOhm", "milliohm", "milliohms"),
        ("MOhms", "megohm", "megohms"),
        ("ML", "megaliter", "megaliters"),
        ("ml", "milliliter", "milliliters"),
        ("mS", "millisiemens", "millisiemens"),
        ("mW", "milliwatt", "milliwatts"),
        ("mPa", "mPa", "mPa"),
        ("mpa", "megapascal", "megapascals"),
        ("MG/L", "milligram per liter", "milligrams per liter"),
        ("N-m", "newton meter", "newton meters"),
        ("mils", "mil", "mils"),
    ],
)
def test_units_as_written_and_as_said(unit, one, many):
    assert is_unit(unit)
    assert (spoken_unit(unit, 1), spoken_unit(unit, 2.5)) == (one, many)


@pytest.mark.parametrize("text", ["", "bananas", "(", "12", "m**9**9**9"])
def test_what_is_no_unit(text):
    assert not is_unit(text)


@pytest.mark.parametrize(
    ("number", "unit", "to", "expected"),
    [
        (4, "bar", "psi", 58.02),
        (100, "°C", "F", 212),
        (32, "°F", "°C", 0),
        (12345, "mi", "km", 19867),
        (1, "km", "furlong", 4.971),
        (2, "Ω", "mΩ", 2000),
        (3000, "m³", "ML", 3),
        (500, "µS", "mS", 0.5),
        (0.254, "mm", "mils", 10),
        (2, "Pa", "mPa", 2000),
        (60, "°F", "psi", None),
        (60, "psia", "psig", None),
        (60, "Hz", "rpm", None),
    ],
)
def test_conversions(number, unit, to, expected):
    converted = convert(number, unit, to)
    assert (converted, type(converted)) == (expected, type(expected))


def test_all_units_of_a_kind_convert():
    pairs = [
        (symbol, next(iter(rows)))
        for rows in read_beside(units.__file__).values()
        for symbol in rows
    ]
    assert [pair for pair in pairs if convert(1, *pair) is None] == []


def test_usual_units_do_not_start_pint():
    script = (
        "import sys; from domains.language.units import *; is_unit('psi'); spoken_unit('°F', 2);"
        "convert(1, '°F', 'psi'); sys.exit('pint' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
