"""Every number in tables/, against the reference facts and rulings."""

import csv
import re
import tomllib
from collections import defaultdict
from functools import partial

import pytest

from pgref.engine.hooks import special_rules
from pgref.folders import data_path
from pgref.folding import fold, simplified_forms
from pgref.tables import FUELS, PLAYER_COUNTS, STEPS, Selection, load_rules, shipped
from pgref.tables.board import board_table, load_board
from pgref.tables.files import editions_of

BOARDS = ("germany", "usa", "china", "korea", "france", "italy")
MORE_BOARDS = [board for board in shipped("boards") if board not in BOARDS]
EDITIONS = ("classic", "recharged")
each_board = pytest.mark.parametrize("board", BOARDS)
each_edition = pytest.mark.parametrize("edition", EDITIONS)
each_later_printing = pytest.mark.parametrize(
    ("board", "edition"), [(b, edition) for b in MORE_BOARDS for edition in editions_of(b)]
)


@pytest.fixture(scope="module")
def facts(shared):
    def rows(name, folder="facts", **wanted):
        with (shared / folder / f"{name}.csv").open(encoding="utf-8", newline="") as file:
            found = [row for row in csv.DictReader(file) if wanted.items() <= row.items()]
        assert found
        return found

    return rows


@pytest.fixture(scope="module")
def more_facts(facts):
    return partial(facts, folder="expansions/facts")


def rules(board="germany", edition="classic", deck="base", variant=None):
    return load_rules(Selection(board, edition, deck, (variant,) if variant else ()))


def by_count(limit):
    return [limit[players] for players in PLAYER_COUNTS]


def numbers(text):
    return tuple(map(int, text.split()))


def ids(cards, prefix=""):
    return tuple(f"{prefix}{number}" for number in sorted(cards))


def card_id(row):
    is_new = row["deck"] == "new" and not row["number"].endswith("+")
    return "n" * is_new + row["number"]


def test_the_facts_cover_every_shipped_board_and_edition(facts, more_facts):
    assert {row["map"] for row in facts("cities")} == set(BOARDS)
    assert {row["map"] for row in more_facts("cities")} == set(MORE_BOARDS)
    assert shipped("editions") == EDITIONS


@each_board
@each_edition
def test_income(facts, board, edition):
    expected = {int(row["cities"]): int(row["income"]) for row in facts("income")}
    assert dict(enumerate(rules(board, edition).income)) == expected


@each_board
@each_edition
def test_refill(facts, board, edition):
    rows = facts("refill", table=board if board in ("china", "korea") else "standard")
    expected = {
        (row["market"], int(row["players"]), int(row["step"])): tuple(int(row[f]) for f in FUELS)
        for row in rows
    }
    table = rules(board, edition)
    assert expected == {
        (market, players, step): table.refill[market][players][step - 1]
        for market in table.markets
        for players in PLAYER_COUNTS
        for step in STEPS
    }


@each_board
@each_edition
def test_fuel_markets(facts, board, edition):
    expected = {
        (row["market"], row["fuel"]): (int(row[f"start_{edition}"]), row["slot_prices"])
        for row in facts("fuel-markets", map=board)
    }
    table = rules(board, edition)
    assert expected == {
        (market, fuel): (track.start, " ".join(map(str, track.prices)))
        for market in table.markets
        for fuel, track in table.tracks(market).items()
    }


def test_plants(facts):
    assert {
        card_id(row): (
            row["fuel"],
            int(row["amount"]),
            int(row["cities"]),
            row["recharged_back"],
            bool(row["disputed"]),
        )
        for row in facts("plants")
    } == {
        card.id: (card.fuel, card.amount, card.cities, card.back, card.disputed)
        for card in rules().all_cards.values()
    }


def test_the_cards_of_each_deck(facts):
    old = {card_id(row) for row in facts("plants", deck="base")}
    expansion = {card_id(row) for row in facts("plants", deck="new")}
    new = expansion - {"52+", "54+", "57+", "60+"}
    assert {deck: set(rules(deck=deck).cards) for deck in shipped("decks") if deck != "set2"} == {
        "base": old,
        "new": new,
        "mixed": (old | new) - {"17", "18"},
        "big": old | {card for card in expansion if card.endswith("+")},
    }


