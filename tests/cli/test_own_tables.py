"""A group's own board and house rules."""

import pytest

from tests.support import ROOT, cli

ISLAND = ROOT / "docs" / "examples" / "island.toml"
CLUB = ROOT / "docs" / "examples" / "club.toml"


def test_a_plain_board_is_one_table():
    assert cli("path", "港口", "Peak", "--map", ISLAND, "--json").json["route"] == [
        "Harbour",
        "Mill",
        "Summit",
    ]
    assert "Island" in cli("setup", "--map", ISLAND).out


def test_a_board_may_state_only_its_differences(tmp_path):
    board = tmp_path / "germany.toml"
    board.write_text(
        'base = "germany"\n[links]\n"Köln" = { "Düsseldorf" = false, Aachen = 1 }', encoding="utf-8"
    )
    assert cli("path", "Düsseldorf", "Köln", "--map", board, "--json").json["cost"] == 10


def test_a_record_under_house_rules_is_not_read_without_them():
    header = cli("new", "-p", "4", "--rules", CLUB).out
    assert "--rules" in cli("replay", stdin=header).err
    audit = cli("replay", "--rules", CLUB, "--json", stdin=header).json
    assert audit["position"]["players"][0]["money"] == 60
    assert [row["end"] for row in cli("setup", "--rules", CLUB, "--json").json["table"]] == [
        21,
        17,
        15,
        15,
        14,
    ]


@pytest.mark.parametrize(
    ("option", "text", "message"),
    [
        ("--rules", "start_mony = 60", "unknown key start_mony: did you mean start_money?"),
        ("--rules", "limits.ned.4 = 15", "limits.ned: did you mean end?"),
        ("--rules", 'limits.end.4 = "many"', "limits.end.4"),
        ("--rules", "limits.end.7 = 9", "limits.end.7"),
        ("--rules", "start_money = -1", "start_money"),
        ("--rules", "house_prices = [1, 2]", "house_prices"),
        ("--rules", "fuel.main.coal.start = 30", "fuel.main.coal"),
        ("--rules", 'markets = ["east"]', "fuel.east"),
        ("--rules", "deck.top = [99]", "deck.top"),
        ("--rules", "start_money = ", "not valid TOML"),
        ("--rules", "[[when]]\nif = { editon = 'classic' }", "when.if"),
        ("--rules", "base = 3", "base"),
        ("--map", 'base = "mars"', "base must be one of"),
        ("--map", "[links]", "cities"),
        ("--map", 'base = "usa"\nlinks.Boston.Miamy = 3', "did you mean Miami?"),
        ("--map", 'base = "usa"\nlinks.Boston.Miami = -3', "links.Boston.Miami"),
        ("--map", 'base = "usa"\ncities.Reno = {}', "cities.Reno.region"),
        ("--deck", 'base = "base"\ndeck.cards = [3, 99]', "deck.cards"),
    ],
)
def test_a_fault_in_a_table_names_its_key(tmp_path, option, text, message):
    (tmp_path / "ours.toml").write_text(text, encoding="utf-8")
    run = cli("setup", option, tmp_path / "ours.toml")
    assert run.status == 2
    assert message in " ".join(run.err.split())


def written(tmp_path, text, name="own.toml"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


@pytest.mark.parametrize("board", ["germany", "Germany", "德国"])
def test_a_condition_takes_a_board_by_any_of_its_names(tmp_path, board):
    rules = written(tmp_path, f'[[when]]\nif = {{ board = "{board}" }}\nstart_money = 70')
    money = [
        cli("setup", "--map", id_, "--rules", rules, "--json").json["money"]
        for id_ in ("germany", "usa")
    ]
    assert money == [70, 50]


def test_a_link_changed_for_one_edition_stays_in_the_other(tmp_path):
    text = 'base = "germany"\n[links]\nEssen = { "Düsseldorf" = { recharged = 3 } }'
    asked = ("path", "Essen", "Düsseldorf", "--map", written(tmp_path, text), "--json")
    costs = [cli(*asked, "--edition", id_).json["cost"] for id_ in ("classic", "recharged")]
    assert costs == [2, 3]


@pytest.mark.parametrize(
    ("board", "text", "key"),
    [
        ("korea", "[refill.main]\n4 = [[9, 9, 9, 9], [9, 9, 9, 9], [9, 9, 9, 9]]", "refill.main"),
        ("germany", '[cites]\nend = "nope"', "cites.end"),
        ("germany", '[[when]]\nif = { board = "Germny" }\nstart_money = 70', "Germny"),
        ("germany", "[special.nuclear-bann]", "did you mean nuclear-ban?"),
    ],
)
def test_a_key_that_would_do_nothing_is_refused(tmp_path, board, text, key):
    run = cli("refill", "--map", board, "--rules", written(tmp_path, text))
    assert (run.status, key in " ".join(run.err.split())) == (2, True), run.err


def test_a_record_refuses_house_rules_of_another_name(tmp_path):
    header = cli("new", "-p", "4", "--rules", CLUB).out
    other = written(tmp_path, "start_money = 70", "other.toml")
    run = cli("replay", "--rules", other, stdin=header)
    assert (run.status, "club" in run.err) == (2, True)
