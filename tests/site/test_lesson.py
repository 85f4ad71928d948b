import re

import pytest

from pgref.languages import LANGUAGES
from pgref.rulebook.markup import PLACEHOLDER
from pgref.rulebook.stamps import TRANSLATIONS, stamp_of
from pgref.site.club import Club, Volume
from pgref.site.facts import facts_of
from pgref.site.guides import CONDITION, DIRECTIVE, guide
from pgref.tables.clauses import clauses
from tests.site.driving import choose, numbers

GUIDES = ("lesson", "aid", "commands")


def lesson(page, url, game="", language="en"):
    page.goto(f"{url}{language}/learn.html{game}")
    return " ".join(page.inner_text("article").split())


def test_it_says_what_a_newcomer_needs_for_round_1(page, url):
    text = lesson(page, url)
    assert "Put burnt fuel in the supply" in text
    assert "price of each token" in text
    assert "burns coal, oil or any mix" in text
    assert "Lay plants 3, 4, 5, 6, 7, 8, 9, 10 face up" in text
    assert "Put 4 of the shuffled cards back in the box" in text


def test_it_teaches_one_edition_at_a_time(page, url):
    classic, _, _ = lesson(page, url).rpartition("Special rules of your game")
    assert not re.search("Recharged|plug|discount|Trust|hammer", classic)
    recharged, _, _ = lesson(page, url, "?edition=recharged").rpartition(
        "Special rules of your game"
    )
    assert "A plug card has a plug on its back" in recharged
    assert (
        "Step 2 barrier just before space 7, and the end barrier just before space 17" in recharged
    )
    assert "Put 1 of the plug cards and 3 of the socket cards back" in recharged
    assert not re.search("[Cc]lassic|Trust", recharged)


def test_two_players_in_recharged_learn_what_the_trust_does(page, url):
    lesson(page, url, "?edition=recharged&players=2")
    for section in (
        "set-up",
        "phase-auction",
        "phase-fuel",
        "phase-building",
        "phase-upkeep",
        "first-round",
    ):
        assert "Trust" in page.inner_text(f".lesson-{section}"), section


def test_a_board_with_its_own_deck_is_not_taught_the_usual_one(page, url):
    text = lesson(page, url, "?map=china")
    assert "Set aside plant" not in text
    assert "very bottom of the deck" not in text
    assert "China has no future market" in page.inner_text(".lesson-special")


def test_a_game_of_one_step_is_not_taught_the_others(page, url):
    lesson(page, url, "?map=manhattan")
    assert page.inner_text(".lesson-steps").startswith("This game stays in Step 1")


@pytest.mark.parametrize(("edition", "garbage"), [("classic", 6), ("recharged", 9)])
def test_the_pictures_come_from_the_tables(page, url, edition, garbage):
    lesson(page, url, f"?edition={edition}&players=5")
    market = page.locator(".lesson-set-up .fuel-spaces")
    counts = [market.locator(f".{fuel}").count() for fuel in ("coal", "oil", "garbage", "uranium")]
    assert counts == [24, 18, garbage, 2]
    assert numbers(page, ".laid-out .barrier") == [7, 15]
    assert page.locator(".explained .coal .token").count() == 3
    assert page.locator(".lesson-phase-auction .plant-market .card").count() == 8
    assert numbers(page, ".lesson-phase-building .route .link") == [
        2,
        4 if edition == "classic" else 5,
    ]
    choose(page, "korea")
    assert page.locator(".lesson-set-up .fuel-spaces").count() == 2


@pytest.mark.parametrize(
    ("game", "money"),
    [
        # Anna pays 5, 5 and 10, and earns 22; Bob 5, 5 and 10, and 22; Cleo 8, 8 and 26, and 33.
        ("?edition=classic", [52, 52, 41]),
        ("?edition=recharged", [52, 54, 40]),
        ("?edition=recharged&players=2", [40, 52]),
    ],
)
def test_the_engine_plays_the_first_round_to_its_end(page, url, game, money):
    assert "Round 2 starts" in lesson(page, url, game)
    assert numbers(page, ".lesson-example-power > div > table td:nth-of-type(1)") == money


def test_it_has_the_box_the_background_and_tips_marked_as_advice(page, url):
    lesson(page, url)
    assert "24 coal" in page.inner_text(".lesson-box")
    assert "2004" in page.inner_text(".lesson-background")
    assert page.inner_text(".lesson-tips").startswith("This is advice, not rules.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_game_leaves_a_gap_or_a_mark_in_it(site, language):
    for name in ("learn.parts.js", "quick.parts.js", "learn.html", "quick.html"):
        text = (site / language / name).read_text(encoding="utf-8")
        assert not re.findall(r".{20}(?:None\b|False|Markup|\*\*|\[(?:if|show|rules|quote) )", text)


def marks(entry):
    return [sorted(pattern.findall(entry.text)) for pattern in (PLACEHOLDER, CONDITION, DIRECTIVE)]


@pytest.mark.parametrize("name", GUIDES)
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_figures_and_pictures_of_todays_english(name, language):
    english, translated = guide(name, "en"), guide(name, language)
    assert list(translated) == list(english)
    for id_, entry in english.items():
        assert marks(translated[id_]) == marks(entry), id_
        assert translated[id_].stamp == stamp_of(entry), f"Translate {id_}, then set its en="


def test_every_condition_and_citation_names_something():
    club = Club(("germany",))
    known = facts_of(Volume(club, "en"), club.first).keys() | clauses().keys()
    text = "\n".join(entry.text for name in GUIDES for entry in guide(name, "en").values())
    terms = {term.removeprefix("not ") for c in CONDITION.findall(text) for term in c.split(", ")}
    cited = {id_ for kind, ids in DIRECTIVE.findall(text) if kind != "show" for id_ in ids.split()}
    assert len(terms) > 10
    assert (terms | cited) - known == set()
