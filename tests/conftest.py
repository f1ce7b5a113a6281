import gc
import itertools
import os
import shutil
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings

from agent import folders
from agent.store.database import Database

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Otherwise each of the many child processes would compile the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# An idle thread of these libraries spins, on a core that another test needs.
os.environ |= {"OPENBLAS_NUM_THREADS": "1", "OMP_WAIT_POLICY": "passive"}
gc.set_threshold(50_000)  # from 700 objects, at which collecting slows every test

_LONGEST = (
    "tests/agent/channels/test_spoken.py",
    "tests/agent/cli/",
    "tests/agent/components/test_rasa_shell.py",
    "tests/agent/dropin/",
    "tests/agent/server/",
    "tests/test_any_conversation.py",
    "tests/test_conversations.py",
    "tests/voice/devices/",
    "tests/voice/test_talk.py",
)


def pytest_collection_modifyitems(items):
    """The longest files begin first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: not item.nodeid.startswith(_LONGEST))


@pytest.fixture(scope="session")
def datasets():
    """The folder of public data."""
    folder = os.environ.get("HEEDFUL_DATASETS")
    if not folder or not Path(folder).is_dir():
        pytest.skip("HEEDFUL_DATASETS does not name the folder of public data")
    return Path(folder)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty site of its own, which child processes inherit."""
    monkeypatch.setenv("HEEDFUL_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("HEEDFUL_DATABASE_URL", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "heedful.db"
    Database(f"sqlite:///{path}").disconnect()
    return path


@pytest.fixture(autouse=True)
def migrated_once(empty_database, monkeypatch):
    """A site that is new in this process starts from a copy. The store's own tests turn it off."""
    of_site = Database.of_site

    def from_a_copy(begin=True):
        path = folders.home() / "heedful.db"
        if not path.exists() and not os.environ.get("HEEDFUL_DATABASE_URL"):
            with suppress(OSError):  # the product says why
                path.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(empty_database, path)
        return of_site(begin)

    monkeypatch.setattr(Database, "of_site", from_a_copy)


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import Postgres

    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def runtime(tmp_path_factory):
    """The real Rasa agent, with the bundled config.yml. It follows HEEDFUL_HOME turn by turn."""
    from agent.runtime import Runtime

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HEEDFUL_HOME", str(tmp_path_factory.mktemp("home")))
        return Runtime()


@pytest.fixture
def chat(runtime):
    """Starts a `chat --json` in this process. Calling it again is like starting another."""
    from tests.driving import Chat

    return partial(Chat, runtime)


@pytest.fixture
def begin_site(home, monkeypatch):
    """Turns to an empty site. Hypothesis gives all of a test's examples the same `home`."""
    numbers = itertools.count()
    return lambda: monkeypatch.setenv("HEEDFUL_HOME", str(home / str(next(numbers))))
