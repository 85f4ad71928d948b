"""Lines as players type them in a game with turns, and what the replies leave out."""

import pytest

from pgref.answers.game import read_game
from pgref.engine import moves as m
from pgref.session.subject import Voice
from pgref.wording.findings import sentence
from pgref.wording.words import Words
from tests.support import lines

TABLE = (
    "map: germany / edition: classic / regions: Essen, Köln, Leipzig / players: Anna, Bob, Cleo / "
    "round: 2 / step: 1 / order: Cleo, Bob, Anna / market: 6 7 8 9 10 13 21 26 / fuel: coal 22, oil 18 / "
    "Anna: Essen; money 30; plants 3; no fuel / Bob: Halle; money 30; plants 4; no fuel / "
    "Cleo: Fulda; money 30; plants 5; coal 2"
)
NEW_GAME = "players: Anna, Bob, Cleo / regions: Essen, Köln, Leipzig / moves:"


@pytest.fixture
def at(sit):
    def table(phase, **keywords):
        if phase == "bidding":
            return table("auction", **keywords).accept("Cleo auction 7", "Anna pass")
        turn = "Anna" if phase in ("fuel", "build") else "Cleo"
        sitter = sit(**keywords)
        return sitter.accept(lines(f"{TABLE} / phase: {phase} / turn: {turn}"))

    return table


def table_of(text):
    return read_game(text).position


def last_move(sitter):
    return sitter.text.splitlines()[-1]


@pytest.mark.parametrize(
    ("phase", "typed", "recorded"),
    [
        ("auction", "Cleo 7", "Cleo auction 7"),
        ("fuel", "Anna 3 oil", "Anna buy 3 oil"),
        ("fuel", "anna, oil 3", "Anna buy oil 3"),
        ("build", "Anna Duisburg", "Anna build Duisburg"),
        ("build", "Anna 杜伊斯堡", "Anna 建 杜伊斯堡"),
        ("power", "Cleo all", "Cleo power 5"),
    ],
)
def test_a_name_needs_no_verb(at, phase, typed, recorded):
    assert last_move(at(phase).accept(typed)) == recorded


@pytest.mark.parametrize(("phase", "typed"), [("fuel", "Bob 3 coal"), ("build", "Bob Leipzig")])
def test_a_name_with_no_verb_is_refused_out_of_turn(at, phase, typed):
    assert at(phase).said(typed).startswith("✗ It is Anna's turn")


@pytest.mark.parametrize(
    "typed", ["Anna buy 3 oil?", "can Anna buy 3 oil", "Anna 3 oil?", "Anna Köln"]
)
def test_an_answer_that_played_nothing_says_so(at, typed):
    table = at("fuel")
    assert "Nothing was played" in table.said(typed)
    assert table.position.turn == "Anna"
    assert "Nothing was played" not in table.said("Anna buy 3 oil")


@pytest.mark.parametrize("phase", ["auction", "fuel", "build", "power"])
@pytest.mark.parametrize("typed", ["none", "done", "nothing", "0", "{} done", "{} out"])
def test_ways_to_pass(at, phase, typed):
    table = at(phase)
    name = table.position.turn
    assert last_move(table.accept(typed.format(name))) == f"{name} pass"


@pytest.mark.parametrize("typed", ["Anna out", "Anna passes on 7"])
def test_ways_to_leave_the_bidding(at, typed):
    assert at("auction").accept("7", typed).position.auction.out == ("Anna",)


@pytest.mark.parametrize(
    "bid",
    ["bids 9 on 7", "bids 9 for plant 7", "bid on 7 for 9", "bids for the 7 at $9", "bid 9 on #7",
     "对7号电厂出价9元", "出价9拍7号", "出9元买7号电厂"],
)  # fmt: skip
def test_a_bid_that_names_its_plant_opens_or_raises(at, bid):
    opened = at("auction").accept(f"Cleo {bid}")
    raised = at("auction").accept("Cleo auction 7", f"Anna {bid}")
    for table, name in ((opened, "Cleo"), (raised, "Anna")):
        auction = table_of(table.text).auction
        assert (auction.plant.number, auction.bid, auction.bidder) == (7, 9, name)
    refusal = at("auction").accept("Cleo auction 6").outcome(f"Anna {bid}")
    assert refusal.body.fault.kind == "auction-running"


@pytest.mark.parametrize("bid", ["bids for 9", "raises to 9", "bid $9"])
def test_a_bid_alone_names_no_plant(at, bid):
    assert at("auction").accept("Cleo auction 7", f"Anna {bid}").position.auction.bid == 9


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
@pytest.mark.parametrize(
    ("phase", "moves"),
    [
        ("auction", ["Cleo auction 7 for 8"]),
        ("auction", ["Cleo pass"]),
        ("auction", ["Cleo wins 7 for 9"]),
        ("auction", ["Cleo auction 7", "Anna bid 9"]),
        ("auction", ["Cleo auction 7", "Anna pass"]),
        ("fuel", ["Anna buy 3 oil"]),
        ("fuel", ["Anna pass"]),
        ("build", ["Anna build Duisburg, Münster"]),
        ("power", ["Cleo power 5"]),
    ],
)
def test_a_move_as_it_is_told_reads_back(at, language, phase, moves):
    table, again = (at(phase).accept(*moves[:-1]) for _ in range(2))
    told = table.outcome(moves[-1]).body.headline
    again.session.enter(sentence(told, Words(language, table.position.rules)))
    assert again.position == table.position


