import shutil

import pytest

from tests.browser import axe, browser, new_page, served, unavailable  # noqa: F401
from tests.referee.driver import Phone, build_site


@pytest.fixture(scope="session")
def www(tmp_path_factory):
    """A web server's root, with the site under the sub-path /club/."""
    if not shutil.which("npm"):
        unavailable("npm is not on PATH")
    root = tmp_path_factory.mktemp("www")
    build_site(root / "club")
    return root


@pytest.fixture
def site(www):
    with served(www) as address:
        yield f"{address}club/"


@pytest.fixture
def phone(new_page):  # noqa: F811
    return Phone(new_page(has_touch=True, permissions=["clipboard-read", "clipboard-write"]))
