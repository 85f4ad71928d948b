"""Text that could be misread in silence gets the right reading, or a message naming the cause."""

import pytest

import pgref
from pgref.notation.numbers import read_seating
from pgref.notation.options import Options
from pgref.notation.reading import read_record
from pgref.tables import UserTable
from tests.support import lines


def start(text, **options):
    return read_record(lines(text), Options(**options)).start


def cause(read, *arguments, **options):
    with pytest.raises(pgref.InputError) as error:
        read(*arguments, **options)
    return error.value.finding.kind


@pytest.mark.parametrize(
    "line",
    [
        "plant 20 3 coal, plant 36 3 coal",
        "plant 20 coal 2; plant 36 coal 4",
        "plant 20 with 3 coal and plant 36 with 3 coal",
        "plants 20 (3 coal) 36 (3 coal)",
        "plants 20 (3 coal), 36 (3 coal)",
        "plants 20: 3 coal, 36: 3 coal",
        "plants 20, 36; 3 coal on 20, 3 coal on 36",
        "plant no 20 6 coal, plant No. 36 no coal",
        "20号电厂3煤，36号电厂3煤",
        "20号3煤36号3煤",
        "電廠20有三個煤、電廠36有三個煤",
        "plants 20, 36; coal 6; no oil or garbage; uranium none",
    ],
)
def test_fuel_is_added_up_over_plants(line):
    assert start(f"Anna: {line}") == start("Anna: plants 20, 36; coal 6")


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (kind, text)
        for kind, texts in {
            "fuel-twice": [
                "Anna: plants 20, 36; 3 coal, 3 coal",
                "Anna: coal 6; plant 20 3 coal, plant 36 3 coal",
                "Anna: plant 20 3 coal, plant 18; coal 3",
                "安娜：煤2，煤2",
            ],
            "label-or-player": [
                "Bob: Trier / Anna's cities: Essen",
                "Bob: Trier / In play: Köln, Essen",
                "Bob: Trier / Empty cities: Köln",
                "Bob: Trier / Occupied: Köln",
                "Bob: Trier / Notes:",
                "Bob: Trier / Starting regions: Köln",
                "小波：科隆 / 可用的城市：埃森",
                "小波：科隆 / 本局区域：埃森、柏林",
                "小波：科隆 / 備註：埃森",
            ],
            "name-or-slip": ["Anna: Essen / Ana: money 50", "安娜：埃森 / 安那：钱50"],
            "negation": [
                "Anna: Essen, no Köln",
                "Anna: Essen (not Köln)",
                "Anna: Essen without Köln",
                "Anna: Essen, -Köln",
                "Anna: Essen, Köln no",
                "Anna: plants 5 no Köln",
                "Anna: plants 5, no 13",
                "Anna: Essen; no plant 5",
                "安娜：埃森，没有科隆",
                "安娜：埃森，不在科隆",
                "market: 3 4 no 5",
                "regions: west, not east",
                "Anna: Essen / moves: / Anna build no Köln",
                "安娜：埃森 / 行动： / 安娜没建科隆",
            ],
            "given-twice": ["Anna: no house Köln", "Anna: no fuel, coal 2"],
            "negative": [
                "Anna: coal -1",
                "Anna: plants 4; -1 coal",
                "Anna: money -$5",
                "Anna: $-5",
                "Anna: -3 cities",
                "安娜：煤－1",
                "安娜：钱负五",
                "fuel: coal -1",
                "step: -1",
                "players: -3",
                "Anna: Essen / moves: / Anna buy -1 coal",
                "Anna: Essen / moves: / Anna bid -5",
            ],
        }.items()
        for text in texts
    ],
)
def test_the_cause_is_named(kind, text):
    assert cause(start, text) == kind


def test_a_minus_is_no_bullet():
    assert (
        cause(pgref.read("Anna: plants 4")._game.reader().purchase, "Anna", "-1 coal") == "negative"
    )


@pytest.mark.parametrize(
    ("loose", "clean"),
    [
        ("Regions in play: Köln, Essen, Berlin", "regions: Köln, Essen, Berlin"),
        ("Anna's money: 50 / Anna: Essen", "Anna: Essen; money 50"),
        ("安娜：埃森 / 安娜的电厂：5、13", "安娜: Essen; plants 5, 13"),
        ("Anna: Essen - 2 coal", "Anna: Essen; coal 2"),
        ("公开牌堆：3", "open pile: 3"),
        ("step: II", "step: 2"),
    ],
)
def test_labels_that_can_be_read(loose, clean):
    assert start(loose) == start(clean)


