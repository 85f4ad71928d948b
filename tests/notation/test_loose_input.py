"""Input as people type it gives the clean form's answer, or a message that names the cause."""

import chardet
import pytest

import pgref
from pgref.notation.scanner import Lexicon, Scanner
from pgref.terminal.files import ENCODINGS, encoding_of
from tests.support import cli, lines, table

CLEAN = (
    "map: germany / step: 2 / players: 4 / fuel: coal 17, oil 12 / "
    "Anna: Essen, Münster; money 50; plants 5, 13; coal 2, oil 1 / Bob: Düsseldorf, Köln"
)
ANNA = "Anna: Essen, Münster; money 50; plants 5, 13; coal 2, oil 1"


def same(text, clean=CLEAN):
    assert table(text).position == table(clean).position


@pytest.mark.parametrize(
    "line",
    [
        "Anna: ESSEN, munster; MONEY 50; Plants 05, 13; COAL 2, OIL 1",
        "Anna: Essen Muenster money 50 plants 5 13 coal 2 oil 1",
        "Anna: Essen Münster $50 plants 5 13 2 coal 1 oil",
        "Anna: plants 13, 5, 2 coal, 1 oil, 50 Elektro, Essen and Münster",
        "Anna: cities: Essen, Münster; cash: 50; plants: #5, #13; fuel: coal x2, oil ×1",
        "Anna: Essen, Münster; plants 5, 13 $50; 2x coal, oil 1.  # her second city",
        "Anna：埃森、明斯特；钱50；电厂5、13；煤2，油1",
        "Anna：埃森明斯特５０元电厂５、１３煤２石油１",
        "Anna：埃森 明斯特；五十塊；電廠五號、十三號；兩個煤、一桶石油。",
        "Anna：2座城市：埃森、明斯特；5号电厂，13号电厂；钱五十；2煤1油",
        "- **Anna**: “Essen”, Mu\u0308nster;\u00a0money\u200b 50; plants 5, 13; coal 2, oil 1",
        "Anna: Essen, Münster / anna: money 50; plants 5, 13; coal 2, oil 1",
        "Anna: Essen, Münster - money 50 - plants 5, 13 - coal 2, oil 1",
        "1. " + ANNA,
    ],
)
def test_a_players_line(line):
    same(CLEAN.replace(ANNA, line))


@pytest.mark.parametrize(
    ("clean", "loose"),
    [
        ("step: 2", "第二时期"),
        ("step: 2", "階段：二"),
        ("step: 2", "Step 2"),
        ("step: 2", "二期"),
        ("step: 2", "时期：第二时期"),
        ("step: 2", "step: 2 / STEP : 2"),
        ("step: 2 / players: 4", "第二阶段，四人"),
        ("players: 4", "人數：四人"),
        ("players: 4", "4 players"),
        ("map: germany", "地圖：德國"),
        ("map: germany", "Friday night, table 3"),
        ("map: germany", "Power Grid: Friday 19:30"),
        ("map: germany", "Power Grid - Germany"),
        ("map: germany", "周五的局"),
        ("map: germany", "Nice game!"),
        ("fuel: coal 17, oil 12", "fuel: coal 2@3, oil @5"),
        ("fuel: coal 17, oil 12", "燃料：煤17，油5元"),
        ("fuel: coal 17, oil 12", "fuel: 17 coal / resources: 12 oil"),
        ("Düsseldorf, Köln", "Duesseldorf Cologne"),
        ("Düsseldorf, Köln", "杜塞道夫、科隆"),
        ("Düsseldorf, Köln", "dusseldorf - koeln"),
    ],
)
def test_other_lines(clean, loose):
    same(CLEAN.replace(clean, loose))


def test_a_paste_from_a_chat():
    bullets = "".join(f"• {line}\r\n\r\n" for line in lines(CLEAN).split("\n"))
    same(f"\ufeff```text\r\nOur game\r\n{bullets}```\r\n")


