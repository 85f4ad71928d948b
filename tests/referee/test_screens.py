"""The page's Python on every board and in every language, with no browser."""

import json
import re
from random import Random

import pytest

from pgref.languages import LANGUAGES
from pgref.referee.page import bridge
from pgref.referee.page.shelf import Shelf
from pgref.tables import Selection, UserTable, shipped
from tests.referee import flows
from tests.referee.flows import TABLE, ask, figure, paste, verdict
from tests.referee.paper import EVERY_BOARD, Paper
from tests.support import ROOT

# An option, a count of tokens at a price, or advice to write a line.
NOTATION = re.compile(
    r"(?<![\w-])--?[a-z]+\b(?!-)|\d@\d|[Aa]dd (a|the) line|“\w+: |pgref [a-z]+ -|[{}]"
)


def words_on(paper):
    return paper.read().replace(" ".join(paper.text.split()), "")


@pytest.mark.parametrize("board", shipped("boards"))
def test_a_whole_game_by_its_buttons(board):
    paper = Paper(search=f"?map={board}")
    flows.deal(paper, 3, zone=flows.a_zone(paper.position, 3))
    flows.play_until(paper)
    assert paper.position.phase == "over"
    assert paper.reload().position.players == paper.position.players


def test_two_play_recharged_by_its_buttons():
    paper = Paper()
    flows.deal(paper, 2, "recharged")
    flows.play_until(paper)
    assert paper.position.dummy.city_count > 6


@pytest.mark.parametrize("board", shipped("boards"))
def test_any_taps_are_answered_without_notation(board):
    random = Random(board)
    paper = Paper(random.choice(list(LANGUAGES)), search=f"?map={board}")
    for _ in range(150):
        cities = [
            e.attributes["data-city"]
            for e in paper.page.elements
            if "data-city" in e.attributes and e.usable
        ]
        if cities and random.random() < 0.4:
            paper.cities(random.choice(cities))
        else:
            # By name first, or the many tokens and cards would crowd out the rest.
            name = random.choice(sorted({action[0] for action in paper.actions}))
            paper.tap(*random.choice([action for action in paper.actions if action[0] == name]))
        assert not NOTATION.search(words_on(paper)), words_on(paper)
    assert paper.reload().position == paper.position


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_sentences_are_answered(language):
    paper = Paper(language)
    paper.tap("tab", "ask")
    examples = [action for action in paper.actions if action[0] == "ask" and action[1:]]
    for example, answer in zip(examples, ("13", "8.6", "118"), strict=True):
        paper = Paper(language)
        paper.tap("tab", "ask")
        paper.tap(*example)
        assert answer in paper.read(".rf-panel")


def test_on_an_empty_table_a_sentence_may_be_about_any_game():
    assert "Bob" in ask(Paper(), "both power 15, Anna has 40 and Bob 52")
    assert "Savannah" in ask(Paper(), "Boston to Miami")


def test_a_sentence_that_lacks_a_fact_gets_its_control_and_is_asked_again():
    paper = Paper()
    paste(paper, "Anna: Essen\nBob: Köln")
    assert ask(paper, "Anna build Köln").startswith("Which Step is it?")
    paper.tap("state", "step", None, 2)
    assert "21" in paper.read(".rf-panel")


def test_an_answer_goes_when_the_game_changes():
    paper = Paper()
    flows.a_sentence(paper)
    paper.tap("undo")
    assert paper.read(".rf-panel") == ""


def test_korea_prices_fuel_on_the_market_chosen():
    paper = Paper(search="?map=korea")
    paper.tap("tab", "fuel")
    assert "Uranium" not in paper.read(".rf-stage")
    paper.tap("choose_market", "south")
    paper.tap("count_stock", "south", "uranium", 2)
    paper.tap("take", "uranium", 2)
    assert (figure(paper), paper.taps) == (14 + 16, 4)


def test_coal_from_beyond_the_track_can_be_taken():
    paper = Paper(search="?map=usa&edition=recharged")
    paper.tap("tab", "fuel")
    paper.tap("count_stock", "main", "coal", 0)
    paper.tap("take", "coal", 2)
    assert figure(paper) == 16


def test_a_special_rules_state_has_a_control():
    paper = Paper(search="?edition=recharged&players=4")
    paper.tap("tab", "table")
    paper.press("Plant 39")
    paper.press("Yes")
    paper.tap("tab", "upkeep")
    paper.tap("state", "step", None, 1)
    assert paper.read(".rf-figures") == "5 3 2 0"


def test_a_city_that_is_refused_does_not_spoil_the_next_price():
    paper = Paper()
    paste(paper, TABLE)
    paper.tap("tab", "map")
    paper.tap("mode", "prices")
    paper.cities("Essen")
    assert verdict(paper).startswith("✗")
    paper.cities("Köln", "Düsseldorf")
    assert figure(paper) == 36


def test_another_board_asks_before_it_clears_the_houses():
    paper = Paper()
    paper.cities("Essen")
    paper.tap("tab", "game")
    paper.tap("list_boards")
    paper.tap("choose_board", "usa")
    assert "A: Essen" in paper.text
    paper.press("Go ahead")
    assert verdict(paper) == "Board: Germany → USA"
    paper.tap("undo")
    assert "A: Essen" in paper.text


