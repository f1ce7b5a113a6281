"""The catalog is data, so these tests do for it what a type checker would."""

import re
from pathlib import Path

from agent.turn.phrases import phrasebook
from domains.commands.catalog import Command, having
from policies.commands import load_handlers
from policies.dispatch import HANDLERS

ROOT = Path(__file__).parents[2]


def test_the_source_names_only_commands_that_exist():
    packages = ("agent", "benchmarks", "domains", "policies")
    source = "".join(file.read_text() for each in packages for file in (ROOT / each).rglob("*.py"))
    named = set(re.findall(r"\bCommand\.([A-Z_]+)\b", source))

    assert "REPEAT" in named
    assert named <= set(Command.__members__)


def test_every_command_has_a_handler_and_the_wording_that_its_traits_need():
    load_handlers()

    assert {command for command, _ in HANDLERS} == set(Command)
    for command in (*having("weighty"), *having("needs_consent")):
        assert f"consent_to_{command.value}" in phrasebook().entries
