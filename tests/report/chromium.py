"""A real browser for pages on disk."""

import shutil
from contextlib import contextmanager

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 375, "height": 740}
# Without these, Chromium calls its maker's hosts whenever it starts.
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        yield browser
        browser.close()