@pytest.mark.parametrize("coordinates", [True, False])
def test_a_clubs_own_board_and_house_rules(coordinates):
    text = (ROOT / "docs/examples/island.toml").read_text(encoding="utf-8")
    island = UserTable("island", text if coordinates else re.sub(r", [xy] = \d+", "", text))
    dear = UserTable("club", "house_prices = [12, 15, 20]")
    paper = Paper(
        shelf=Shelf(Selection(house_rules=dear), ("germany", island)), search="?map=island"
    )
    paper.tap("mode", "prices")
    paper.cities("Harbour")
    paper.press("Build for 12")
    assert paper.reload().position.player("A").cities == ("Harbour",)


def test_the_edition_changes_only_once_the_table_is_cleared():
    paper = Paper()
    flows.the_first_auction(paper)
    paper.tap("tab", "game")
    paper.tap("state", "edition", None, "recharged")
    assert verdict(paper) == "✗ That cannot change during a game. Clear the table first."
    paper.press("Clear the table")
    paper.tap("state", "edition", None, "recharged")
    assert paper.read(".rf-title") == "Germany · Recharged 3 players"
    assert [player.plants for player in paper.position.players] == [None] * 3


def test_a_second_network_can_be_used_or_kept():
    paper = Paper()
    paste(paper, "map: japan\nround: 3\nstep: 1\nA: Tokyo; jump unused\nB: no cities")
    paper.tap("tab", "map")
    paper.tap("mode", "prices")
    paper.cities("Osaka")
    assert figure(paper) == 10
    paper.press("By the links")
    assert "Tokyo, Osaka; jump unused" in paper.text


def test_a_turn_that_takes_one_token_offers_no_more():
    paper = Paper()
    position = "map: india\nplayers: A, B\nstep: 1\nphase: fuel\norder: B, A\nturn: A\n"
    paste(paper, f"{position}fuel: coal 22, oil 9, garbage 9, uranium 1\nA: plants 4; no fuel")
    paper.tap("follow_turn")
    paper.tap("take", "coal", 2)
    assert verdict(paper).startswith("✗")
    paper.tap("take", "coal", 1)
    paper.press("Buy for")
    assert paper.position.player("A").fuel.coal == 1


@pytest.mark.parametrize("board", shipped("boards"))
def test_the_rehearsal_for_a_snapshot_leaves_the_game_alone(board):
    bridge.start(json.dumps({"language": "en", "shelf": EVERY_BOARD.to_json()}))
    before = bridge.reply(json.dumps({"action": ["arrive", {}, f"?map={board}", ""]}))
    while bridge.warm_up():
        pass
    after = bridge.reply(json.dumps({"action": ["tab", "map"]}))
    assert json.loads(after)["html"] == json.loads(before)["html"]


@pytest.mark.parametrize("board", shipped("boards"))
@pytest.mark.parametrize(
    ("taps", "answer"),
    [
        ((("tab", "fuel"), ("count_stock",), ("take", "coal", 1)), ".rf-headline"),
        ((("tab", "upkeep"), ("state", "player_count"), ("state", "step")), ".rf-figures"),
    ],
)
def test_a_fuel_price_or_a_refill_takes_at_most_six_taps(board, taps, answer):
    paper = Paper(search=f"?map={board}")
    for action in taps:
        paper.tap(*next(a for a in paper.actions if a[: len(action)] == action and a[-1] != 0))
        while paper.read(".rf-question") and not paper.read(answer):
            asked = (
                e for e in paper.page.elements if any(a.matches("rf-question") for a in e.ancestors)
            )
            paper.tap(
                *next(json.loads(e.attributes["data-do"]) for e in asked if e.tag == "button")
            )
            assert paper.taps <= 6
    assert paper.read(answer)
    assert paper.taps <= 6


def test_scoring_works_on_a_board_that_was_chosen():
    flows.scoring(Paper(search="?map=usa"))


def test_the_default_edition_can_be_confirmed():
    paper = Paper()
    paper.tap("tab", "game")
    paper.tap("state", "player_count", None, 4)
    paper.tap("state", "edition", None, "classic")
    assert paper.read(".rf-title") == "Germany · classic 4 players"


def pasted(position):
    paste(paper := Paper(), position.replace(" / ", "\n"))
    return paper


def test_another_board_says_when_it_clears_more_than_houses():
    paper = pasted("map: germany / Anna: no cities; plants 5; money 40")
    paper.tap("tab", "game")
    paper.tap("list_boards")
    paper.tap("choose_board", "usa")
    assert "plants, fuel and cash" in paper.read()
    paper.press("Keep them")
    assert paper.position.player("Anna").money == 40


def test_the_main_button_powers_the_most():
    paper = pasted(
        "players: A, B, C / round: 2 / step: 1 / phase: power / order: A, B, C / turn: A / "
        "A: Essen; money 10; plants 13"
    )
    paper.tap("follow_turn")
    paper.press("Power for 22")
    assert paper.position.player("A").money == 32
