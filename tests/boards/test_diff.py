"""`diff`: two editions side by side, and a board's briefing."""

import re

import pytest

from pgref.answers.differences import RULE_OF, compare
from pgref.languages import LANGUAGES
from pgref.rulebook import passage, plain
from pgref.tables import Selection, load_rules, shipped
from pgref.tables.clauses import clauses
from pgref.tables.files import editions_of
from pgref.tables.schema import PlantMarket
from pgref.wording.differences import LABELS, change_rows
from pgref.wording.words import Words
from tests.support import cli

# A card's or a table's id, a placeholder, or figures strung together.
JARGON = re.compile(r"\b[ns]\d+\b|[a-z]_[a-z]|[a-z]\.[a-z]|[{}]|\d / \d|cheapest \d|not used")


def said(*arguments):
    run = cli("diff", *arguments)
    assert run.status == 0, run.err
    return " ".join(run.out.split())


def changes(*arguments):
    found = cli("diff", *arguments, "--json").json["changes"]
    return {(c["key"], *c["part"], *c["players"]): (c["before"], c["after"]) for c in found}


@pytest.fixture
def own(tmp_path):
    def write(text):
        (file := tmp_path / "ours.toml").write_text(text, encoding="utf-8")
        return file

    return write


def test_classic_against_recharged():
    found, changed = cli("diff", "--json").json, changes()
    assert found == cli("diff", "recharged", "--json").json
    assert changed["limits.end", 2] == (21, 18)
    assert changed["limits.boxed", 2] == (8, [1, 5])
    assert changed["fuel.start", "main", "garbage"] == ([6, 7], [9, 6])
    assert changed["links", "Dortmund", "Essen"] == (4, 5)
    assert changed["special", "uranium-stop"] == (False, True)
    assert "discount-token" in found["gained"]
    assert "low-plant-removal-classic" in found["lost"]
    assert "limits.end" not in [key for key, *_ in changes("-p", 4)]
    assert "Trust" not in said("-p", 4)


def test_a_board_against_the_base_game():
    assert changes("意大利") == changes("--map", "italy")
    assert [key[-1] for key in changes("italy")] == ["coal", "oil", "garbage"]


def test_a_briefing_gives_the_set_up_then_the_rules():
    text = said("russia", "-p", 4, "--edition", "recharged")
    in_order = [
        "24 oil from price 1",
        "no garbage",
        "Plants to leave out: 6, 14.",
        "0 with a plug, 4 with a socket",
        "The 5 plug cards held back go on top.",
        "Special rules",
        "the lowest plant leaves the game and is replaced.",
        "Rules that do not apply 3.24 The discount token",
    ]
    assert sorted(in_order, key=text.index) == in_order
    assert "->" not in text


def test_player_counts_are_named_only_where_they_differ():
    assert "With 3-5 players: Step 2 starts at 6 cities." in said("BW")
    assert "With" not in said("BW", "-p", 4)
    assert said("first-game").count("The game ends at 7 cities.") == 1


@pytest.mark.parametrize("board", shipped("boards")[1:])
def test_every_briefing_tells_every_rule_in_plain_words(board):
    for edition in editions_of(board):
        rules, text = load_rules(Selection(board, edition)), said(board, "--edition", edition)
        assert not JARGON.search(text)
        for id_ in cli("diff", board, "--edition", edition, "--json").json["gained"]:
            opening = plain(passage(id_, "en", rules).text).split(". ")[0].split("\n")[0]
            assert id_.endswith("-setup") or opening in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_rows_are_in_plain_words(language):
    recharged = Selection(edition="recharged")
    pairs = [(Selection(), recharged), (recharged, Selection("usa", "recharged", "set2"))]
    pairs += [(recharged, Selection(board, "recharged")) for board in shipped("boards")]
    pairs += [(Selection(), Selection(deck=deck)) for deck in shipped("decks")]
    for before, after in (map(load_rules, pair) for pair in pairs):
        for row in change_rows(compare(before, after).body.changes, Words(language, after)):
            assert row.rule in clauses()
            assert not JARGON.search(" ".join(row[1:])), row


def test_a_board_sold_for_recharged_is_set_against_recharged_germany():
    for arguments in (["bremen"], ["recharged", "--map", "bremen"]):
        before = cli("diff", *arguments, "--json").json["before"]
        assert (before["map"], before["edition"]) == ("germany", "recharged")


