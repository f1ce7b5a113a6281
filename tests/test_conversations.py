"""Each folder under conversations/ has a checklist.yml, or is named after a bundled checklist."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from agent.channels.scenarios import play, read_scenarios
from agent.site.catalog import find_file, read_domain
from agent.site.current import current_site
from tests.rewinding import Savepoint
from tests.vacuity import GIBBERISH, Retractable, is_vacuous

FOLDER = Path(__file__).with_name("conversations")
NEVER_STORED = yaml.load((FOLDER / "never_stored.yml").read_bytes(), yaml.BaseLoader)
CASES = [
    pytest.param(path.parent, scenario, id=f"{path.parent.name}: {scenario.test}")
    for path in sorted(FOLDER.glob("*/*.yml"))
    if path.stem != "checklist"
    for scenario in read_scenarios(path)
]


@pytest.fixture(scope="module")
def shared_home(tmp_path_factory):
    return tmp_path_factory.mktemp("conversations")


@pytest.fixture
def home(shared_home, monkeypatch):
    """One site for all, which is rewound after each."""
    monkeypatch.setenv("HEEDFUL_HOME", str(shared_home))
    monkeypatch.delenv("HEEDFUL_DATABASE_URL", raising=False)
    return shared_home


@pytest.fixture
def catalog(home, migrated_once):
    catalog = current_site().catalog
    catalog.tasks()  # it stores the bundled checklists only once
    empty = Savepoint()
    yield catalog
    empty.restore()


@cache
def checklist_of(folder):
    return read_domain(next(folder.glob("checklist.*"), None) or find_file(folder.name))


@pytest.mark.parametrize(("folder", "scenario"), CASES)
def test_conversation(runtime, catalog, folder, scenario):
    conversation = Retractable(runtime, "guest", catalog.offer(checklist_of(folder)))

    fault = play(scenario, conversation)

    assert fault is None, fault
    if is_vacuous(scenario, conversation):
        pytest.fail(
            f'It passes as well if the last line is "{GIBBERISH}". '
            f"Assert what is particular to the reply:\n{conversation.last_reply.text}",
            pytrace=False,
        )


@pytest.mark.parametrize("row", NEVER_STORED, ids="{0[checklist]}: {0[step]}".format)
def test_never_stored_without_asking(runtime, catalog, row):
    checklist = catalog.offer(checklist_of(FOLDER / row["checklist"]))
    conversation = Retractable(runtime, "guest", checklist)
    conversation.open()
    for line in row.get("lead_in", ()):
        conversation.say(line)
    before = conversation.last_reply.values

    plainly = conversation.say(row["plain"], confidence=None).reply.values
    after = {line: conversation.say_instead(line).reply.values for line in row["lines"]}

    assert plainly.keys() - before.keys() == {row["step"]}
    assert {line: values for line, values in after.items() if values != before} == {}