@each_board
@each_edition
def test_cities_and_regions(facts, board, edition):
    rows = [row for row in facts("cities", map=board) if row["only_in"] in ("", edition)]
    cities = load_board(board, edition).cities
    assert {name: city.region for name, city in cities.items()} == {
        row["city"]: row["region"] for row in rows
    }
    assert set(board_table(board).regions) == {row["region"] for row in rows}


@each_board
def test_spellings(facts, board):
    for row in facts("cities", map=board):
        city = board_table(board).cities[row["city"]]
        assert set(filter(None, row["also_spelled"].split("|"))) <= set(city.also)
        assert (city.online or "") == row["online_spelling"]


@each_board
@each_edition
def test_links(facts, board, edition):
    rows = facts("links", map=board)
    printing = load_board(board, edition)
    assert {(a, b): cost for a, ends in printing.links.items() for b, cost in ends.items()} == {
        pair: int(row[edition])
        for row in rows
        if row[edition]
        for pair in ((row["a"], row["b"]), (row["b"], row["a"]))
    }
    assert printing.disputed == {
        frozenset((row["a"], row["b"]))
        for row in rows
        if row["disputed"].lower().startswith(edition)
    }


@each_board
@each_edition
def test_money_houses_storage_and_tokens(board, edition):
    table = rules(board, edition)
    assert (table.start_money, table.house_prices, table.storage_firings) == (50, (10, 15, 20), 2)
    assert table.tokens == {"coal": 24, "oil": 24, "garbage": 24, "uranium": 12}


@each_board
@pytest.mark.parametrize(
    ("edition", "variant", "two_players"),
    [
        ("classic", None, (4, 10, 21)),
        ("recharged", None, (3, 7, 18)),
        ("recharged", "no-trust", (4, 10, 21)),
    ],
)
def test_limits_by_player_count(board, edition, variant, two_players):
    max_plants, step2, end = two_players
    limits = rules(board, edition, variant=variant).limits
    assert by_count(limits.regions) == [3, 3, 4, 5, 5]
    assert by_count(limits.max_plants) == [max_plants, 3, 3, 3, 3]
    assert by_count(limits.step2) == [step2, 7, 7, 7, 6]
    assert by_count(limits.end) == [end, 17, 17, 15, 14]


@each_edition
@pytest.mark.parametrize("deck", ["new", "mixed"])
def test_the_new_cards_keep_the_editions_limits(edition, deck):
    assert rules(edition=edition, deck=deck).limits == rules(edition=edition).limits


@each_edition
@pytest.mark.parametrize("variant", [None, "no-trust"])
def test_limits_with_the_big_plants(edition, variant):
    table = rules(edition=edition, deck="big", variant=variant)
    assert by_count(table.limits.zone_cities) == [24, 24, 32, 40, 42]
    assert by_count(table.limits.step2) == [12, 8, 8, 8, 7]
    assert by_count(table.limits.end) == [24, 20, 20, 18, 15]
    assert by_count(table.limits.boxed) == [10, 10, 5, 0, 0]
    assert (table.deck.market, table.deck.top) == (ids(range(3, 11)), ("13",))


@each_edition
def test_limits_of_the_first_game(edition):
    table = rules(edition=edition, variant="first-game")
    assert (
        table.last_step,
        table.special["first-game"]["max_cities"],
        by_count(table.limits.end),
    ) == (1, 7, [7] * 5)


@pytest.mark.parametrize(
    ("board", "deck", "market", "top", "without"),
    [
        ("germany", "base", ids(range(3, 11)), ("13",), ()),
        ("france", "base", ids(range(3, 11)), ("11",), ("13",)),
        ("germany", "new", ids(range(1, 9), "n"), ("n11",), ()),
        ("france", "new", ids(range(1, 9), "n"), (), ("n11",)),
    ],
)
def test_classic_decks(board, deck, market, top, without):
    table = rules(board, deck=deck)
    assert (table.deck.market, table.deck.top, table.deck.without) == (market, top, without)
    assert by_count(table.limits.boxed) == [8, 8, 4, 0, 0]


