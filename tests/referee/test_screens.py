"""The page's Python on every board and in every language, with no browser."""

import re
from random import Random

import pytest

from pgref.engine.deck import lay_out
from pgref.engine.zone import may_form_zone
from pgref.languages import LANGUAGES
from pgref.referee.page.shelf import Shelf
from pgref.tables import Selection, UserTable, shipped
from tests.referee import flows
from tests.referee.flows import TABLE, ask, figure, paste, verdict
from tests.referee.paper import Paper
from tests.support import ROOT

# An option, a count of tokens at a price, or advice to write a line.
NOTATION = re.compile(
    r"(?<![\w-])--?[a-z]+\b(?!-)|\d@\d|[Aa]dd (a|the) line|“\w+: |pgref [a-z]+ -|[{}]"
)


def a_zone(position, players):
    """A city in each of some regions that can be played together."""
    board, chosen = position.board, []
    while len(chosen) < position.rules.limits.regions[players]:
        free = (region for region in board.regions if region not in chosen)
        chosen.append(next(region for region in free if may_form_zone(position, [*chosen, region])))
    return [board.regions[region][0] for region in chosen]


def lay_out_the_market(paper):
    """Where the opening market is dealt at random, the page asks which cards came up."""
    if not paper.read(".rf-turn .rf-question"):
        return False
    packets = lay_out(paper.position.rules, paper.position.player_count).market
    cards = [id_ for packet in packets for id_ in sorted(packet.cards)[: packet.left]]
    flows.pick(paper, "market", None, *cards)
    return True


def words_on(paper):
    return paper.read().replace(" ".join(paper.text.split()), "")


@pytest.mark.parametrize("board", shipped("boards"))
def test_a_whole_game_by_its_buttons(board):
    paper = Paper(search=f"?map={board}")
    flows.deal(paper, 3, zone=a_zone(paper.position, 3))
    flows.play_to_the_end(paper, lambda: lay_out_the_market(paper))
    assert paper.position.phase == "over"
    assert paper.reload().position == paper.position


def test_two_play_recharged_by_its_buttons():
    paper = Paper()
    flows.deal(paper, 2, "recharged")
    flows.play_to_the_end(paper, lambda: lay_out_the_market(paper))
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
