"""What each kind of line does to the table."""

import json

import pytest

from pgref.answers.game import read_game
from pgref.languages import LANGUAGES
from pgref.notation.document import to_document
from pgref.notation.options import Options
from pgref.session import kept as kept_module
from pgref.session.commands import at_prompt, command_named
from pgref.shell.session import Session
from pgref.tables import UserTable
from tests.support import GAMES

NEW_GAME = ("regions: Essen, Köln, Hamburg", "players: Anna, Bob, Cleo")
MAP = ("step: 2", "Anna: Essen, Münster", "Bob: Düsseldorf, Köln")


@pytest.mark.parametrize("path", sorted(GAMES.glob("*.txt")), ids=lambda path: path.stem)
def test_a_game_typed_line_by_line_reads_back_as_it_was_played(path, sit):
    text = path.read_text(encoding="utf-8")
    twins = UserTable("twins", (GAMES / "twins.toml").read_text(encoding="utf-8"))
    options = Options(deck=twins if "deck: twins" in text else None)
    sitter = sit(None, options).accept(*filter(None, text.splitlines()))
    assert sitter.position == read_game(text, options).position
    assert sitter.position == read_game(sitter.text, options).position


def test_a_late_move_does_not_read_the_record_again(sit, game, monkeypatch):
    *before, last = game.splitlines()
    sitter = sit().accept("\n".join(before))
    monkeypatch.setattr(kept_module, "read_record", None)
    assert sitter.kind("Anna build Essn") == "unknown-city"
    assert sitter.accept(last).position.phase == "over"


def test_a_refused_move_changes_nothing(sit):
    sitter = sit().accept(*NEW_GAME)
    table = sitter.session.kept
    assert sitter.kind("Bob auction 5") == "refused"
    assert sitter.session.kept is table


def test_a_refused_move_seats_nobody_and_settles_no_board(sit):
    sitter = sit()
    assert sitter.kind("Anna -Boston") == "refused"
    assert sitter.accept("Ana +Essen").text == "Ana: Essen\n"


def test_the_first_city_settles_the_board(sit):
    sitter = sit().accept("Anna +Boston", "Anna -Boston")
    assert sitter.position.rules.board.id == "usa"
    assert sitter.kind("Anna +Köln") == "city-on-other-board"


def test_a_later_city_settles_the_edition(sit):
    sitter = sit().accept("Anna: plants 4", "Anna +Essen", "set Anna: money 9", "Anna +Mainz")
    assert sitter.position.rules.edition == "recharged"
    assert read_game(sitter.text).position == sitter.position


def test_a_line_typed_again_updates_it(sit):
    sitter = sit().accept(
        "Germany, 4 players, step 1  # Friday",
        "Anna: Essen; money 50  # red",
        "fuel: coal 14, oil 9",
        "阶段：2",
        "anna: money 40",
        "fuel: oil 6",
    )
    assert sitter.text == (
        "map: germany\nplayers: 4\n阶段：2  # Friday\n"
        "Anna: Essen; money 40  # red\nfuel: coal 14, oil 6\n"
    )


def test_a_new_market_replaces_both_rows(sit):
    sitter = sit().accept("market: 3 4 5 6", "future: 7 8 9 10", "market: 4 5 6 7 8 9 10 13")
    assert [plant.number for plant in sitter.position.market] == [4, 5, 6, 7, 8, 9, 10, 13]


def test_after_a_move_a_position_line_is_a_set_move(sit):
    sitter = sit().accept(*NEW_GAME, "Anna auction 5", "Bob: money 7")
    assert sitter.text.endswith("Anna auction 5\nset Bob: money 7\n")
    assert sitter.kind("Bob bid 8") == "refused"


def test_a_player_line_does_not_undo_the_set_up_of_an_opened_game(sit):
    sitter = sit().accept(*NEW_GAME, "moves:", "Bob: money 7")
    assert [player.money for player in sitter.position.players] == [50, 7, 50]


@pytest.mark.parametrize(
    "line", ["map: usa", "variant: first-game", "set deck: new", "players: Anna, Bob, Cleo, Dan"]
)
def test_the_header_cannot_change_under_the_moves(sit, line):
    sitter = sit().accept(*NEW_GAME, "Anna auction 5")
    assert sitter.kind(line) == "header-only"
    sitter.accept("edition: classic", "players: 3")


