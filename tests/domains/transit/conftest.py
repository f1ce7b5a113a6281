import pytest

from domains.transit import BUNDLED, open_feed
from tests.domains.transit.feeds import SMALL, write_zip


@pytest.fixture(scope="session")
def town(tmp_path_factory):
    return open_feed(BUNDLED, tmp_path_factory.mktemp("cache"))


@pytest.fixture
def small(tmp_path):
    """Opens the small feed, with some of its files replaced."""

    def opened(**files):
        return open_feed(write_zip(tmp_path / "feed.zip", SMALL | files), tmp_path / "cache")

    return opened
