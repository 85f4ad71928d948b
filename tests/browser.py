"""Playwright fixtures. Import the ones that you need into a conftest.py.

Without its browser or library a test skips, unless PGREF_REQUIRE_BROWSER is set.
"""

import os
import shutil
from contextlib import contextmanager
from importlib import import_module
from threading import Thread

import pytest

from pgref.site.serving import address_of, server_for

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
CHROMIUM = ("chromium", "chromium-browser", "google-chrome")


def unavailable(reason):
    (pytest.fail if os.environ.get("PGREF_REQUIRE_BROWSER") else pytest.skip)(reason)


def require(module, package):
    try:
        return import_module(module)
    except ImportError:
        return unavailable(f"{package} is not installed")


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or unavailable(f"{names[0]} is not on PATH")


# Playwright allows one instance in a thread, and each conftest.py gets its own copy of a fixture.
@pytest.fixture(scope="module")
def browser():
    path = program(*CHROMIUM)
    with require("playwright.sync_api", "playwright").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh profile, at phone size. A script error fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        contexts.append(browser.new_context(**{"viewport": PHONE, **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(f"{page.url}: {error}"))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe():
    """Gives a page's serious and critical findings."""
    checker = require("axe_playwright_python.sync_playwright", "axe-playwright-python").Axe()

    def findings(page):
        return [
            f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
            for violation in checker.run(page).response["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"][:3]
        ]

    return findings


@contextmanager
def served(folder):
    """The address at which the folder is served."""
    with server_for(folder) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield address_of(server)
        finally:
            server.shutdown()
