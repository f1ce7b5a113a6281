"""Each folder under conversations/ has a checklist.yml, or is named after a bundled checklist."""

from pathlib import Path

import pytest

from agent.channels.conversation import Conversation
from agent.channels.scenarios import play, read_scenarios
from agent.site.catalog import find_file, read_domain
from agent.site.current import current_site

CASES = [
    pytest.param(path.parent, scenario, id=f"{path.parent.name}: {scenario.test}")
    for path in sorted(Path(__file__).with_name("conversations").glob("*/*.yml"))
    if path.stem != "checklist"
    for scenario in read_scenarios(path)
]


@pytest.mark.parametrize(("folder", "scenario"), CASES)
def test_conversation(runtime, folder, scenario):
    path = next(folder.glob("checklist.*"), None) or find_file(folder.name)
    domain = current_site().catalog.offer(read_domain(path))

    fault = play(scenario, Conversation(runtime, "guest", domain))

    assert fault is None, fault