@pytest.mark.parametrize(
    ("loose", "clean"),
    [
        ("St Louis New York new orleans", "St. Louis, New York, New Orleans"),
        ("休士頓堪萨斯城", "Houston, Kansas City"),
        ("xian urumqi", "Xi'an, Ürümqi"),
        ("Xi’an", "Xi'an"),
        ("城津元山三陟", "Seongjin, Wonsan, Samcheok"),
        ("Paris1 巴黎二 saint etienne", "Paris 1, Paris 2, Saint-Étienne"),
        ("Frankfurt (Oder) Frankfurt am Main", "Frankfurt-O, Frankfurt-M"),
    ],
)
def test_city_names(loose, clean):
    assert table(f"Anna: {loose}").position.players[0].cities == tuple(clean.split(", "))


def test_the_board_and_edition_follow_from_the_cities():
    context = [table(f"Anna: {city}").check().data["context"] for city in ("Mainz", "Seoul")]
    assert [(c["map"], c["edition"]) for c in context] == [
        ("germany", "recharged"),
        ("korea", "classic"),
    ]


@pytest.mark.parametrize(
    ("loose", "clean"),
    [
        ("安娜 建 科隆", "安娜 build Köln"),
        ("安娜建科隆、亚琛花38元", "安娜 build Köln, Aachen for 38"),
        ("安娜在科隆蓋房", "安娜 build Köln"),
        ("安娜: builds koeln for $21", "安娜 build Köln for 21"),
        ("安娜 買 煤2 油1", "安娜 buy 2 coal, 1 oil"),
        ("安娜 竞拍 15号 出价 十六", "安娜 auction 15 for 16"),
        ("安娜以16元拍得15号电厂", "安娜 wins 15 for 16"),
        ("安娜 放弃", "安娜 pass"),
        ("安娜 放弃 5", "安娜 scrap 5"),
        ("安娜 發電 05、13 燒 1煤1油 得 33", "安娜 power 5, 13 burn 1 coal, 1 oil for 33"),
        ("翻出 第三階段卡", "draw step3"),
        ("抽 Phase 3牌", "draw step3"),
    ],
)
def test_moves(loose, clean):
    reader = table(CLEAN.replace("Anna", "安娜"))._game.reader()
    found, expected = reader.read(loose), reader.read(clean)
    assert (type(found), found) == (type(expected), expected)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("step: 1 / Anna: Essn", "Line 2: Unknown city Essn: did you mean Essen?"),
        ("Anna: Essn", "did you mean Essen?"),
        ("Anna: New Yrok", "did you mean New York?"),
        ("Anna: Frankfurt", "Frankfurt-O or Frankfurt-M"),
        ("Anna: Reggio", "Reggio di Calabria or Reggio Emilia"),
        ("Anna: Paris", "Paris 1 or Paris 2 or Paris 3"),
        ("Anna: Essen / Bob: Paris 1", "Paris 1 is on the France board"),
        ("Anna: Mainz, Wiesbaden", "Wiesbaden is only on the classic board"),
        ("step: 1 / step: 2", "Line 2: “step” is given twice"),
        ("map: usa / map: china", "given twice"),
        ("Anna: money 5 / Anna: money 6", "given twice"),
        ("Anna: Essen / stpe: 2", "did you mean step?"),
        ("Anna: Essen / regoins: Essen, Köln", "did you mean regions?"),
        ("Anna: Essen / feul: coal 3", "did you mean fuel?"),
        ("Anna: Essen / moves: / set regoins: Köln", "did you mean regions?"),
        ("Anna: Essen / money: 50", "belongs on a player's line"),
        ("Anna: Essen / see you tomorrow", "Line 2"),
        ("Anna Essen Köln / Bob: Trier", "Line 1"),
        ("Anna: Essen; money -5", "negative"),
        ("Anna: Essen; 50", "What is"),
        ("my shopping list", "Line 1"),
        ("Anna: plants 4; coal", "Say how much coal"),
        ("regions: red, blue / Anna:", "name any city"),
        ("step: 4 / Anna:", "from 1 to 3"),
        ("players: 7 / Anna:", "from 2 to 6"),
        ("players: Anna, Bob / Cleo: Essen", "no seat for Cleo"),
        ("Anna: Essen / moves: / Ana build Köln", "did you mean Anna?"),
        ("Anna: Essen / moves: / Anna biuld Köln", "did you mean build?"),
        ('{"players": [], "setp": 2}', "did you mean step?"),
        ('{"step": 1, "step": 2}', "given twice"),
        ('{"players": [', "malformed"),
        ("[" * 100_000, "nested too deeply"),
        ("# padding\n" * 110_000, "limit of 1 MB"),
        ('{"a": "' + "x" * 5_000_000 + '"}', "limit of 5 MB"),
        ("Anna: / moves: / " + "Anna pass\n" * 20_001, "limit of 20000 moves"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_not_understood_gets_a_message(text, message):
    run = cli("builds", stdin=lines(text))
    assert (run.status, run.out) == (2, "")
    assert message in " ".join(run.err.split())


@pytest.mark.parametrize(
    "name",
    ["Zoe", "Steph", "Mark", "Regina", "Nancy", "Mary Ann", "Player 1", "张三", "王建国", "<b>"],
)
def test_names_that_look_like_other_words(name):
    state = table(f"{name}: Essen")
    assert state.play(f"{name} build Köln").position.players[0][:2] == (name, ("Essen", "Köln"))


@pytest.mark.parametrize(
    "question",
    [
        "can 老王 build Köln for 16?",
        "老王想在科隆建房子",
        "老王可以蓋科隆嗎？",
        "老王建科隆要多少钱",
    ],
)
def test_a_move_put_as_a_question(question):
    assert table("老王: Essen").judge(question).data["events"][0]["price"] == 16


@pytest.mark.parametrize("move", ["now Anna +Köln", "然后Anna建科隆"])
def test_a_stray_word_does_not_make_a_new_player(move):
    with pytest.raises(pgref.InputError) as error:
        table("players: 4 / Anna: Essen").play(move)
    assert error.value.finding.facts["near"] == "Anna"


def test_control_characters_never_reach_the_terminal():
    run = cli("builds", stdin="An\x1b[31m\x07\u202ena: Essen")
    assert run.status == 0
    assert not {"\x1b", "\x07", "\u202e"} & set(run.out)


SIMPLIFIED = "地图：德国\n时期：2\n安娜：埃森、明斯特；钱50\n小波：杜塞尔多夫 科隆\n"
TRADITIONAL = "地圖：德國\n時期：2\n安娜：埃森、明斯特；錢50\n小波：杜塞道夫 科隆\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((lines(CLEAN), e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        *((SIMPLIFIED, e) for e in ("utf-8", "utf-16", "gbk")),
        *((TRADITIONAL, e) for e in ("big5", "gbk")),
        ("安娜：科隆", "gbk"),
        ("安娜：科隆", "big5"),
        ("Anna: Köln", "cp1252"),
        ("Zoë: Nîmes, Orléans", "cp1252"),
    ],
    ids=lambda value: value[:9],
)
def test_saved_files(tmp_path, text, encoding):
    (tmp_path / "saved.txt").write_bytes(data := text.encode(encoding))
    assert cli("builds", tmp_path / "saved.txt", "--json").json == pgref.read(text).builds().data
    in_full = chardet.detect(data, include_encodings=ENCODINGS, compat_names=False)
    assert encoding_of(data) == in_full["encoding"]


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
def test_a_position_round_trips_through_text(language):
    state = table(
        "map: korea / edition: recharged / deck: mixed / regions: Seoul, Busan, Naju / round: 4 / "
        "players: Anna, Bob / step: 1 / order: Bob, Anna / turn: Bob / market: n9 10 11 12 13 14 15 16 / "
        "open pile: 9, n10 / auction: 10 at 12 by Anna / discount: n9 / north: coal 3 / "
        "south: coal 2, uranium 0 / Anna: Seoul; money 5; plants n5; oil 2 / Bob: 3 cities / Trust: Busan"
    )
    assert pgref.read(state.to_text(language)).position == state.position


def test_a_very_long_name_is_matched_whole_and_takes_little_room():
    name = "Upper Little " * 150
    names = Lexicon([(name, "long"), ("Upper", "short")])
    assert [Scanner(text).take(names) for text in (name, name[:-3])] == ["long", "short"]
    assert sum(map(len, names.beginnings)) < len(name)
