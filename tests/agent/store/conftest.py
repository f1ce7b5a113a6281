import pytest


@pytest.fixture
def migrated_once():
    """Here every new database is made by the migrations."""


@pytest.fixture(autouse=True, params=["sqlite", "postgresql"])
def backend(request, home, monkeypatch):
    """Every test of the store runs on both."""
    if request.param == "sqlite":
        yield
        return
    with request.getfixturevalue("postgres").database() as url:
        monkeypatch.setenv("HEEDFUL_DATABASE_URL", url)
        yield
