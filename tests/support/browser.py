"""Fixtures for browser tests: `page`, in the Chromium on PATH, and `serving`, which puts an app on a port."""

import os
import shutil
import threading
from pathlib import Path

import pytest

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    """One for each module: while Playwright runs, its event loop keeps other tests from starting their own."""
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if found is None:
        pytest.skip("Browser tests need Chromium on PATH (Debian: apt-get install chromium).")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=_QUIET)


@pytest.fixture
def page(browser):
    """Fails its test on a script error, or on anything that the content security policy blocked."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    yield page
    context.close()
    assert not faults


@pytest.fixture
def screenshot(page):
    """`screenshot("name")` saves the page into the folder that SCREENSHOTS names, if it is set."""

    def save(name):
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)

    return save


@pytest.fixture
def serving():
    """`serving(app)` returns the app's address on loopback."""
    from supportpilot.web.server import address, listen, server

    running = []

    def serve(app):
        listener, served = listen(0), server(app)
        url = address(listener)
        thread = threading.Thread(target=served.run, args=([listener],), daemon=True)
        thread.start()
        running.append((served, thread))
        return url

    yield serve
    for served, thread in running:
        served.should_exit = True
        thread.join()
