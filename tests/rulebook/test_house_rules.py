"""A clause follows a group's own tables, says where it does, and credits the right source."""

import re

import pytest

from pgref.languages import LANGUAGES
from pgref.rulebook import passage, plain
from pgref.rulebook.departures import FEATURES
from pgref.tables import Selection, UserTable, load_rules, shipped
from pgref.tables.clauses import clauses

RECHARGED = {"edition": "recharged"}
CHINA = {"board": "china"}


def under(toml, id_, language="en", **selection):
    rules = load_rules(Selection(house_rules=UserTable("club.toml", toml), **selection))
    return passage(id_, language, rules)


# The house rule, its game, a clause, words that it must now have, and words that became false.
REWORDED = [
    ('tie_break = ["cities", "money"]', {}, "tie-break",
     "with most cities connected, then most money (house rule).", "the most money wins"),
    ("tie_break = []", {}, "tie-break", "nothing breaks a tie", "money"),
    ('tie_break = ["cities"]', {"variants": ("first-game",)}, "first-game",
     "most cities connected (house rule)", "Money"),
    ("limits.regions.6 = 6", {}, "regions-count", "| 6 | 6 (house rule) |", "even six"),
    ('plants.14.fuel = "coal"', {}, "plant-card", "the card as printed", None),
    ("deck.top = []", {}, "classic-deck-setup", "no plant is kept for the top", "—"),
    ("plant_market.on_sale = 8", {}, "plant-market", "always for sale", "future market"),
    ("limits.max_plants.5 = 4", {}, "plant-limit", "4, 3, 3, 4, 3 (house rule)", "at most 3"),
    ("plant_market.discount_bid = 2", {}, "nobody-buys", "only the discount plant", "In classic"),
    ("plant_market.discount_bid = false", RECHARGED, "opening-bid", "no discount token", "—"),
    ("plant_market.remove_if_none_sold = false", {}, "nobody-buys", "no plant is", "lowest"),
    ("plant_market = { discount_bid = false, remove_if_none_sold = true }", RECHARGED,
     "nobody-buys", "remove the lowest", "discount"),
    ("plant_market.remove_outgrown = true", CHINA, "china-no-removals", "brings some", None),
    ("limits.market_size.2 = 1", CHINA, "china-two-player-market", "holds 1", "not one"),
    ("fuel.main.oil = { start = 2, prices = [4, 5] }", {}, "refill-direction", "(4.2)", "3 each"),
    ("fuel.main.uranium.start = 1", CHINA, "china-setup", "at 16 (house rule)", "no uranium"),
    ("fuel.main.oil.supply_price = 9", {}, "fuel-sold-out", "oil 9 (house rule)", "cannot buy"),
    ("fuel.main.coal = { start = 3 }\nmarkets = ['side']\nrefill.side = { "
     + ", ".join(f"{n} = {[[1, 0, 0, 0]] * 3}" for n in range(2, 7))
     + " }\nfuel.side.coal = { start = 1, prices = [1] }", {"board": "usa", **RECHARGED},
     "fuel-sold-out", "no exception", "USA"),
    ("uranium_stop = [34]", RECHARGED, "germany-plant-39", "here: 34 (house rule)", "38"),
    ("house_prices = [10, 10, 10]", {}, "empty-city-costs-10", "in order", "not 10"),
    ("max_cities = 12", {}, "chain-builds", "past 12 cities (house rule)", None),
    ("last_step = 1", {}, "three-steps", "never leaves Step 1", None),
    ("limits.step2.4 = 9", {}, "step2-all-cities-full", "may happen", "only in a zone"),
    ('step2_phase = "power"', {}, "step2-timing", "do as in Recharged", None),
    ('step2_phase = "build"', RECHARGED, "step3-on-step2-draw", "do as in classic", None),
    ("step2_before_step3 = true", {}, "step3-before-step2", "do as in Recharged", None),
    ("step2_before_step3 = false", RECHARGED, "step3-before-step2", "do as in classic", None),
    ("trust.place = 1", RECHARGED, "trust-order", "place 1 (house rule)", "between"),
]  # fmt: skip


@pytest.mark.parametrize(("toml", "game", "id_", "true", "false"), REWORDED)
def test_words_that_a_house_rule_makes_false_are_replaced(toml, game, id_, true, false):
    written = under(toml, id_, **game)
    assert true in plain(written.text)
    assert false is None or false not in written.text
    assert written.standing_in("classic") == "house-rule"
    assert written.sources[0] == "house"
    assert "rulebook" not in written.sources


@pytest.mark.parametrize(
    ("language", "mark"), [("en", "house rule"), ("zh-Hans", "村规"), ("zh-Hant", "村規")]
)
def test_every_clause_that_changes_says_so_and_has_all_its_figures(language, mark):
    for toml, game, *_ in REWORDED:
        for id_ in clauses():
            written = under(toml, id_, language, **game)
            assert not re.search(r"[{}…]|\[\[", written.text), (toml, id_)
            assert not written.house_rule or mark in written.text, (toml, id_)


