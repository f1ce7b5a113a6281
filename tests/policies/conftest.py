import pytest

from agent.turn import interpretation


@pytest.fixture
def meanings(monkeypatch):
    """Words put in this table mean what it says, so a test of the policy needs no real wording."""
    table, interpret = {}, interpretation.interpret
    monkeypatch.setattr(
        interpretation,
        "interpret",
        lambda text, *a, **k: table.get(text) or interpret(text, *a, **k),
    )
    return table
