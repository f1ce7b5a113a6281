import shutil

import pytest

from tests.driving import PLANT
from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for many tests, so each makes its own accounts. Its menu has `plant` on it too."""
    home = tmp_path_factory.mktemp("served")
    (home / "domains").mkdir()
    shutil.copy(PLANT, home / "domains/plant.yml")
    (home / "config.yml").write_text("server: {requests_per_minute: 400}")
    with Server(home) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def maria(server):
    """A new inspector, at the first step of the plant walk."""
    with server.account() as client:
        client.say("hello", domain="plant")
        yield client
