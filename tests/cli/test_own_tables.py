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