@pytest.mark.parametrize(
    "name", ["老钱", "阿城", "玩家1", "玩家A", "Player B", "Jean-Luc", "The Doctor"]
)
def test_a_name_is_no_label(name):
    assert start(f"{name}: Essen / Bob: Trier").players[0].name == name


def test_any_name_can_be_declared():
    assert start("Game Night: Essen / players: Game Night, Bob").players[0].cities == ("Essen",)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("安娜", "安那"),
        ("安娜", "娜安"),
        ("小明", "小名"),
        ("小紅", "小宏"),
        ("王建国", "王建果"),
        ("王小明", "小明"),
        ("Alexander", "Alex"),
        ("Anna", "Anan"),
    ],
)
def test_a_slip_seats_nobody(name, typed):
    with pytest.raises(pgref.InputError) as error:
        start(f"players: 4 / {name}: Essen / moves: / {typed} build Köln")
    assert error.value.finding.facts["near"] == name


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("小明", "小红"),
        ("老王", "老李"),
        ("王哥", "李哥"),
        ("张三", "张四"),
        ("Player 1", "Player 2"),
    ],
)
def test_a_different_name_takes_a_free_seat(name, other):
    record = read_record(lines(f"players: 4 / {name}: Essen / moves: / {other} build Köln"))
    assert record.entries[0].move.player == other


@pytest.mark.parametrize("text", ["Tim: Essen / Tom: Köln", "order: Tim, Tom"])
def test_like_names_side_by_side_are_two_players(text):
    assert [player.name for player in start(text).players] == ["Tim", "Tom"]


@pytest.mark.parametrize(
    ("text", "seating"),
    [
        *(
            (text, 4)
            for text in (
                "four players", "Four", "4-player game", "4 of us", "4p", "4 people", "我们四个",
                "四个人", "4人局", "四人游戏", "共四位玩家",
            )
        ),
        *(
            (text, "Anna/Bob")
            for text in (
                "Anna + Bob", "Anna&Bob", "Anna vs Bob", "Anna -> Bob", "Anna - Bob", "Anna和Bob",
                "Anna AND Bob.", "Anna, Bob (2 players)", "two players: Anna Bob",
            )
        ),
        ("安娜、小波、小明和小红", "安娜/小波/小明/小红"),
        ("安娜 小波跟小明", "安娜/小波/小明"),
        ("2 + Trust", 2),
        ("安娜與小波", "安娜/小波"),
        ("三毛，王和平，小和", "三毛/王和平/小和"),
        ("2人：安娜、王和平", "安娜/王和平"),
        ("Mary Ann, Bob, and Cleo", "Mary Ann/Bob/Cleo"),
        ("Player 1, Player 2", "Player 1/Player 2"),
    ],
)  # fmt: skip
def test_seating(text, seating):
    found = read_seating(text)
    assert ("/".join(found.get("names", ())) or found["count"]) == seating


@pytest.mark.parametrize(
    "text",
    [
        "3 or 4", "3-4", "Anna, Bob and 2 others", "Anna, Bob, etc", "Anna Bob and Cleo",
        "安娜、小波等4人", "红、绿和蓝", "3: Anna, Bob", "Player 1 Player 2", "many players",
    ],
)  # fmt: skip
def test_unclear_seating(text):
    assert cause(read_seating, text) in ("players-expected", "seating-unclear")


def test_a_doubled_numeral_is_a_nickname():
    assert list(read_seating("七七, 小明, 九九")["names"]) == ["七七", "小明", "九九"]