def test_a_table_that_tracks_only_the_map_adds_players_at_any_time(sit):
    sitter = sit().accept("step: 1", "Anna +Essen", "Bob build Köln", "set Anna: money 5")
    sitter.accept("Cleo +Berlin", "Dan: Kiel", "Eve build Trier", "players: 6", "Mark +Halle")
    assert len(sitter.position.players) == 6
    assert read_game(sitter.text).position == sitter.position


def test_placing_a_house_first_means_that_no_game_is_being_recorded(sit):
    sitter = sit().accept("players: Anna, Bob", "Anna +Essen", "step: 1", "Bob build Köln")
    assert sitter.position.turn is None


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Anna build Achen", "unknown-city"),
        ("Ana build Aachen", "unknown-player"),
        ("Ana +Aachen", "unknown-player"),
        ("Ana: Aachen", "unknown-player"),
        ("stpe: 3", "unknown-key"),
        ("stpe 3", "unknown-word"),
        ("step 4", "out-of-range"),
        ("regoins: Essen", "key-or-player"),
        ("money: 50", "field-on-own-line"),
        ("biulds", "unknown-command"),
        ("builds Ana", "unknown-player"),
        ("builds nowhere.txt", "no-such-file"),
        ("builds --lang xx", "unknown-language"),
        ("builds -", "no-standard-input"),
        ("refill --game=-", "no-standard-input"),
        ("shell", "not-in-shell"),
        ("site serve", "not-in-shell"),
    ],
)
@pytest.mark.parametrize("moves", [(), ("set round: 3",)], ids=["position", "record"])
def test_a_slip_gets_its_error_and_changes_nothing(sit, moves, line, kind):
    sitter = sit().accept(*MAP, *moves)
    table = sitter.session.kept
    assert sitter.kind(line) == kind
    assert sitter.session.kept is table


@pytest.mark.parametrize("lines", [(), MAP], ids=["empty", "map"])
def test_a_question_is_asked_even_with_no_question_mark(sit, lines):
    questions = ["everyone passes", "can I build Köln", "set up for 4", "plant limit", "order tie"]
    questions += ["income for 5 cities", "show me the refill", "怎么建科隆", "设计师的裁定"]
    sitter = sit().accept(*lines)
    text = sitter.text
    assert [question for question in questions if sitter.kind(question) != "ask"] == []
    assert sitter.text == text


def test_a_move_with_a_question_mark_is_judged_and_not_played(sit):
    sitter = sit().accept(*MAP)
    assert sitter.kind("Anna build Köln for 21?") == "judge"
    assert sitter.kind("Anna 建 科隆 花19吗") == "refused"
    assert "Köln" not in sitter.position.player("Anna").cities


@pytest.mark.parametrize(
    "line",
    [
        "plan --player Anna --cities Köln",
        'pgref plan Anna --cities "Köln"',
        "规划 Anna --cities 科隆",
        "規劃　Anna　--cities　科隆",
    ],
)
def test_a_command_answers_from_the_table(sit, line):
    assert sit().accept(*MAP).outcome(line).data["total"] == 21


def test_options_ask_about_another_game_and_leave_this_one_alone(sit, game):
    sitter = sit().accept("\n".join(game.splitlines()[:100]))
    table = sitter.session.kept
    for line, key, value in [
        ("setup --map china", "map", "china"),
        ("refill -p 6", "players", 6),
        ("builds -s3", "step", 3),
        ("order --with 'step: 3'", "step", 3),
    ]:
        assert sitter.outcome(line).data["context"][key] == value
    assert sitter.outcome("diff korea").data["after"]["map"] == "korea"
    assert sitter.session.kept is table


def test_a_key_that_is_also_a_command_is_told_by_what_follows(sit):
    sitter = sit().accept("map usa", "fuel coal 14", "order: Anna, Bob")
    assert sitter.kind("map") == "map"
    assert sitter.outcome("收入5").data["income"] == 64
    assert sitter.position.stock == {"main": {"coal": 14}}


def test_every_command_has_a_name_of_its_own_in_each_language():
    for language in LANGUAGES:
        assert [command_named(c.name_in(language)) for c in at_prompt()] == at_prompt()


