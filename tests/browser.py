"""Headless Chromium for the tests of web pages, and an accessibility check."""

import shutil
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
)


@contextmanager
def chromium(*flags):
    """The system's Chromium. While it is open, `asyncio.run` fails in this thread."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("chromium is not on PATH")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=[*_OFFLINE, *flags]) as browser,
    ):
        yield browser


def serious_violations(page):
    """What axe finds serious or critical on the page as it stands, one line for each element."""
    return [
        f"{violation['id']}: {node['html']}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
