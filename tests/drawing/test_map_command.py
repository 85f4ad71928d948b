import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from pgref.cli.app import main
from pgref.languages import LANGUAGES
from pgref.tables import shipped
from pgref.tables.board import load_board
from pgref.terminal.layout import width_of

POSITION = "regions: west, south-west, east\nAnna: Essen, Münster\nBob: Düsseldorf, Köln\n"


@pytest.fixture
def pgref_map(capsys, tmp_path, monkeypatch):
    """Pytest makes reading standard input an error, so no test here can wait on it."""
    monkeypatch.chdir(tmp_path)
    Path("game.txt").write_text(POSITION, encoding="utf-8")

    def run(*arguments, status=0):
        assert main(["map", *arguments]) == status
        printed = capsys.readouterr()
        return printed.err if status == 2 else printed.out

    return run


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", shipped("boards"))
def test_the_listing_fits_80_columns(pgref_map, board, language):
    lines = pgref_map("--map", board, "--edition", "recharged", "--lang", language).splitlines()
    assert len(lines) > len(load_board(board, "recharged").cities)
    assert max(map(width_of, lines)) <= 80


def test_the_listing_gives_links_in_the_zone_cheapest_first(pgref_map):
    lines = [" ".join(line.split()) for line in pgref_map("game.txt").splitlines()]
    assert "Essen Duisburg 0, Düsseldorf 2, Dortmund 4, Münster 6" in lines
    assert "Osnabrück Münster 7, Kassel 20" in lines
    assert "Anna Essen, Münster" in lines


def test_json(pgref_map):
    data = json.loads(pgref_map("game.txt", "--route", "Essen,Köln", "--json"))
    cities = {city["city"]: city for city in data["cities"]}
    assert (len(data["regions"]), len(cities)) == (6, 42)
    assert (cities["Köln"]["houses"], cities["Berlin"]["in_zone"]) == (["Bob"], False)
    assert {"a": "Duisburg", "b": "Essen", "cost": 0, "disputed": False} in data["links"]
    path = [data["path"][key] for key in ("cost", "route", "links")]
    assert path == [6, ["Essen", "Düsseldorf", "Köln"], [2, 4]]


def test_the_picture_has_the_zone_houses_and_route(pgref_map):
    assert "out.svg" in pgref_map("game.txt", "--svg", "out.svg", "--route", "Essen,Köln")
    root = ElementTree.parse("out.svg")
    assert root.find(".//*[@data-city='Berlin']").get("class") == "city outside"
    assert root.find(".//*[@data-city='Düsseldorf']").get("class") == "city route"
    assert root.find(".//*[@data-city='Münster']/*[@class='house']").get("data-player") == "Anna"


def test_the_route_tells_the_board_and_a_pipe_gets_ascii(pgref_map):
    picture = pgref_map("--svg", "-", "--route", "Dallas,Houston", "--lang", "zh-Hant")
    assert picture.isascii()
    assert "休士頓" in ElementTree.fromstring(picture).itertext()


def test_a_route_outside_the_zone_is_refused(pgref_map):
    assert "Berlin" in pgref_map(
        "game.txt", "--svg", "out.svg", "--route", "Essen,Berlin", status=1
    )
    assert not Path("out.svg").exists()


def test_a_board_without_coordinates_is_listed_but_not_drawn(pgref_map):
    table = 'base = "germany"\ncities.Bonn = { region = "west" }\nlinks.Bonn.Essen = 3'
    Path("own.toml").write_text(table, encoding="utf-8")
    assert "Bonn 3" in pgref_map("--map", "own.toml")
    assert "x and y" in pgref_map("--map", "own.toml", "--svg", "out.svg", status=2)


def test_a_game_file_is_never_overwritten(pgref_map):
    assert "overwritten" in pgref_map("--svg", "game.txt", status=2)
    assert Path("game.txt").read_text(encoding="utf-8") == POSITION


def test_someone_elses_picture_is_never_overwritten(pgref_map):
    Path("logo.svg").write_text("<svg/>")
    assert "would be overwritten" in pgref_map("--svg", "logo.svg", status=2)
    assert Path("logo.svg").read_text() == "<svg/>"


def test_a_game_is_not_overwritten_through_a_link(pgref_map):
    Path("out.svg").symlink_to("game.txt")
    pgref_map("--svg", "out.svg", status=2)
    assert Path("game.txt").read_text(encoding="utf-8") == POSITION


def test_an_earlier_map_is_replaced(pgref_map):
    pgref_map("--svg", "out.svg")
    pgref_map("--svg", "out.svg", "--map", "usa")
    assert ElementTree.parse("out.svg").find(".//*[@data-city='Boston']") is not None


def test_a_map_edited_by_hand_is_kept(pgref_map):
    pgref_map("--svg", "out.svg")
    edited = Path("out.svg").read_bytes().replace(b">19<", b">18<", 1)
    Path("out.svg").write_bytes(edited)
    assert "overwritten" in pgref_map("--svg", "out.svg", status=2)
    assert Path("out.svg").read_bytes() == edited


def test_an_unwritable_file_is_named(pgref_map):
    assert "Cannot write nowhere/out.svg" in pgref_map("--svg", "nowhere/out.svg", status=2)
