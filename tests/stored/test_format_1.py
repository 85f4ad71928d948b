"""What the first release wrote opens whole. The files beside this one were saved by it: never
regenerate them."""

import json
from pathlib import Path

import pytest

import pgref
from pgref.tables import Selection, load_rules
from tests.support import GAMES, table

HERE = Path(__file__).parent
TWINS = pgref.UserTable("twins", (GAMES / "twins.toml").read_text(encoding="utf-8"))
SAVED = [json.loads(line) for line in (HERE / "positions-1.jsonl").read_text("utf-8").splitlines()]


def test_a_position_keeps_every_fact():
    saved = (HERE / "position-1.json").read_text(encoding="utf-8")
    record = (GAMES / "trust.txt").read_text(encoding="utf-8").splitlines()
    assert pgref.read(saved).position == pgref.read("\n".join(record[:111])).position


@pytest.mark.parametrize("case", SAVED, ids=lambda case: case["game"])
def test_a_saved_game_plays_on_to_the_same_end(case):
    lines = (GAMES / f"{case['game']}.txt").read_text(encoding="utf-8").splitlines()
    deck = {"deck": TWINS} if case["game"] == "custom-deck" else {}
    for save in case["saves"]:
        game = pgref.read(json.dumps(save["position"]), **deck)
        for move in lines[save["next_line"] - 1 :]:
            game = game.play(move) if move.partition("#")[0].strip() else game
        end = game.to_json()
        assert {key: end[key] for key in case["end"]} == case["end"]


def test_a_records_header_and_a_link_take_what_is_omitted_as_none():
    for game in (table("Anna: plants 4 / moves:"), table("Anna: plants 4", format1=True)):
        assert game.power("Anna").data["players"][0]["income"] == 10


def test_lines_for_rules_that_are_not_in_play_still_open():
    assert table("edition: classic / plant 39: bought / step: 1").refill().ok
    reserved = table("step: 1 / Anna: start Essen / Bob: Köln")
    assert "Essen" not in reserved.prices("Bob")


@pytest.mark.parametrize(
    ("game", "old_keys", "rule", "parameters"),
    [
        (Selection(), "plant_market.discount_bid = 2", "discount-token", {"bid": 2}),
        (
            Selection(edition="recharged"),
            "plant_market.discount_bid = false",
            "discount-token",
            None,
        ),
        (Selection(), "uranium_stop = [34]", "uranium-stop", {"plants": [34]}),
        (Selection(edition="recharged"), "uranium_stop = []", "uranium-stop", None),
        (Selection(), "fuel.main.oil.supply_price = 9", "coal-storage", {"price": {"oil": 9}}),
        (Selection(), "max_cities = 9", "first-game", {"max_cities": 9}),
        (Selection(), "reserve_first_city = true", "starting-cities", {}),
        (Selection("china"), "deck.bands = [20, 35]", "ordered-deck", {"bands": [20, 35]}),
        (Selection("china"), 'plant_market.kind = "two-rows"', "planned-market", None),
        (Selection("china"), 'deck.layout = "shuffled"', "ordered-deck", None),
        (Selection(), "limits.market_size.4 = 9", "planned-market", None),
        (Selection(), 'deck.layout = "paired"', "paired-decks", {}),
    ],
)
def test_an_own_tables_keys_become_special_rules(game, old_keys, rule, parameters):
    rules = load_rules(game._replace(house_rules=pgref.UserTable("club", old_keys)))
    assert rules.special.get(rule) == parameters


def test_an_own_table_still_changes_the_trust():
    club = pgref.UserTable("club", "trust.place = 1")
    game = table("players: Anna, Bob / order: Bob, Anna", edition="recharged", house_rules=club)
    assert game.to_json()["order"] == ["Trust", "Bob", "Anna"]