def test_a_title_does_not_name_a_plant_that_house_rules_replace():
    assert "39" in under("start_money = 60", "germany-plant-39").title
    assert "39" not in under("uranium_stop = [34]", "germany-plant-39").title


def test_the_prose_and_the_code_name_the_same_features():
    named = {r.feature for id_ in clauses() for r in passage(id_).entry.rewordings}
    assert named == FEATURES.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_house_rules_that_change_nothing_leave_every_clause_alone(language):
    for id_ in clauses():
        written = under("start_money = 50", id_, language)
        assert written.text == passage(id_, language).text
        assert written.sources == (clauses()[id_].source,)


@pytest.mark.parametrize(
    ("toml", "id_", "language", "expected"),
    [
        ("start_money = 60", "setting-up", "en", "60 Elektro (house rule), and"),
        ("start_money = 60", "setting-up", "zh-Hans", "60元（村规），"),
        ("house_prices = [10, 17, 20]", "city-slots", "en", "17 (house rule) and the third 20."),
        ("limits.end.4 = 15", "end-threshold", "en", "| 3 | 17 | 17 |\n| 4 | 15 (house rule) |"),
        ("income = [5, 9, 14]", "income-table", "en", "|\n\nThis table follows a house rule."),
    ],
)
def test_only_the_changed_figure_is_marked(toml, id_, language, expected):
    assert expected in under(toml, id_, language).text


@pytest.mark.parametrize(
    ("toml", "game", "id_", "switched"),
    [
        ("plant_market.discount_bid = 2", {}, "discount-token", True),
        ("plant_market.discount_bid = 2", RECHARGED, "discount-token", None),
        ("plant_market.discount_bid = false", RECHARGED, "discount-unsold", False),
        ("plant_market.remove_outgrown = false", {}, "low-plant-removal-classic", False),
        ("plant_market.remove_outgrown = true", RECHARGED, "low-plant-removal-classic", True),
        ("plant_market.remove_outgrown = true", RECHARGED, "low-plant-removal-recharged", False),
        ("trust.players = []", RECHARGED, "trust-fuel", False),
        ("uranium_stop = []", {}, "germany-plant-39", False),
        ("special.outage = false", {"board": "india"}, "india-outage", False),
        ("special.outage = false", {"board": "india"}, "india-one-token", None),
        ("special.general-connection.fee = 25", {}, "australia-general-connection", True),
    ],
)
def test_a_rule_can_be_brought_in_or_taken_out(toml, game, id_, switched):
    written = under(toml, id_, **game)
    assert written.switched is switched
    assert written.text.startswith("By house rule, this applies") == (switched is True)
    assert (written.text == "By house rule, this does not apply.") == (switched is False)


def test_asides_about_the_published_game_do_not_contradict_a_house_rule():
    assert under("storage_firings = 1", "storage-limit").misreadings == ()
    (example,) = under("house_prices = [5, 6, 7]", "cheapest-route").examples
    assert example.endswith("(Without house rules.)")


def test_an_own_board_is_marked_only_where_it_differs_from_its_base():
    board = UserTable("mine.toml", 'base = "china"\nfuel.main.coal.start = 15')
    rules = load_rules(Selection(board))
    assert "Coal starts at 4 (house rule), oil at 5 and" in passage("china-setup", "en", rules).text
    assert passage("refill-table", "en", rules).sources == ("china-korea",)


@pytest.mark.parametrize(
    ("id_", "selection", "sources", "standing"),
    [
        ("refill-table", Selection("usa"), ("rulebook",), "printed"),
        ("refill-table", Selection("china"), ("china-korea",), "reported"),
        ("refill-table", Selection("korea"), ("china-korea",), "reported"),
        ("income-table", Selection("korea"), ("rulebook",), "printed"),
        ("starting-resources", Selection("italy"), ("france-italy",), "reported"),
        ("end-threshold", Selection(deck="big"), ("new-plants",), "reported"),
        ("china-setup", Selection("china", deck="new"), ("new-plants", "china-korea"), "reported"),
    ],
)
def test_figures_are_credited_to_the_table_that_has_them(id_, selection, sources, standing):
    written = passage(id_, "en", load_rules(selection))
    assert (written.sources, written.standing_in("classic")) == (sources, standing)


@pytest.mark.parametrize("board", shipped("boards"))
def test_no_boards_own_refill_is_credited_to_the_rulebook(board):
    written = passage("refill-table", "en", load_rules(Selection(board, "recharged")))
    assert ("rulebook" in written.sources) == (written.text == passage("refill-table").text)