@pytest.mark.parametrize(
    ("board", "market", "plug", "socket"),
    [
        ("germany", (), [1, 2, 1, 0, 0], [5, 6, 3, 0, 0]),
        ("france", ("11",), [0, 1, 0, 0, 0], [6, 6, 3, 0, 0]),
    ],
)
def test_recharged_decks(board, market, plug, socket):
    table = rules(board, "recharged")
    assert table.deck.market == market
    assert (by_count(table.limits.boxed_plug), by_count(table.limits.boxed_socket)) == (
        plug,
        socket,
    )


@each_edition
@pytest.mark.parametrize(
    ("deck", "prefix", "always", "up_to_four", "up_to_three"),
    [
        ("base", "", {3, 4, 33}, {11, 18, 24, 46}, {9, 16, 20, 30}),
        ("new", "n", {1, 2, 32}, {8, 15, 27, 36}, {12, 22, 28, 42}),
    ],
)
def test_chinas_deck(edition, deck, prefix, always, up_to_four, up_to_three):
    table = rules("china", edition, deck)
    fewest = always | up_to_four | up_to_three
    expected = [fewest, fewest, always | up_to_four, always, always]
    assert by_count(table.limits.boxed_plants) == [ids(cards, prefix) for cards in expected]
    assert table.special["ordered-deck"] == {"bands": [30, 35]}


@each_edition
def test_plant_markets(edition):
    usual, china = rules(edition=edition).plant_market, rules("china", edition)
    assert (usual.size, usual.on_sale, usual.step3_size) == (8, 4, 6)
    assert rules(edition=edition).special.get("discount-token") == (
        {"bid": 1} if edition == "recharged" else None
    )
    assert (china.plant_market.step3_size, "discount-token" in china.special) == (4, False)
    assert [*china.special["planned-market"]["size"].values()] == [2, 2, 3, 4, 5]
    assert [*china.special["planned-market"]["adds"].values()] == [1, 1, 2, 2, 3]


def test_the_trust():
    trust = next(rule for rule in special_rules(rules(edition="recharged")) if rule.name == "trust")
    assert (trust.players, trust.placing, trust.houses) == ((2,), (1, 2, 2, 1), 16)
    assert (trust.max_plants, trust.place) == (3, 2)
    assert "trust" not in rules().special


@each_board
@each_edition
def test_the_boards_own_fuel_rules(board, edition):
    table = rules(board, edition)
    stops = edition == "recharged" and board in ("germany", "italy")
    assert table.special.get("uranium-stop") == ({"plants": [39, "n38", "s37"]} if stops else None)
    stores = (board, edition) == ("usa", "recharged")
    assert table.special.get("coal-storage") == ({"price": {"coal": 8}} if stores else None)


@each_later_printing
def test_later_fuel_markets(more_facts, board, edition):
    table, rows = rules(board, edition), more_facts("fuel-markets", map=board)
    assert editions_of(board) == tuple(e for e in EDITIONS if rows[0][f"start_{e}"])
    assert table.tokens == {row["fuel"]: int(row["tokens"]) for row in rows}
    assert {fuel: (t.start, t.prices) for fuel, t in table.tracks("main").items()} == {
        row["fuel"]: (int(row[f"start_{edition}"]), numbers(row["slot_prices"])) for row in rows
    }


@each_later_printing
def test_later_refills(more_facts, board, edition):
    table = rules(board, edition)
    rows = more_facts("refill", map=board)
    assert len(rows) >= len(PLAYER_COUNTS) * table.last_step
    for row in rows:
        column = table.refill["main"][int(row["players"])][int(row["step"]) - 1]
        assert column == tuple(int(row[fuel]) for fuel in FUELS), row