@pytest.mark.parametrize(
    ("title", "data"),
    [
        ("Step II", "step: 2"),
        ("Round 3:", "round: 3"),
        ("Recharged:", "edition: recharged"),
        ("Second step, four players", "step: 2 / players: 4"),
        ("Friday night, round 3", "round: 3"),
        ("Game 2 - Recharged", "edition: recharged"),
        ("德国地图第二局", "map: germany"),
        ("週五晚上 第三回合", "round: 3"),
        ("[20:31] 小王：第二时期", "step: 2"),
        ("[02/01/2027, 20:31:05] Cleo: Anna: Essen", "Anna: Essen"),
        ("02/01/2027, 20:31 - Anna: Essen", "Anna: Essen"),
        ("[20:31] step: 2", "step: 2"),
        *(
            (title, "")
            for title in (
                "[20:31] 小王：", "小王 2027/1/2 20:31", "Friday night:", "Epic showdown:",
                "周五的局：", "Game night at Joe's, 2 January 2027", "1月2日桌游聚会",
                "Clash of the titans", "Game #4", "Board game night",
            )
        ),
    ],
)  # fmt: skip
def test_a_title_keeps_its_data(title, data):
    assert start(f"{title} / Bob: Trier") == start(f"{data} / Bob: Trier")


@pytest.mark.parametrize(
    "line",
    [
        "First game", "Anna Essn", "Anna Essn Kölm", "Anna is in Seoul", "Anna 50", "Anna's turn",
        "Anna Essn tonight", "Setp two", "nearly Step 2", "Rechargd game", "安娜埃僧", "今天安娜钱50",
    ],
)  # fmt: skip
def test_a_first_line_that_might_be_data_is_not_dropped(line):
    assert cause(start, f"{line} / Bob: Trier") == "title-or-data"


def test_moves_copied_from_a_chat():
    chat = "[20:31] Bob: Anna build Köln / [20:32] Bob: pass / [20:33] Anna: draw 13"
    pasted, clean = (
        [entry.move for entry in read_record(lines(f"Anna: / Bob: / moves: / {moves}")).entries]
        for moves in (chat, "Anna build Köln / Bob pass / draw 13")
    )
    assert pasted == clean


FILE = "map: germany / players: 4 / step: 1 / fuel: coal 9, oil 5 / Anna: Essen; money 5; coal 2"


@pytest.mark.parametrize(
    ("added", "old", "new"),
    [
        ("step: 2", "step: 1", "step: 2"),
        ("第二阶段", "step: 1", "step: 2"),
        ("players: 3", "players: 4", "players: 3"),
        ("fuel: coal 3", "coal 9", "coal 3"),
        ("Anna: money 40", "money 5", "money 40"),
        ("Anna: Köln", "Essen", "Köln"),
        ("Anna: 7 cities", "Essen", "7 cities"),
        ("Anna: no fuel", "coal 2", "no fuel"),
    ],
)
def test_an_added_line_overrides_what_it_gives(added, old, new):
    assert start(FILE, lines=(added,)) == start(FILE.replace(old, new))


@pytest.mark.parametrize("text", ["map: usa / step: 1", '{"map": "usa", "step": 1}'])
def test_an_added_line_overrides_the_board(text):
    assert start(text, lines=("map: china",)).rules.board.id == "china"


def test_an_added_line_overrides_the_count_in_json_and_both_rows_of_the_market():
    assert start('{"player_count": 4}', lines=("players: 3",)).player_count == 3
    market = "market: 4 5 6 7 8 9 10 13"
    assert start("market: 3 4 5 6 / future: 7 8 9 10", lines=(market,)) == start(market)


def test_in_a_format_1_link_omitted_fuel_is_none():
    assert start("Anna: plants 5", format1=True) == start("Anna: plants 5; no fuel; no cities")


def test_added_lines_may_not_contradict_each_other_or_misspell_a_name():
    assert cause(start, FILE, lines=("step: 2", "step: 3")) == "given-twice"
    assert cause(start, FILE, lines=("Ana: Köln",)) == "name-or-slip"


@pytest.mark.parametrize(
    ("key", "option", "table"),
    [
        ("rules", "house_rules", "start_money = 60"),
        ("map", "board", 'base = "usa"'),
        ("deck", "deck", 'base = "new"'),
    ],
)
def test_no_other_file_stands_in_for_a_groups_own(key, option, table):
    club, other = UserTable("club", table), UserTable("other", table)
    assert getattr(start(f"{key}: club", **{option: club}).rules.selection, option) == club
    assert cause(start, f"{key}: club", **{option: other}) == "other-own-table"
    assert cause(start, f'{{"{key}": "club"}}', **{option: other}) == "other-own-table"


def test_a_position_may_name_a_clubs_board():
    club = UserTable("club", 'base = "usa"')
    assert start("map: club", own_boards=(club,)).rules.selection.board == club
