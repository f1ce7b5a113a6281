import pytest


@pytest.fixture(autouse=True)
def west_of_utc(home):
    """So that a late evening at the site is already the next day in UTC."""
    home.mkdir(exist_ok=True)
    (home / "config.yml").write_text("time_zone: America/Bogota")
