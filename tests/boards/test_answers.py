"""A board's own rules reach the look-ups, and not only the moves."""

import pytest

import pgref
from pgref.tables import shipped
from pgref.tables.files import read_table, table_heading
from tests.support import cli, notes, player, refused, table


def said(*arguments):
    return " ".join(cli(*arguments).out.split())


def test_indias_price_cap_asks_for_the_step_only_where_it_decides():
    game = "map: india / Anna: plants 4 / fuel: coal 1@3"
    assert refused(game, "Anna buy 1 coal") is None
    with pytest.raises(pgref.Missing, match="Step"):
        table(game).fuel(buy="2 coal")


@pytest.mark.parametrize(
    ("board", "ends", "cost", "rule"),
    [
        ("australia", ("Perth", "Cairns"), 20, "australia-general-connection"),
        ("uk-ireland", ("Leeds", "Dublin"), 20, "uk-two-islands"),
        ("japan", ("Tokyo", "Osaka"), 32, "cheapest-route"),
    ],
)
def test_a_path_takes_a_flat_fee_that_is_always_on_offer(board, ends, cost, rule):
    data = table("edition: classic", board=board).path(*ends).data
    assert (data["cost"], data["cites"]) == (cost, [rule])


def test_baden_wuerttembergs_order_says_when_it_is_set():
    game = "map: baden-wuerttemberg / Anna: 3 cities; plants 5 / Bob: 4 cities; plants 6"
    assert "auction-just-ended" in notes(table(game).order())


def test_a_market_that_waits_for_its_card_is_possible():
    verdict = table("map: spain / step: 1 / market: 15 16 19 20 21 25 26").judge("draw 18")
    assert (verdict.data["rule"], "impossible" in notes(verdict)) == ("spain-step2-plants", False)


def test_a_fuel_has_the_boards_name():
    bought = said("fuel", "--buy", "2 coal", "--map", "middle-east", "--with", "fuel: gas @3")
    assert "2 natural gas costs 6" in bought
    assert "Here garbage stands for biogas" in said("diff", "brazil")


@pytest.mark.parametrize(("board", "fuel"), [("bremen", "coal 3"), ("australia", "uranium 3")])
def test_uranium_that_is_not_for_sale_has_no_price(board, fuel):
    data = table(f"map: {board} / fuel: {fuel}").fuel(buy="1 uranium").data
    assert (data["legal"], data["total"]) == (False, None)


def test_a_mine_shows_its_output():
    assert "a mine of 2" in said("plant", "11", "--map", "australia")
    assert "sell uranium" in str(table("map: australia / Anna: 3 cities; plants 11, 13").power())


def test_a_listing_has_what_is_special_about_a_city():
    assert "(entry 3, houses 8/14)" in said("map", "--map", "bremen")
    assert "houses 10/10/20, a network may start here" in said("map", "--map", "japan")


def test_a_city_with_its_own_spaces_cites_them():
    game = "map: japan / step: 1 / round: 3 / Anna: Kyoto, Kobe; jump used"
    assert table(game).judge("Anna build Osaka").data["rule"] == "japan-city-spaces"


@pytest.mark.parametrize(
    ("phrase", "used"),
    [("has jumped", True), ("not jumped", False), ("已跳", True), ("还没跳", False)],
)
def test_a_jump_in_one_phrase(phrase, used):
    assert player(table(f"map: japan / Anna: Tokyo, Chiba; {phrase}"), "Anna")["jump_used"] is used


LEVEL = (
    "players: Anna, Bob / Anna: 17 cities; plants 25, 31, 33{mine}; coal 5; money 9 / "
    "Bob: 15 cities; plants 26, 30, 37; oil 2, garbage 4; money 12"
)


@pytest.mark.parametrize(
    ("lines", "winner", "proviso"),
    [("phase: build", "Anna", False), ("phase: over", "Bob", False), ("step: 3", "Bob", True)],
)
def test_the_mines_last_sale_comes_before_the_tie_break(lines, winner, proviso):
    game = f"map: australia / edition: classic / fuel: uranium 6 / {lines} / {LEVEL}"
    answer = table(game.format(mine=", 23")).winner()
    assert (answer.data["winners"], "last-sale-unchecked" in notes(answer)) == ([winner], proviso)


def test_a_tie_break_on_india_waits_for_the_last_outage():
    game = f"map: india / edition: classic / {LEVEL.format(mine='')}"
    assert "last-outage-unchecked" in notes(table(game).winner())
    with pytest.raises(pgref.Missing):
        table(f"phase: build / {game}").winner()


def test_a_price_on_manhattan_does_not_wait_for_every_blocked_space():
    game = "map: manhattan / players: 4 / Anna: M1"
    assert "blocked-unchecked" in notes(table(game).plan(cities="M9"))
    assert "blocked-unchecked" not in notes(table(game.replace("4", "5")).plan(cities="M9"))
    assert refused(f"blocked: M9 / {game}", "Anna build M9") == "manhattan-setup"


@pytest.mark.parametrize("board", shipped("boards"))
def test_what_chooses_a_board_is_in_its_heading(board):
    heading, whole = table_heading("boards", board), read_table("boards", board)
    assert all(heading.get(key) == whole.get(key) for key in ("inferred_first", "editions", "base"))
