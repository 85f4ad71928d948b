"""The Python behind the page, without a browser."""

import json
import zlib
from base64 import urlsafe_b64encode
from random import Random

import pytest

import pgref
from pgref.languages import LANGUAGES
from pgref.referee import bridge
from pgref.referee.club import Club
from pgref.referee.links import MAX_LENGTH, to_fragment
from pgref.referee.markup import page
from pgref.referee.scoring import FIELDS
from pgref.tables import Selection, UserTable, shipped
from tests.support import EXAMPLE, GAMES, cli

TABLE = EXAMPLE.read_text(encoding="utf-8")
EVERY_BOARD = Club(Selection(), shipped("boards"))


class Visit:
    """Keeps the text and the player between requests, as the page's script does."""

    def __init__(self, text=None, language="en", club=EVERY_BOARD):
        self.referee = bridge.start(json.dumps(club.to_json()), language)
        self.text, self.player = text, None
        self("show")

    def __call__(self, action, /, **arguments):
        request = {"action": action, "text": self.text, "player": self.player}
        self.reply = json.loads(self.referee.reply(json.dumps(request | {"arguments": arguments})))
        self.view, self.verdict = self.reply["view"], self.reply["verdict"]
        self.text, self.player = self.view["text"], self.reply["player"]
        return "\n".join(map(words_in, self.verdict["blocks"]))

    def refuses(self, action, /, **arguments):
        before, said = self.text, self(action, **arguments)
        assert self.verdict["error"]
        assert self.text == before
        return said


def words_in(block):
    if "spans" in block:
        return "".join(span["text"] for span in block["spans"])
    return " ".join(cell for row in (block["headers"], *block["rows"]) for cell in row)


def letters(text):
    return "".join(text.replace("✓", "").replace("✗", "").split())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", shipped("boards"))
def test_a_tap_places_a_house_in_any_city_and_another_lifts_it(board, language):
    visit = Visit(language=language)
    visit("restart", board=board)
    empty = visit.text
    for city in pgref.read(empty).position.rules.board.cities:
        visit("mark", city=city)
        assert pgref.read(visit.text).position.player("A").cities == (city,)
        visit("mark", city=city)
        assert visit.text == empty


def test_a_price_has_its_route_and_its_rules_and_changes_nothing():
    visit = Visit(TABLE)
    assert visit("price", cities=["Köln"]).startswith("Köln costs Anna 21.")
    assert visit.verdict["routes"] == [["Essen", "Düsseldorf", "Köln"]]
    spans = (span for block in visit.verdict["blocks"] for span in block.get("spans", ()))
    assert {span["rule"] for span in spans} == {None, "cheapest-route", "city-slots"}
    visit("price", cities=["Köln", "Düsseldorf"])
    assert (visit.verdict["total"], visit.verdict["cities"]) == (36, ["Düsseldorf", "Köln"])
    assert visit.text == TABLE


def test_a_price_is_given_whatever_the_turn_and_the_cash():
    visit = Visit("step: 2\nphase: fuel\nturn: Bob\nAnna: Essen; money 3\nBob: Köln")
    visit.player = "Anna"
    assert "Anna has only 3." in visit("price", cities=["Köln"])
    assert visit.verdict["total"] == 21
    before = visit.text
    visit("play", move=visit.verdict["move"])
    assert visit.text == before


@pytest.mark.parametrize(("cash", "total"), [("", 39), ("22", 22), ("二十二元", 22), ("9", None)])
def test_cash_buys_the_most_cities(cash, total):
    visit = Visit(TABLE)
    visit("spend", cash=cash)
    assert visit.verdict["total"] == total
    assert not visit.verdict["error"]