@each_later_printing
def test_later_cities(more_facts, board, edition):
    table, rows = rules(board, edition), more_facts("cities", map=board)
    assert table.board.whole == {row["city"] for row in rows}
    for row in rows:
        city = table.board.cities[row["city"]]
        assert (city.region, city.online or "") == (row["region"], row["online_spelling"])
        assert set(city.tags) == set(row["tags"].split()), row
        assert city.toll == (5 if board == "manhattan" else int(row["entry_cost"] or 0))
        houses = numbers(row["houses"]) or (10, 15, 20)
        spaces = list(zip(houses, numbers(row["opens_in_step"]) or STEPS, strict=False))
        for step in STEPS[: table.last_step]:
            assert table.spaces[step][row["city"]] == tuple(p for p, at in spaces if at <= step)


@each_later_printing
def test_later_links(more_facts, board, edition):
    rows, printing = more_facts("links", map=board), load_board(board, edition)
    assert {(a, b): cost for a, ends in printing.links.items() for b, cost in ends.items()} == {
        pair: int(row["cost"] or 0)
        for row in rows
        if row["cost"] != "none"
        for pair in ((row["a"], row["b"]), (row["b"], row["a"]))
    }
    second_source = board in ("benelux", "central-europe", "europe")
    assert rules(board, edition).links_from_one_source != second_source
    others = {
        frozenset((a, b)): link.other
        for a, ends in printing.table.links.items()
        for b, link in ends.items()
        if frozenset((a, b)) in printing.disputed
    }
    assert others == {
        frozenset((row["a"], row["b"])): int(row["other_source"])
        for row in rows
        if row["other_source"]
    }


def test_northern_europes_plants(more_facts):
    assert {
        (region, id_): (card.fuel, card.amount, card.cities)
        for region, cards in rules("northern-europe").regional_plants.items()
        for id_, card in cards.items()
    } == {
        (row["region"], row["number"]): (row["fuel"], int(row["amount"]), int(row["cities"]))
        for row in more_facts("plants", deck="northern-europe")
    }


def test_the_cards_of_set_2(more_facts):
    assert {
        card.number: ("-or-".join(card.burns) or card.fuel, card.amount, card.cities)
        for card in rules(deck="set2").cards.values()
    } == {
        int(row["number"]): (row["fuel"], int(row["amount"]), int(row["cities"]))
        for row in more_facts("plants", deck="set2")
    }


@pytest.mark.parametrize("folder", ["base", "boards", "decks", "editions", "variants"])
def test_every_table_says_where_it_is_from(folder):
    paths = list((data_path("tables") / folder).glob("*.toml"))
    assert paths
    for path in paths:
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        assert table.get("source") and table.get("confirmed"), path.name


@pytest.mark.parametrize("board", shipped("boards"))
def test_cities_and_regions_are_named_in_both_scripts(board):
    table = board_table(board)
    # These are Traditional characters too, though others simplify to them.
    simplified_only = set(simplified_forms().values()) - set(
        "家昆克札托里佛咸蒙布松溪胡采台千埼秋卜梁"
    )
    # Manhattan's spaces have numbers, not names.
    cities = {} if board == "manhattan" else table.cities
    for name, named in (*cities.items(), *table.regions.items()):
        assert re.match(r"[\u4e00-\u9fff]", named.zh_hans or ""), name
        assert re.match(r"[\u4e00-\u9fff]", named.zh_hant or ""), name
        assert not simplified_only & set(named.zh_hant), name
        assert fold(named.zh_hans) == named.zh_hans, name


def test_only_short_names_are_shared_between_cities():
    owners = defaultdict(set)
    for board in BOARDS:
        for name, city in board_table(board).cities.items():
            for spelling in (name, *city.spellings()):
                owners[re.sub(r"\W", "", fold(spelling))].add(name)
    frankfurts = {"Frankfurt-M", "Frankfurt-O"}
    parises = {"Paris 1", "Paris 2", "Paris 3"}
    reggios = {"Reggio Emilia", "Reggio di Calabria"}
    assert {spelling: names for spelling, names in owners.items() if len(names) > 1} == {
        **dict.fromkeys(["frankfurt", "法兰克福"], frankfurts),
        **dict.fromkeys(["paris", "巴黎"], parises),
        **dict.fromkeys(["reggio", "雷焦", "雷久", "雷吉奥"], reggios),
    }
