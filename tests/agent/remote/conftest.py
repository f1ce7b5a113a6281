import pytest
import yaml

from tests.agent.remote.endpoint import Endpoint


@pytest.fixture
def endpoint():
    with Endpoint() as running:
        yield running


@pytest.fixture
def configure(home):
    def write(*agents):
        home.mkdir(exist_ok=True)
        (home / "config.yml").write_text(yaml.safe_dump({"agents": list(agents)}))

    return write
