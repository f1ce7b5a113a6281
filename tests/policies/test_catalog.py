"""The catalog is data, so these tests do for it what a type checker would."""

import re
from pathlib import Path

from domains.commands.catalog import Command

ROOT = Path(__file__).parents[2]


def test_the_source_names_only_commands_that_exist():
    packages = ("agent", "benchmarks", "domains", "policies")
    source = "".join(file.read_text() for each in packages for file in (ROOT / each).rglob("*.py"))
    named = set(re.findall(r"\bCommand\.([A-Z_]+)\b", source))

    assert "REPEAT" in named
    assert named <= set(Command.__members__)