@pytest.mark.parametrize(
    "typed",
    ["Sapporo with a jump", "Sapporo by jumping", "Sapporo (jump)", "with a jump to Sapporo",
     "Sapporo, with a jump to Sapporo", "札幌 用跳建", "札幌（跳建）", "通过跳建到札幌"],
)  # fmt: skip
def test_a_jump_is_named_before_or_after_its_city(sit, typed):
    reader = sit().accept("map: japan", "Anna: Tokyo").session.game.reader()
    assert reader.read(f"Anna build {typed}") == m.Build("Anna", ("Sapporo",), None, ("Sapporo",))


def test_a_late_correction_is_pointed_to_undo(at):
    assert "“undo”" in at("fuel").said("actually Cleo paid 7 for the plant")


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("coal: 6", 6),
        ("煤：6", 6),
        ("coal: 2 left at 3", 17),
        ("coal: 6 left", 6),
        ("fuel: coal 2 left at 3", 17),
        ("fuel: 2 coal left on 3", 17),
        ("fuel: coal from 3", 18),
        ("煤：还剩2个在3元", 17),
    ],
)
def test_ways_to_state_the_fuel_market(at, sit, typed, count):
    for table in (at("fuel"), sit().accept("Anna: Essen")):
        assert table_of(table.accept(typed).text).stock["main"]["coal"] == count


def test_a_bare_count_under_a_players_line_is_not_taken_for_the_market(sit):
    assert "“fuel: coal 2” for the market" in sit().said("Anna: Essen\ncoal: 2")


def test_undo_names_the_move_and_who_acts_and_no_bookkeeping(sit):
    table = sit().accept(lines(NEW_GAME), "3", "pass", "pass")
    said = table.said("undo").splitlines()
    assert said[:2] == ["✓ Taken back: Cleo pass", "  Next: Cleo is next in the bidding."]
    assert {line.split(":")[0].strip() for line in said[2:]} == {"Anna", "auction", "market"}
    assert "next-turn" not in table.said("redo")


def test_changes_have_chinese_punctuation(at):
    table = at("fuel", voice=Voice(("zh-Hans",), chosen=True)).accept("3 oil")
    assert "Anna：钱21；燃料3石油 → 钱30；无燃料" in table.said("undo")


def test_an_impossible_position_is_told_once_with_its_remedy(at):
    table = at("fuel")
    said = table.said("Anna +Duisburg")
    assert said.startswith("✓")
    assert "impossible" in said
    assert "“order: Anna, Cleo, Bob”" in said
    for line in ("Anna: money 40", "path Essen Köln", "builds Anna", "Bob buy 1 coal?"):
        assert "impossible" not in table.said(line)
    assert table.kind("check") == "refused"
    assert table.accept("order: Anna, Cleo, Bob").said("check").startswith("✓")


def test_an_impossible_supposition_is_told_each_time(at):
    table = at("fuel")
    for _ in range(2):
        assert "impossible" in table.said('builds Anna --with "Anna: Essen, Köln, Aachen"')


def test_a_look_up_may_name_another_board_and_count(at):
    context = at("fuel").outcome("setup japan 4").context
    assert (context.map, context.players) == ("japan", 4)


def test_the_board_is_named_once(sit):
    table = sit().accept("step: 1", "Anna +Essen")
    assert ["Board:" in table.said("path Essen Köln") for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    "title", ["Friday night, round 3", "周五晚上，第3回合", "Epic club game, round 3"]
)
def test_a_title_alone_gives_its_data(sit, title):
    assert sit().accept(title).position.round == 3


def test_a_question_is_no_title(sit):
    assert sit().kind("what happens tonight, step 3") == "ask"


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
def test_counted_and_named_cities_read_back(sit, language):
    table = sit(voice=Voice((language,), chosen=True)).accept("Anna: 8 cities", "Anna +Boston")
    anna = table_of(table.session.kept.written(language)).player("Anna")
    assert (anna.cities, anna.city_count) == (("Boston",), 9)


def test_of_two_cities_with_one_name_the_one_in_the_zone_is_meant(at, sit):
    assert at("build").accept("Anna: money 50", "Frankfurt").position.owners("Frankfurt-M") == [
        "Anna"
    ]
    listed = sit().accept("regions: Essen, Berlin, Leipzig", "Anna: Frankfurt")
    assert listed.position.player("Anna").cities == ("Frankfurt-O",)
    assert listed.kind("regions: Essen, Frankfurt") == "ambiguous-city"
    both = sit().accept("regions: Köln, Berlin, Leipzig")
    assert both.kind("Anna: Frankfurt") == "ambiguous-city"
