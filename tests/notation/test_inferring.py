"""The board and the edition follow from the text, in whatever order it names things."""

import shutil
from itertools import permutations

import pytest

import pgref
from pgref.folders import data_path
from pgref.notation import gazetteer, vocabulary
from pgref.notation.options import Options
from pgref.notation.reading import read_record
from pgref.notation.scanner import key_of
from pgref.tables import board, files, shipped
from tests.support import lines

MADE_UP = {
    "aaa": ["Essen", "Seoul", "Frankfurt", "Paris", "Xanadu", "Zembla"],
    "zzz": ["Essen", "Xanadu", "Ys", "Halle_Nord"],
}


@pytest.fixture
def shared_names(tmp_path, monkeypatch):
    """Two more boards, first and last by file name, with cities that others have."""
    boards = shutil.copytree(data_path("tables"), tmp_path / "tables") / "boards"
    for id_, cities in MADE_UP.items():
        rows = "".join(f'{city} = {{ region = "all" }}\n' for city in cities)
        (boards / f"{id_}.toml").write_text(f'name = "{id_}"\n\n[cities]\n{rows}')
    monkeypatch.setattr(files, "data_path", tmp_path.joinpath)
    shipped.cache_clear()
    yield
    shipped.cache_clear()
    vocabulary.table_lexicon.cache_clear()


def board_of(cities, **options):
    try:
        return read_record(f"Anna: {', '.join(cities)}", Options(**options)).start.rules.board.id
    except pgref.InputError as error:
        return error.finding.kind


@pytest.mark.parametrize(
    ("cities", "expected"),
    [
        ("Essen", "germany"),
        ("Seoul", "korea"),
        ("Essen Seoul Zembla", "aaa"),
        ("Essen Xanadu Ys", "zzz"),
        ("Frankfurt Xanadu", "aaa"),
        ("Paris Zembla", "aaa"),
        ("Essen Halle_Nord", "zzz"),
        ("Paris", "ambiguous-city"),
        ("Frankfurt Essen", "ambiguous-city"),
        ("Essen Xanadu", "ambiguous-board"),
        ("Zembla Ys", "city-on-other-board"),
    ],
)
def test_the_board_has_all_the_cities(shared_names, cities, expected):
    assert {board_of(order) for order in permutations(cities.split())} == {expected}


def test_the_users_own_box_comes_first(shared_names):
    assert board_of(["Essen", "Xanadu"], default_board="zzz") == "zzz"
    assert board_of(["Essen", "Köln"], default_board="zzz") == "germany"


@pytest.mark.parametrize("line", ["电厂5 上海", "不来梅", "城津", "元山"])
def test_a_city_may_begin_with_a_word_of_the_notation(line):
    record = read_record(f"安娜：{line}", Options(default_board="usa"))
    assert len(record.start.players[0].cities) == 1


@pytest.mark.parametrize(("typed", "meant"), [("Hale", "Halle"), ("Bostn", "Boston")])
def test_a_suggestion_comes_from_any_board(typed, meant):
    with pytest.raises(pgref.InputError) as error:
        read_record(f"Anna: {typed}")
    assert error.value.finding.facts["near"] == meant


@pytest.mark.parametrize(
    ("city", "parsed"), [("Essen", set()), ("Busan", {"korea"}), ("Busna", set())]
)
def test_other_boards_are_not_parsed(monkeypatch, city, parsed):
    seen, read = set(), board.read_table
    monkeypatch.setattr(board, "read_table", lambda f, table: seen.add(table) or read(f, table))
    board.board_table.cache_clear()
    vocabulary.city_lexicon.cache_clear()
    board_of([city])
    assert seen == {"germany", *parsed}


def names_on(id_):
    return set(vocabulary.city_lexicon(id_).meanings)


@pytest.mark.parametrize("id_", shipped("boards"))
def test_the_text_search_finds_what_parsing_finds(id_):
    forms = (form for name in gazetteer.names_in(id_) for form in vocabulary.typed_forms(name))
    assert set(map(key_of, forms)) == names_on(id_)


def test_the_default_board_shares_no_name_with_those_inferred_first():
    default, *others = filter(gazetteer.is_inferred_first, shipped("boards"))
    assert len(others) == 5
    assert not names_on(default) & set().union(*map(names_on, others))


@pytest.mark.parametrize(
    ("text", "edition", "inferred", "defaults"),
    [
        ("step: 2", "classic", (), ("board", "edition")),
        ("Anna: Seoul", "classic", ("board",), ("edition",)),
        ("north: coal 3", "classic", ("board",), ("edition",)),
        ("regions: 东北, 华北, 华东", "classic", ("board",), ("edition",)),
        ("Anna: Mainz", "recharged", ("board", "edition"), ()),
        ("map: germany / Anna: Essen", "classic", (), ("edition",)),
        ("players: A, B, C / market: 3 4 5 6 7 8 9 10", "classic", (), ("board", "edition")),
        ("players: A, B, C / market: 3 4 6 7 9 11 13 16", "classic", (), ("board", "edition")),
        ("classic / players: A, B, C / market: 3 4 6 7 9 11 13 15", "classic", (), ("board",)),
    ],
)
def test_the_record_says_what_was_worked_out(text, edition, inferred, defaults):
    record = read_record(lines(text))
    found = (record.start.rules.edition, record.inferred, record.defaults)
    assert found == (edition, inferred, defaults)