FULL = TABLE.replace("players: 4", "players: 2\nphase: build\nturn: Anna").replace(
    "Düsseldorf, Köln", "Düsseldorf, Köln; money 9; plants 4; coal 2"
)


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Anna build Köln for 19", ["judge", "-", "Anna build Köln for 19"]),
        ('pgref judge "Bob pass"', ["judge", "-", "Bob pass"]),
        ("建科隆", ["judge", "-", "Anna build Köln"]),
        ("power 5", ["judge", "-", "Anna power 5"]),
        ("fuel", ["fuel", "--player", "Anna"]),
        ("fuel Bob", ["fuel", "--player", "Bob"]),
        ('fuel --player Bob --buy "2 coal"', ["fuel", "--player", "Bob", "--buy", "2 coal"]),
        ("买燃料 3煤", ["fuel", "--player", "Anna", "--buy", "3 coal"]),
        ("power", ["power"]),
        ("Power Bob", ["power", "--player", "Bob"]),
        ("next", ["next"]),
        ("Who wins?", ["winner"]),
        ("誰贏了", ["winner"]),
    ],
)
def test_the_box_answers_as_the_command_line_does(line, command, language):
    visit = Visit(FULL, language)
    printed = cli(*command, "--lang", language, stdin=FULL)
    assert printed.out
    assert letters(visit("ask", line=line)) == letters(printed.out)
    assert visit.text == FULL


def test_the_box_takes_a_line_of_the_position():
    visit = Visit(TABLE)
    visit("ask", line="Bob: money 7")
    visit("ask", line="step: 3")
    visit("ask", line="Bob -Köln")
    assert {"step: 3", "Bob: Düsseldorf; money 7"} <= set(visit.text.splitlines())
    assert "did you mean Essen" in visit.refuses("ask", line="Anna build Essn")


def test_a_players_name_comes_before_a_command():
    visit = Visit("step: 1\nAnna: Köln\nJudge: Essen")
    assert "Judge builds Duisburg" in visit("ask", line="Judge build Duisburg")


@pytest.mark.parametrize("name", ["germany-recharged-3p-1", "trust"])
def test_playing_a_game_move_by_move_loses_no_hidden_state(name):
    header, moves = (GAMES / f"{name}.txt").read_text(encoding="utf-8").split("moves:\n")
    visit, table = Visit(header), pgref.read(header)
    for move in moves.splitlines()[:60]:
        visit("ask", line=move)
        visit("play", move=visit.verdict["move"])
        table = table.play(move)
        assert pgref.read(visit.text).position == table.position
    assert "\nmoves:\n" in visit.text


def test_a_move_on_json_keeps_the_draw_that_is_owed():
    table = pgref.read("players: Anna, Bob, Cleo").play("Anna auction 3").play("Bob pass")
    visit = Visit(json.dumps(table.to_json()))
    visit("play", move="Cleo pass")
    assert pgref.read(visit.text).judge("Bob auction 4").data["rule"] == "draw-from-deck"


def test_a_paste_that_is_not_understood_names_its_line():
    visit = Visit(TABLE)
    assert "Line 2" in visit.refuses("paste", text="step: 2\nAnna: Essn")
    assert visit.verdict["line"] == 2


def test_a_stored_position_that_no_longer_reads_is_reported():
    visit = Visit("map: atlantis")
    assert visit.reply["unreadable"]
    assert visit.verdict["line"] == 1


def test_players_join_leave_and_are_renamed_everywhere():
    visit = Visit("players: Anna, Bob\norder: Bob, Anna\nturn: Bob\nAnna: Essen\nBob: Köln")
    visit("rename", name="Bob", to="小波")
    visit("add_player")
    assert {"players: Anna, 小波, A", "order: 小波, Anna, A", "turn: 小波"} <= set(
        visit.text.splitlines()
    )
    visit("remove", name="小波")
    assert "小波" not in visit.text
    assert visit.view["count"] == 2
    for _ in range(4):
        visit("add_player")
    assert "at most 6" in visit.refuses("add_player")
    assert "Remove one first" in visit.refuses("count", count=5)


