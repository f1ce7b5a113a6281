import os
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
