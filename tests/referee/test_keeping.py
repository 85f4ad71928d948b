"""Links, the address, and what phones have in storage."""

import json
import zlib
from base64 import urlsafe_b64encode

import pytest

from pgref.engine.tokens import NO_TOKENS
from pgref.referee.page.links import MAX_LENGTH, from_fragment, to_fragment
from pgref.referee.page.setback import Setback
from tests.referee.flows import TABLE, paste, verdict
from tests.referee.paper import Paper

OMITTING = "step: 3\nAnna: 5 cities; plants 20; money 9\nBob: plants 13; money 12\n"


def format1_link(text):
    return f"#v1.{urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip('=')}"


def format1_storage(text, **more):
    return json.dumps(
        {"text": text, "past": [], "player": None, "tab": "text", "mode": "place", "drafts": {}}
        | more
    )


def with_a_house():
    paper = Paper()
    paper.cities("Kiel")
    return paper


@pytest.mark.parametrize("where", ["link", "format1_own", "format1_guest"])
def test_in_format_1_what_is_omitted_is_none(where):
    link, storage = format1_link(OMITTING), {where: format1_storage(OMITTING)}
    paper = Paper(fragment=link) if where == "link" else Paper(storage=storage)
    anna, bob = paper.reload().position.players
    assert (anna.fuel, bob.knows_cities, bob.city_count) == (NO_TOKENS, True, 0)


def test_in_a_new_link_what_is_omitted_is_unknown():
    anna, bob = Paper(fragment=f"#{to_fragment(OMITTING, {})}").position.players
    assert (anna.fuel, bob.knows_cities) == (None, False)


def test_format_1_storage_keeps_its_undo_steps_and_its_figures_for_scoring():
    drafts = {"money Bob": {"value": "31", "over": ""}, "money Anna": {"value": "1", "over": "7"}}
    stored = format1_storage("Anna: Essen; money 50\nBob: Köln", past=["Anna: Kiel"], drafts=drafts)
    paper = Paper(storage={"format1_own": stored}).reload()
    assert [player.money for player in paper.position.players] == [50, 31]
    paper.tap("undo")
    paper.tap("undo")
    assert paper.position.player("Anna").cities == ("Kiel",)


def test_stored_text_that_no_longer_reads_waits_in_its_box():
    paper = Paper(storage={"format1_own": format1_storage("Anna: Atlantis")})
    assert verdict(paper).startswith("✗")
    paper.tap("tab", "map")
    paper.cities("Essen")
    paper = paper.reload()
    paper.tap("tab", "game")
    assert "Anna: Atlantis" in paper.read()


@pytest.mark.parametrize("stuck_on", ["", "。", "%E3%80%82", ").", "ok", "x"])
def test_a_link_opens_whatever_has_stuck_to_its_end(stuck_on):
    shared = from_fragment(f"#{to_fragment(TABLE, {'Anna': 'green'})}{stuck_on}")
    assert shared == (TABLE, {"Anna": "green"}, False)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [(to_fragment(TABLE, {})[:-9], "damaged"), ("v2.", "damaged"), ("v3.eJw", "newer")],
)
def test_a_bad_link_says_why_and_leaves_the_game(fragment, cause):
    paper = Paper(storage=with_a_house().storage, fragment=f"#{fragment}")
    assert cause in verdict(paper)
    assert "A: Kiel" in paper.text


def test_a_game_too_long_for_a_link_is_refused():
    with pytest.raises(Setback):
        to_fragment(" ".join(str(n**7) for n in range(MAX_LENGTH // 4)), {})


def test_a_link_carries_the_game_and_its_colours():
    paper = with_a_house()
    paper.tap("tab", "game")
    paper.tap("edit_player", "A")
    paper.tap("paint", "A", "green")
    paper.tap("close")
    paper.tap("share")
    other = Paper(fragment=f"#{paper.reply['share']}")
    assert other.position == paper.position
    assert other.desk.visit.pieces()["A"].colour == "green"


def test_a_link_never_costs_the_phone_its_own_game():
    own = with_a_house()
    paper = Paper(storage=own.storage, fragment=f"#{to_fragment(TABLE, {})}")
    paper.tap("mode", "houses")
    paper.cities("Aachen")
    paper = paper.reload()
    assert "Aachen" in paper.text
    assert paper.storage["own"] == own.storage["own"]
    paper.tap("keep_guest")
    paper = paper.reload()
    assert "Aachen" in paper.text
    paper.tap("undo")
    assert paper.position == own.position


def test_text_that_does_not_read_is_neither_opened_nor_handed_over():
    paper = with_a_house()
    paste(paper, "step: 2\nAnna: Essen\nBob: Essn")
    assert "Line 3" in verdict(paper)
    paper.tap("copy")
    assert "copy" not in paper.reply
    assert "A: Kiel" in paper.text


def test_the_readers_game_comes_from_the_address_or_else_from_storage():
    chosen = json.dumps({"map": "china", "edition": "recharged", "players": 5})
    paper = Paper(storage={"chosen": chosen})
    assert paper.reply["address"] == "?map=china&edition=recharged&players=5"
    assert ("undo",) not in paper.actions
    paper = Paper(storage={"chosen": chosen}, search="?map=usa&players=9&edition=deluxe")
    assert paper.reply["address"] == "?map=usa"
    paper.tap("tab", "game")
    paper.tap("state", "player_count", None, 3)
    assert json.loads(paper.storage["chosen"]) == {"map": "usa", "players": 3}


def test_a_question_about_another_game_is_answered_beside_the_phones_own():
    search = "?map=china&edition=classic&players=4&q=refill+in+step+1"
    paper = Paper(storage=with_a_house().storage, search=search)
    assert "6 coal, 4 oil, 3 garbage, 2 uranium" in paper.read(".rf-panel")
    paper.tap("leave_guest")
    assert "A: Kiel" in paper.reload().text


def test_a_table_that_looks_empty_keeps_its_undo_steps():
    paper = with_a_house()
    paper.tap("tab", "game")
    paper.tap("clear_table")
    paper = paper.reload()
    paper.tap("undo")
    assert "A: Kiel" in paper.text
