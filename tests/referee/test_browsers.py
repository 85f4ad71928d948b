"""The main flows in WebKit, in Firefox, and with no service worker, as in WeChat."""

import time
from contextlib import contextmanager

import pytest

from tests.browser import CHROMIUM, PHONE, program
from tests.referee import flows, screens
from tests.referee.phone import DOUBLE_TAP_SECONDS, Phone

# To a browser this is not a secure address, so it has no service worker, cache or clipboard.
PLAIN_HOST = "club.test"


@contextmanager
def insecure_chromium(browser):
    plain = browser.browser_type.launch(
        executable_path=program(*CHROMIUM),
        args=[f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"],
    )
    try:
        yield screens.Chromium(plain.new_page(viewport=PHONE, has_touch=True, is_mobile=True))
    finally:
        plain.close()


@pytest.fixture(scope="module", params=["webkit", "firefox", "no service worker"])
def visited(request, site):
    """A screen with the referee open, and whether it can have a service worker."""
    if secure := hasattr(screens, request.param):
        opened = getattr(screens, request.param)()
    else:
        opened = insecure_chromium(request.getfixturevalue("browser"))
        site = site.replace("127.0.0.1", PLAIN_HOST)
    with opened as screen:
        Phone(screen).open(f"{site}en/referee.html").until("#rf[data-prepared]")
        yield screen, secure


@pytest.fixture
def phone(visited):
    """An empty start without a reload, which in these browsers takes seconds."""
    screen, _ = visited
    screen.run("""() => {
      [localStorage, sessionStorage].forEach((area) => area.clear());
      history.replaceState(null, "", location.pathname);
      dispatchEvent(new HashChangeEvent("hashchange"));
    }""")
    time.sleep(DOUBLE_TAP_SECONDS)
    return Phone(screen).ready()


@pytest.mark.parametrize("flow", flows.MAIN)
def test_a_main_flow(phone, flow):
    flow(phone)
    assert not phone.scrolls_sideways()


def test_a_return_visit_resumes_python_and_the_game(phone, visited):
    _, secure = visited
    phone.cities("Essen")
    assert phone.reload().values("#rf", "data-resumed") == ["true"]
    assert "A: Essen" in phone.text
    if secure:
        phone.until('[data-offline="ready"] #rf[data-kept="true"]')
    else:
        assert phone.screen.run("() => 'serviceWorker' in navigator") is False
        assert phone.read(".rf-unkept").startswith("Not kept")
        phone.tap("share")
        phone.until("[data-toast=manual]:not([hidden])")
        assert "#v2." in phone.screen.run(
            "() => document.querySelector('.rf-toasts textarea').value"
        )
