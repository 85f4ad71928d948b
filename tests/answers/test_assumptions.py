"""Whatever a position leaves open is either in the first line or asked about."""

import pytest

import pgref
from pgref.answers import lookups
from pgref.findings import Missing
from pgref.tables import load_rules
from pgref.wording.render import render
from tests.support import GAMES, lines, table

MARKET = "market: 3 4 5 6 7 8 9 10"


def first_line(answer):
    return render(answer)[0].text


def question(ask):
    with pytest.raises(Missing) as raised:
        ask()
    return raised.value.finding.kind


def test_a_price_that_differs_by_edition_is_given_for_both():
    answer = table("step: 1 / Anna: Essen; money 50").judge("Anna build Dortmund")
    assert first_line(answer).startswith("Anna builds Dortmund for 14. In Recharged: 15.")
    assert answer.data["verdict"] == {"number": 14, "legal": True}
    (other,) = answer.data["alternatives"]
    assert (other["edition"], other["verdict"]["number"]) == ("recharged", 15)


@pytest.mark.parametrize(
    ("position", "city"),
    [("edition: classic / Anna: Essen", "Dortmund"), ("Anna: Essen", "Münster")],
)
def test_an_edition_that_is_given_or_decides_nothing_goes_unsaid(position, city):
    answer = table(position, step=1).judge(f"Anna build {city}")
    assert answer.alternatives == ()
    assert "Recharged" not in str(answer)


@pytest.mark.parametrize(
    ("position", "move", "asked"),
    [
        ("Anna: Essen", "Anna build Dortmund for 14", "need-edition"),
        ("Anna: Essen", "Anna build Dortmund for 15", "need-edition"),
        ("Anna: Essen; money 14", "Anna build Dortmund", "need-edition"),
        (MARKET, "Anna auction 3 for 2", "need-edition"),
        ("edition: classic / Anna: Dortmund", "Anna build Würzburg for 43", "need-zone"),
        ("edition: classic / Anna: Dortmund", "Anna build Würzburg for 47", "need-zone"),
    ],
)
def test_a_default_never_decides_legality(position, move, asked):
    assert question(lambda: table(position, step=1).judge(move)) == asked


def test_a_claim_that_is_wrong_either_way_is_refused_with_both_prices():
    answer = table("step: 1 / Anna: Essen").judge("Anna build Dortmund for 19")
    assert not answer.ok
    assert "14, not 19. In Recharged: 15." in first_line(answer)


def test_the_edition_is_asked_for_where_it_decides_a_sale_or_the_winner():
    storage = table("map: usa / fuel: coal 1 / Anna: plants 20; no fuel")
    assert question(lambda: storage.fuel("Anna", buy="3 coal")) == "need-edition"
    tied = "Anna: 5 cities; plants 18; money 9 / Bob: 4 cities; plants 22; money 9"
    assert question(table(tied).winner) == "need-edition"
    assert table(tied, edition="classic").winner().verdict.player == "Anna"


def test_a_route_through_an_unsure_region_has_its_detour_priced():
    answer = table("edition: classic").path("Dortmund", "Würzburg")
    assert "costs 33" in first_line(answer)
    assert "With south-west out of play: 37." in first_line(answer)
    (other,) = answer.data["alternatives"]
    assert (answer.data["cost"], other["cost"], other["out_of_play"]) == (33, 37, ["south-west"])


def test_a_region_is_sure_once_someone_has_built_there():
    assert table("edition: classic / Bob: Köln").path("Dortmund", "Würzburg").alternatives == ()


def test_a_region_that_the_zone_cannot_do_without_is_no_assumption():
    answer = table("edition: classic / players: 6").path("Flensburg", "Konstanz")
    assert {len(other.out_of_play) for other in answer.alternatives} == {1}


