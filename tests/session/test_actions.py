"""The actions of a front that taps rather than types."""

import json
import subprocess
import sys

import pytest

import pgref
from pgref.engine import moves as m
from pgref.notation.options import Options
from pgref.session import kept
from pgref.session.changes import Change
from pgref.session.session import Session
from pgref.tables import UserTable
from tests.support import ROOT

TABLE = "map: germany\nstep: 2\nAnna: Essen, Münster; money 50\nBob: Düsseldorf, Köln\n"


def names(session):
    return [player.name for player in session.position.players]


@pytest.fixture
def owing_a_draw(game):
    """The first upkeep has been paid, and its card is still to be turned up."""
    lines = game.splitlines()
    return Session("\n".join(lines[: lines.index("draw 42")]))


def test_it_runs_with_no_terminal_library():
    script = """
import sys
from pgref.session.session import Session
session = Session()
for line in ("Anna +Essen", "builds Anna -s 1", "how much is Köln", "help", "status", "rule 5.9"):
    session.enter(line)[0].blocks()
print(*sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    loaded = set(run.stdout.split())
    assert not loaded & {"typer", "tabulate", "chardet", "prompt_toolkit", "pgref.terminal"}


def test_a_query_changes_nothing():
    session = Session(TABLE)
    reply = session.query(
        "plan", Options(step=3, lines=("Cleo: Köln",)), player="Anna", cities="Köln"
    )
    assert (reply.outcome.data["total"], reply.kept, session.text) == (26, False, TABLE)


def test_a_judged_move_is_offered_and_not_played():
    session = Session(TABLE)
    (reply,) = session.enter("build Köln", "Anna", play=False)
    assert (reply.ok, reply.kept, reply.move) == (True, False, "Anna build Köln")
    assert session.judge("Anna build Köln for 19").move is None
    played = session.play(reply.move)
    assert played.changes == (
        Change("Anna", "Essen, Münster; money 50", "Essen, Münster, Köln; money 29"),
    )


def test_taps_never_read_the_position_again(monkeypatch):
    session = Session(TABLE)
    monkeypatch.setattr(kept, "read_record", None)
    replies = [
        session.place("Anna", "Kassel"),
        session.lift("Bob", "Köln"),
        session.set("Bob", money=7),
        session.play(m.Build("Anna", ("Duisburg",))),
        session.set(step=3),
        session.unset("money", player="Anna"),
        session.add_player(),
        session.rename_player("A", "Cleo"),
        session.remove_player("Bob"),
        session.choose(regions=["west", "east"]),
    ]
    assert all(reply.ok and reply.changes for reply in replies)
    monkeypatch.undo()
    assert (names(session), session.position.player("Anna").money) == (["Anna", "Cleo"], None)
    assert pgref.read(session.text).position == session.position
    assert all(session.undo().ok for _ in replies)
    assert (session.text, session.can_undo, session.can_redo) == (TABLE, False, True)


def test_renaming_while_a_draw_is_owed_runs_nothing_again(owing_a_draw, game):
    session, before = owing_a_draw, pgref.read(owing_a_draw.text).to_json()
    assert session.rename_player("Anna", "Zoe").ok
    assert pgref.read(session.text).to_json() == json.loads(
        json.dumps(before).replace("Anna", "Zoe")
    )
    lines = game.replace("Anna", "Zoe").splitlines()
    assert all(session.play(line).ok for line in lines[lines.index("draw 42") :])
    assert session.position == pgref.read("\n".join(lines)).position


@pytest.mark.parametrize("name", ["bob", "step", "Trust", "a: b", ""])
def test_a_name_that_would_not_read_back_is_refused(name):
    session = Session(TABLE)
    assert (session.rename_player("Anna", name).status, names(session)) == (2, ["Anna", "Bob"])


def test_the_trust_follows_the_player_count():
    session = Session("edition: recharged\nAnna: Essen\nBob: Köln")
    session.set_player_count(2)
    assert session.place("Trust", "Kassel").ok
    assert Change("Trust", "Kassel", None) in session.add_player("Cleo").changes
    session.undo()
    assert session.position.owners("Kassel") == ["Trust"]


def test_another_edition_keeps_the_houses_and_drops_what_it_has_no_place_for():
    session = Session("edition: recharged\nplayers: 2\nAnna: Essen\nTrust: Kassel")
    assert Change("Trust", "Kassel", None) in session.choose(edition="classic").changes
    assert session.position.owners("Essen") == ["Anna"]


def test_an_edition_without_a_players_city_is_refused():
    session = Session("Anna: Mainz")
    assert (session.choose(edition="classic").status, session.position.owners("Mainz")) == (
        2,
        ["Anna"],
    )


def test_another_board_keeps_the_players_and_clears_the_houses():
    island = UserTable("island", (ROOT / "docs/examples/island.toml").read_text(encoding="utf-8"))
    session = Session(TABLE, Options(own_boards=(island,)))
    assert session.choose(board=island).ok
    assert (names(session), session.position.most_cities) == (["Anna", "Bob"], 0)
    assert session.place("Anna", "Harbour").ok
    other = Session("", Options(own_boards=(island,)))
    assert (other.load(session.text).ok, other.position) == (True, session.position)
    assert session.choose(board="usa").ok
    assert session.place("Anna", "Boston").ok


def test_an_edition_that_nobody_gave_stays_open():
    session = Session("Anna: Essen")
    session.set(step=2)
    assert pgref.read(session.text).path("Essen", "Dortmund").alternatives
    assert (session.choose(board="usa").ok, session.game.defaults) == (True, ("edition",))


def test_a_board_of_one_edition_brings_it():
    session = Session("edition: classic\nAnna: Essen")
    assert Change("edition", "classic", "recharged") in session.choose(board="bremen").changes


def test_a_variant_can_be_chosen_and_cleared():
    session = Session("Anna: Essen")
    session.choose(variants=["first-game"])
    assert session.position.rules.selection.variants == ("first-game",)
    session.choose(variants=[])
    assert session.position.rules.selection.variants == ()


def test_a_new_game_is_dealt_and_leaves_the_first_auction():
    session = Session(TABLE)
    regions = ["west", "east", "south-west"]
    assert session.new_game(["Anna", "Bob", "Cleo"], ["Cleo", "Anna", "Bob"], regions=regions).ok
    moves = ("Cleo wins 3 for 3", "draw 13", "Anna wins 4 for 4", "draw 20", "Bob auction 5")
    assert all(session.play(move).ok for move in (*moves, "draw 21"))
    assert (session.position.phase, pgref.replay(session.text).ok) == ("fuel", True)
    assert session.choose(edition="recharged").status == 2


def test_a_new_game_in_a_zone_of_the_wrong_size_is_refused_at_once():
    session = Session(TABLE)
    assert (session.new_game(["Anna", "Bob"], regions=["west"]).status, session.text) == (1, TABLE)


def test_a_format_1_link_has_no_fuel_where_it_names_none():
    session = Session()
    assert session.load("Anna: Essen; plants 5\nBob: Köln; plants 13", format1=True).ok
    assert pgref.read(session.text).winner().data["winners"] == ["Bob"]


def test_history_survives_as_json(owing_a_draw):
    session = owing_a_draw
    seen = [session.position]
    for change in (lambda: session.rename_player("Bob", "Bo"), lambda: session.play("draw 42")):
        change()
        seen.append(session.position)
    session.undo()
    other = Session()
    assert other.restore(json.loads(json.dumps(session.saved_history()))).ok
    assert other.position == seen[1]
    assert (other.redo().ok, other.position) == (True, seen[2])
    assert (other.undo().ok, other.undo().ok, other.position) == (True, True, seen[0])


def test_a_line_cannot_reach_a_file_unless_the_front_has_files():
    (reply,) = Session(TABLE).enter(f"builds {ROOT / 'docs/examples/table.txt'}")
    assert reply.outcome.finding.kind == "no-such-file"