def test_new_starts_a_game_only_on_an_empty_table(sit):
    sitter = sit().accept("map: usa")
    assert sitter.kind("new -p Anna,Bob,Cleo") == "new"
    assert (sitter.position.rules.board.id, sitter.position.turn) == ("usa", "Anna")
    sitter.accept("Anna auction 5").kind("new -p Dan,Eve")
    assert sitter.position.auction


def test_undo_takes_back_each_change_in_turn(sit):
    sitter, seen = sit(), []
    for line in (*NEW_GAME, "Anna auction 5", "Bob bid 6\nCleo pass"):
        seen.append(sitter.session.kept.game)
        sitter.accept(line).kind("next")
    for earlier in reversed(seen):
        assert sitter.kind("撤销") == "undone"
        assert sitter.session.kept.game == earlier
    assert sitter.kind("undo") == "nothing-to-undo"


def test_show_gives_a_position_that_reads_back(sit):
    sitter = sit().accept(*MAP)
    assert read_game(sitter.outcome("show").data["text"]).position == sitter.position


def test_a_pasted_position_may_have_a_title_and_a_fence(sit):
    sitter = sit().accept("```\nFriday night\r\n- step: 2\n\n- Anna: Essen\n```")
    assert (sitter.position.step, sitter.position.player("Anna").cities) == (2, ("Essen",))


def test_a_paste_keeps_the_data_in_its_title_and_drops_chat_prefixes(sit):
    sitter = sit().accept("Friday night, round 3\n[20:31] 小王：\n[20:32] 小王：Anna: Essen")
    assert (sitter.position.round, sitter.position.owners("Essen")) == (3, ["Anna"])


def test_a_pasted_game_replaces_the_table_but_keeps_the_options(sit):
    sitter = sit(None, Options(edition="recharged")).accept("map: usa\nAnna: Boston")
    assert sitter.position.rules.edition == "recharged"
    sitter.accept("map: france\nBob: Lyon")
    assert [player.name for player in sitter.position.players] == ["Bob"]


@pytest.mark.parametrize("bad", ["Cleo bid 6", "Cleo bdi 9", "some words", "undo"])
def test_a_paste_is_all_or_nothing(sit, bad):
    sitter = sit().accept(*NEW_GAME)
    table = sitter.session.kept
    _, last = sitter.session.enter(f"Anna auction 5\nBob bid 6\n{bad}")
    assert last.outcome.finding.kind == "paste-refused"
    assert sitter.session.kept is table


def test_a_fault_in_a_pasted_record_is_reported_at_its_line(sit):
    sitter = sit(None, Options(edition="classic"))
    assert sitter.outcome("players: Anna, Bob\nmoves:\nBob auction 5").line == 3


def test_pasted_json_becomes_a_position(sit):
    position = read_game("\n".join(MAP)).position
    sitter = sit().accept(json.dumps(to_document(position), indent=2))
    assert sitter.position == position


def test_pasted_json_is_saved_as_what_the_players_can_see(sit, file):
    playing = sit().accept(*NEW_GAME, "Anna wins 5 for 5")
    sitter = sit(file)
    (pasted,) = sitter.session.enter(json.dumps(to_document(playing.position)))
    assert pasted.data()["remarks"] == ["hidden-state-dropped"]
    assert sitter.accept("draw 13").position.turn == "Bob"


def test_a_second_link_does_not_replace_the_first(sit):
    sitter = sit().accept("link: Essen - Dortmund 9", "link: Essen - Münster 1")
    assert len(read_game(sitter.text).position.links) == 2


def test_a_pasted_export_is_read(sit, shared):
    for path in sorted((shared / "cases" / "online").glob("*.json")):
        text = path.read_text(encoding="utf-8")
        players = [(p.name, p.cities, p.plants) for p in read_game(text).position.players]
        assert [
            (p.name, p.cities, p.plants) for p in sit().accept(text).position.players
        ] == players


def test_a_move_put_as_a_question_is_judged_or_asks_for_what_it_lacks():
    session = Session()
    session.enter("Anna +Essen\nBob +Köln")
    assert session.enter("can Anna build Köln?")[0].question.kind == "need-step"
    assert session.enter("Anna 可以蓋 杜伊斯堡 嗎")[0].outcome.data["legal"]
    assert session.position.player("Anna").cities == ("Essen",)