def test_builds_and_plans_name_the_regions_that_they_need():
    state = table("edition: classic / step: 1 / Anna: Dortmund")
    needs = {offer["city"]: offer["depends_on"] for offer in state.builds().data["builds"]}
    assert (needs["Essen"], needs["Köln"]) == ([], ["south-west"])
    assert set(needs["Würzburg"]) == {"south-west", "east"}
    assert "if the whole board is in play" in first_line(state.builds())
    assert "if the zone takes in south-west" in first_line(state.plan(count=7))
    assert "south-west out of play: 47" in first_line(state.plan(cities="Würzburg"))


def test_next_check_and_setup_show_what_the_other_edition_changes():
    bidding = table(f"players: 4 / phase: auction / turn: Anna / {MARKET} / Anna: plants 13")
    assert bidding.next().data["alternatives"][0]["moves"][0] == "Anna auction 3 for 1"
    assert "Recharged differs" in first_line(bidding.next())
    assert "In Recharged: Nothing" in first_line(table(f"Anna: 3 cities / {MARKET}").check())
    setup = lookups.setup(load_rules(), 2, ["edition"])
    assert (setup.data["end"], setup.data["alternatives"][0]["end"]) == (21, 18)
    assert "Recharged differs" in first_line(setup)


def test_a_refill_states_the_board_and_the_plant_that_it_assumes():
    said = first_line(lookups.refill(load_rules(), 4, 1, ["board", "edition"]))
    assert "In Recharged: No uranium is refilled once a player has bought plant 39" in said
    assert "Board: Germany." in said
    bought = table("players: 4 / step: 3 / Anna: plants 39; no fuel").refill()
    assert bought.data["refill"]["main"]["uranium"] == 2
    assert bought.data["alternatives"][0]["refill"]["main"]["uranium"] == 0


def test_a_legal_verdict_states_the_cash_and_fuel_that_it_assumes():
    unknown = table("edition: classic / fuel: coal 10 / Anna: plants 4").judge("Anna buy 2 coal")
    assert "if Anna has the money and Anna's plants are empty" in first_line(unknown)
    known = table("edition: classic / fuel: coal 10 / Anna: plants 4; coal 1; money 20")
    assert first_line(known.judge("Anna buy 2 coal")) == "Anna buys 2 coal for 11."
    no_plants = table("edition: classic / fuel: coal 10 / Anna: money 20").fuel(buy="2 coal")
    assert "if Anna's plants have room" in first_line(no_plants)
    assert no_plants.data["verdict"] == {"number": 11}


def test_a_bid_of_1_is_recharged():
    answer = table(MARKET).judge("Anna auction 3 for 1")
    assert (answer.ok, answer.rules.edition) == (True, "recharged")
    assert "Recharged" in first_line(answer)
    assert not table(MARKET, edition="classic").judge("Anna auction 3 for 1").ok


@pytest.mark.parametrize("path", sorted(GAMES.glob("*-[2-6]p-*.txt")), ids=lambda path: path.stem)
def test_a_record_shows_its_edition(path):
    whole = path.read_text(encoding="utf-8")
    text = "\n".join(line for line in whole.splitlines() if not line.startswith("edition:"))
    assert text != whole
    assert pgref.replay(text).ok
    # A short game on China is legal in both editions, and comes to the same position.
    assert pgref.read(text).to_json() | {"edition": None} == pgref.read(whole).to_json() | {
        "edition": None
    }


def test_a_record_that_fits_both_editions_is_played_out_in_both():
    state = table("step: 1 / Anna: Essen; money 24 / moves: / Anna build Dortmund")
    assert question(lambda: state.judge("Anna build Duisburg")) == "need-edition"


def test_a_record_that_is_legal_only_in_recharged_says_so_first():
    record = "regions: west, east, Köln / step: 1 / Anna: Essen; money 50 / moves: / Anna build Dortmund for 15"
    answer = pgref.replay(lines(record))
    assert answer.ok
    assert "Read as Recharged" in first_line(answer)
    assert not pgref.replay(lines(record), edition="classic").ok


def test_a_board_worked_out_from_the_cities_is_named_first():
    assert "Board: USA." in first_line(table("step: 1 / Anna: Boston").builds())
    assert "Board" not in first_line(table("map: usa / step: 1 / Anna: Boston").builds())
