import pytest

from tests.browser import PHONE, axe, browser, new_page, program, served  # noqa: F401
from tests.referee.phone import Phone, build_site
from tests.referee.screens import Chromium

pytest.register_assert_rewrite("tests.referee.flows")
TOUCH = {"has_touch": True, "is_mobile": True, "permissions": ["clipboard-read", "clipboard-write"]}
BOARDS = ("germany", "usa", "china")


@pytest.fixture(scope="session")
def www(tmp_path_factory):
    """A web server's root, with the site under the sub-path /club/."""
    program("npm")
    root = tmp_path_factory.mktemp("www")
    build_site(root / "club", *(f"--map={board}" for board in BOARDS))
    return root


@pytest.fixture(scope="module")
def site(www):
    with served(www) as address:
        yield f"{address}club/"


@pytest.fixture
def new_phone(new_page):  # noqa: F811
    """One that has never been to the site."""
    return lambda **options: Phone(Chromium(new_page(**TOUCH, **options)))


@pytest.fixture(scope="module")
def profile(browser, site):  # noqa: F811
    """One visit is made for a whole module, as a first one takes seconds."""
    context = browser.new_context(viewport=PHONE, **TOUCH)
    page = context.new_page()
    Phone(Chromium(page)).open(f"{site}en/referee.html").until("#rf[data-prepared]")
    page.close()
    yield context
    context.close()


@pytest.fixture
def returning(profile, site):
    """Opens the referee on a phone that has been there, with no game kept."""
    errors = []

    def visit(address="en/referee.html", scheme="light"):
        page = profile.new_page()
        page.on("pageerror", errors.append)
        page.emulate_media(color_scheme=scheme)
        return Phone(Chromium(page)).open(site + address)

    yield visit
    for page in profile.pages:
        page.close()
    # From a page with no scripts, none of which can then store anything again.
    page = profile.new_page()
    page.goto(f"{site}referee/icon-192.png")
    page.evaluate("localStorage.clear()")
    page.close()
    assert not errors


@pytest.fixture
def phone(returning):
    return returning()