@pytest.mark.parametrize("name", ["", "bob", "step", "Trust", "a, b", "x" * 41, "- x", "fule"])
def test_a_name_that_would_not_read_back_is_refused(name):
    assert Visit(TABLE).refuses("rename", name="Anna", to=name)


def test_the_edition_and_the_count_bring_in_the_trust():
    visit = Visit()
    visit("edition", edition="recharged")
    visit("count", count=2)
    visit.player = "Trust"
    visit("mark", city="Mainz")
    assert pgref.read(visit.text).position.trust.cities == ("Mainz",)
    visit("add_player")
    assert [player["name"] for player in visit.view["players"]] == ["A", "B", "C"]


def test_a_house_outside_the_zone_stays_in_sight():
    visit = Visit(TABLE)
    assert 'data-city="Kiel"' not in visit.view["map"]["svg"]
    visit("regions", regions=["west"])
    assert 'data-city="Köln"' in visit.view["map"]["svg"]
    visit("regions", regions=[])
    assert "regions" not in visit.text


def row(**given):
    return dict.fromkeys(FIELDS, "") | {field: str(value) for field, value in given.items()}


def test_the_scoring_form_asks_only_for_what_decides():
    visit = Visit()
    form = {"A": row(cities=17, plants="20 25"), "B": row(plants="31, 26")}
    assert visit.refuses("score", form=form) == "Give B's cities and plants."
    form["B"]["cities"] = "10"
    assert "fuel that each player holds" in visit.refuses("score", form=form)
    form["A"]["coal"], form["B"]["coal"] = "5", "3"
    assert "A wins" in visit("score", form=form)
    form["B"]["oil"] = "2"
    assert "comes down to cash" in visit.refuses("score", form=form)
    form["A"]["money"], form["B"]["money"] = "0", "1"
    assert "B wins" in visit("score", form=form)
    form["B"]["oil"] = "2 9"
    assert visit.refuses("score", form=form).startswith("B: ")


def test_a_link_carries_the_text_exactly():
    text = "# 周四\n安娜：埃森；钱50\n"
    visit = Visit()
    visit("open", fragment=Visit(text).view["link"])
    assert visit.text == text


def packed(data):
    return "v1." + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        (to_fragment(TABLE)[:-5], "damaged"),
        ("v1.", "damaged"),
        ("v1.科隆", "damaged"),
        (packed(b"\xff"), "damaged"),
        (packed(b"\n" * 2_000_000), "damaged"),
        ("v1." + "A" * MAX_LENGTH, "damaged"),
        (to_fragment(TABLE).replace("v1.", "v2."), "newer"),
    ],
    ids=["cut", "empty", "not-base64", "not-text", "inflates", "long", "version"],
)
def test_a_bad_link_is_refused(fragment, message):
    assert message in Visit(TABLE).refuses("open", fragment=fragment)


def test_a_long_position_gets_no_link():
    assert Visit(f"# {Random(1).randbytes(MAX_LENGTH).hex()}\nAnna: Essen").view["link"] is None


def test_a_clubs_own_boards_and_house_rules_are_in_play():
    cities = '[cities]\nX = { region = "r" }\nY = { region = "r" }\n[links]\nX = { Y = %d }'
    near, far = (
        UserTable("near.toml", 'name = "<b>"\n' + cities % 3),
        UserTable("far.toml", cities % 9),
    )
    rules = UserTable("club.toml", "house_prices = [11, 15, 20]")
    club = Club(Selection(near, house_rules=rules), (near, "usa", far))
    visit = Visit(club=club)
    for board, total in (("near.toml", 14), ("far.toml", 20)):
        visit("restart", board=board)
        visit("mark", city="X")
        visit("price", cities=["Y"])
        assert visit.verdict["total"] == total
        assert [city["owners"] for city in visit.view["map"]["cities"]] == [["A"], []]
    assert "<b>" not in page("en", club.selection, club.boards)
    assert "&lt;b&gt;" in page("en", club.selection, club.boards)