def test_diff_says_how_the_other_edition_would_differ():
    assert changes("usa") == {}
    assert "coal storage for 8" in said("usa").partition("In Recharged:")[2]
    assert "--variant no-trust" in said("japan", "-p", 2).partition("In Recharged:")[2]
    assert "In Recharged" not in said("usa", "--edition", "classic")


def test_two_players_are_briefed_where_the_trust_is_not_covered():
    assert "--variant no-trust" in said("manhattan")
    assert "With 2-3 players: Plants to take out: 20" in said("manhattan")
    assert "With 2 players: The game ends at 18 cities." in said("manhattan")
    assert "The game ends at 13 cities." in said("bremen", "-p", 2)
    assert "Trust" not in said("bremen", "-p", 3)


@pytest.mark.parametrize(
    ("board", "fact"),
    [
        ("japan", "Hamamatsu, Kochi, Koriyama and Oita: only 10, 15"),
        ("japan", "Matsue, Miyazaki, Morioka, Saitama and Toyama: only 15, 20, open from Steps 2"),
        ("northern-europe", "Denmark: 19, 26."),
        ("india", "coal (4 on 1-2, 3 on 3-6, 2 on 7-8)"),
        ("india", "pgref refill --map india"),
        ("europe", "holds 9 plants, of which the lowest 4 are for sale"),
    ],
)
def test_a_briefing_gives_the_fact_itself(board, fact):
    assert fact in said(board)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_briefing_names_the_countries_without_nuclear_power_on_its_own_board(language):
    items = plain(passage("nuclear-ban", language).text).split("\n- ")[1:]
    countries = [re.split(": |：", item)[1].replace(" ", "") for item in items]
    boards = ["central-europe", "spain-portugal", "northern-europe", "uk-ireland"]
    for board, own in zip(boards, countries, strict=True):
        text = said(board, "--lang", language).replace(" ", "")
        assert [named for named in countries if named in text] == [own]


def test_a_disputed_link_is_marked():
    text = said("2020版", "--map", "usa", "--lang", "en")
    assert "Boise to Cheyenne: 24 -> none (transcriptions differ)" in text


def test_house_rules_against_the_game_without_them(own):
    file = own(
        "start_money = 0\nplants.13.cities = 2\nlimits.end.4 = 12\ntokens.oil = 20\n"
        "refill.main.4 = [[9, 3, 2, 1], [6, 4, 3, 2], [4, 5, 4, 2]]\n"
    )
    assert changes("--rules", file) == {
        ("start_money",): (50, 0),
        ("plants", "13"): (["ecological", 0, 1], ["ecological", 0, 2]),
        ("tokens", "oil"): (24, 20),
        ("refill", "main", "1", 4): ([5, 3, 2, 1], [9, 3, 2, 1]),
        ("limits.end", 4): (17, 12),
    }
    assert "Plant 13: ecological for 1 city -> ecological for 2 cities" in said("--rules", file)


def test_a_special_rules_parameters_and_a_rule_that_is_added_or_dropped(own):
    file = own(
        "[special]\noutage.loss_per_city = 1\nmust-power = false\ngeneral-connection.fee = 9"
    )
    assert changes("india", "--rules", file) == {
        ("special", "outage", "loss_per_city"): (3, 1),
        ("special", "must-power"): (True, False),
        ("special", "general-connection"): (False, True),
        ("special", "general-connection", "fee"): (None, 9),
    }
    text = said("india", "--rules", file)
    assert "(loss_per_city): 3 -> 1" in text
    assert "(fee): none -> 9" in text


def test_a_board_of_ones_own_is_set_against_its_base(own):
    file = own('base = "usa"\nlinks.Chicago.Omaha = 0\ncities.Miami.toll = 2')
    assert changes("--map", file) == {
        ("links", "Chicago", "Omaha"): (13, 0),
        ("cities.toll", "Miami"): (0, 2),
    }
    assert "Link from Chicago to Omaha: 0, where it is usually 13." in said("--map", file)


def test_a_key_that_diff_has_never_heard_of_is_shown():
    class Later(PlantMarket):
        sealed_bids: bool = True

    usual = load_rules()
    later = usual.model_copy(update={"plant_market": Later(**usual.plant_market.model_dump())})
    (row,) = change_rows(compare(usual, later).body.changes, Words("en", usual))
    assert row[1:] == ("plant_market.sealed_bids", "none", "yes")


def test_every_key_with_a_clause_has_a_label():
    assert RULE_OF.keys() == LABELS.keys()
