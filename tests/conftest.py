import os
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
