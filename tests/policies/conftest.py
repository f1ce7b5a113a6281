import pytest
from msgspec.structs import replace

from agent.turn import interpretation


@pytest.fixture
def meanings(monkeypatch):
    """Words put in this table mean what it says, so a test of the policy needs no real wording."""
    table, interpret = {}, interpretation.interpret

    def looked_up(doc, *context):
        meaning = table.get(doc.text)
        return replace(meaning, explained=True) if meaning else interpret(doc, *context)

    monkeypatch.setattr(interpretation, "interpret", looked_up)
    return table
