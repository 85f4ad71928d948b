import pytest

from pgref.cli.app import main
from pgref.site.building import build_site
from pgref.site.club import Club, RefereePage
from tests.browser import axe, browser, new_page, page, served  # noqa: F401
from tests.support import ROOT

# Whatever a club writes must come out as text.
MARKUP = "</title><img src=x onerror=window.ran=1>*a*[b](c){d}&amp;'"
OWN_BOARD = f"""
name = "Isles {MARKUP}"
source = "Us {MARKUP}"
[cities]
"Ash {MARKUP}" = {{ region = "West {MARKUP}", x = 0, y = 0 }}
Birch = {{ region = "East", x = 400, y = 0 }}
Cedar = {{ region = "East", x = 200, y = 300 }}
[links]
Birch = {{ "Ash {MARKUP}" = 7, Cedar = 3 }}
[limits]
regions = {{ 2 = 2, 3 = 2, 4 = 2, 5 = 2, 6 = 2 }}
"""
BOARD_WITHOUT_COORDINATES = f"""
name = "Plain"
base = "germany"
[cities]
"Elm {MARKUP}" = {{ region = "north-west" }}
[links]
Kiel = {{ "Elm {MARKUP}" = 9 }}
"""
HOUSE_RULES = f"""
name = "Ours {MARKUP}"
start_money = 77
[notes]
money-hidden = {{ en = "Open money {MARKUP}", zh-Hant = "錢要公開" }}
"""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("host") / "games" / "rules"
    assert main(["site", "build", "--no-referee", "--lang", "en", "--out", str(out)]) == 0
    return out


@pytest.fixture(scope="session")
def url(site):
    """The site is served under a sub-path."""
    with served(site.parents[1]) as address:
        yield f"{address}games/rules/"


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def club_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    files = {"Our isles#1": OWN_BOARD, "plain": BOARD_WITHOUT_COORDINATES, "house": HOUSE_RULES}
    for name, text in files.items():
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    isles, plain, house = (str(folder / f"{name}.toml") for name in files)
    options = ["--title", f"Club {MARKUP}", "--site-url", "https://example.org/rules"]
    options += ["--default-lang", "zh-TW", "--edition", "recharged", "--rules", house]
    options += ["--map", "意大利", "--map", isles, "--map", plain, "--lang", "en"]
    assert main(["site", "build", "--no-referee", "--out", str(folder / "site"), *options]) == 0
    return folder / "site"


@pytest.fixture(scope="session")
def island_site(tmp_path_factory):
    out = tmp_path_factory.mktemp("island")
    boards = ["--map", "korea", "--map", str(ROOT / "docs/examples/island.toml")]
    assert main(["site", "build", "--no-referee", "--lang", "en", "--out", str(out), *boards]) == 0
    return out


@pytest.fixture(scope="session")
def refereed_site(tmp_path_factory):
    """Its referee is an empty page: the site only links to it."""
    out = tmp_path_factory.mktemp("refereed")
    referee = RefereePage(lambda _: "", lambda _: "<div></div>", lambda _: None)
    build_site(Club(("germany",), referee=referee), out)
    return out
