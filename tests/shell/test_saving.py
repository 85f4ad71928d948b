"""FILE holds each accepted change, and nothing in it is ever lost."""

import json
import os
import stat

import pytest

import pgref
from pgref.findings import Problem
from pgref.notation.document import to_document
from pgref.notation.options import Options
from tests.support import cli

NEW_GAME = ("regions: Essen, Köln, Hamburg", "players: Anna, Bob, Cleo")


def replayed(file):
    answer = pgref.replay(file)
    assert answer.ok
    return answer.data["position"]


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        (Options(), (*NEW_GAME, "Anna auction 5", "force Cleo bid 6", "Bob: money 3")),
        (Options(), ("step: 1", "安娜 +科隆", "小波 建 埃森", "安娜 -科隆", "时期：2")),
        (Options(), ("step: 1", "Anna +Köln", "Bob +Köln")),
        (Options("usa", "2020版", players=4, step=2, regions="Boston, Miami"), ("Anna +Boston",)),
        (Options(deck="new", variants=("first-game",), lines=("Anna: Essen",)), ()),
        (Options(default_board="korea", default_edition="recharged"), ("Anna: money 5",)),
    ],
)
def test_the_file_replays_to_the_same_position_and_resumes(sit, file, options, lines):
    sitter = sit(str(file), options).accept(*lines)
    assert replayed(file) == to_document(sitter.position)
    saved = file.read_bytes()
    assert sit(str(file)).position == sitter.position == sit(str(file), options).position
    assert file.read_bytes() == saved
    assert os.listdir(file.parent) == [file.name]  # noqa: PTH208


def test_a_saved_game_asks_for_what_replay_will_need(sit, file):
    sitter = sit(str(file)).accept("step: 1", "Anna: Essen", "set Anna: money 50")
    assert sitter.kind("Anna build Köln") == "need-regions"
    assert replayed(file) == to_document(sitter.position)
    sitter.accept("regions: Essen, Köln", "Anna build Köln")
    assert replayed(file) == to_document(sitter.position)


def test_moves_cannot_start_from_a_header_that_replay_would_stop_at(sit, file):
    sitter = sit(str(file)).accept("regions: Essen", "players: Anna, Bob, Cleo")
    assert sitter.kind("Anna auction 5") == "impossible"


def test_an_option_cannot_change_the_board_under_the_moves(sit, file, game):
    file.write_text(game, encoding="utf-8")
    with pytest.raises(Problem, check=lambda problem: problem.finding.kind == "header-only"):
        sit(str(file), Options(edition="recharged"))
    assert file.read_text(encoding="utf-8") == game


def test_the_options_that_began_a_game_do_not_turn_it_back(sit, file):
    sit(str(file), Options(step=1)).accept("Anna: Essen", "set step: 2")
    assert sit(str(file), Options(step=1)).position.step == 2


def test_looking_creates_no_file(sit, file):
    assert sit(str(file)).kind("income 5") == "income"
    assert not file.exists()


def test_undo_reaches_the_moves_of_an_earlier_sitting(sit, file):
    sit(str(file)).accept(*NEW_GAME, "Anna auction 5", "Bob bid 6  # bold")
    sitter = sit(str(file))
    assert sitter.kind("undo") == "undone"
    assert file.read_text(encoding="utf-8").endswith("Anna auction 5\n# bold\n")
    assert replayed(file)["turn"] == "Bob"


def test_comments_line_endings_permissions_and_the_link_are_kept(sit, file, tmp_path):
    file.write_bytes(b"\xef\xbb\xbfFriday\r\n# ours\r\nstep: 1 # so far\r\nAnna: Essen")
    file.chmod(0o640)
    (link := tmp_path / "link.txt").symlink_to(file)
    sit(str(link)).accept("step: 2", "Bob +Kiel")
    expected = b"\xef\xbb\xbfFriday\r\n# ours\r\nstep: 2 # so far\r\nAnna: Essen\r\nBob: Kiel\r\n"
    assert file.read_bytes() == expected
    assert link.is_symlink()
    assert stat.S_IMODE(file.stat().st_mode) == 0o640


@pytest.mark.parametrize(
    "contents",
    [
        b"milk\neggs\n",
        b"Anna: Essn",
        b"\x89PNG\r\n\x1a\n\0\0\xff",
        b"{",
        b"players: A, B\nmoves:\nB pass",
    ],
)
def test_a_file_that_cannot_be_read_is_left_alone(sit, file, contents):
    file.write_bytes(contents)
    with pytest.raises(Problem):
        sit(str(file), Options(step=2))
    assert file.read_bytes() == contents


@pytest.mark.parametrize(
    ("name", "kind"), [(".", "not-a-file"), ("-", "not-a-file"), ("no/game.txt", "no-folder")]
)
def test_a_place_that_cannot_hold_a_game_is_refused_at_once(sit, tmp_path, monkeypatch, name, kind):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Problem, check=lambda problem: problem.finding.kind == kind):
        sit(name)


def test_a_file_that_something_else_changed_is_not_overwritten(sit, file):
    one, other = sit(str(file)), sit(str(file))
    one.accept("Anna +Essen")
    assert other.kind("Bob +Köln") == "file-changed"
    assert file.read_text(encoding="utf-8") == "Anna: Essen\n"
    assert not other.position.players


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_failed_save_changes_nothing(sit, file, monkeypatch, failing):
    sitter = sit(str(file)).accept("Anna +Essen")

    def fail(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, failing, fail)
        assert sitter.kind("Anna +Köln") == sitter.kind("undo") == "not-saved"
    assert [path.read_text(encoding="utf-8") for path in file.parent.iterdir()] == [sitter.text]
    assert sitter.accept("Anna +Köln").text == "Anna: Essen, Köln\n"


def test_json_is_answered_from_and_never_changed(sit, file):
    text = json.dumps(pgref.read("step: 1\nAnna: Essen").to_json(), indent=1)
    file.write_text(text, encoding="utf-8")
    sitter = sit(str(file), Options(step=2))
    assert sitter.kind("builds") == "builds"
    for line in ("Anna +Köln", "step: 3", "map: usa\nBob: Boston", "step: 3\nround: 4"):
        assert sitter.kind(line) == "json-file"
    assert file.read_text(encoding="utf-8") == text


def test_a_paste_does_not_replace_saved_moves(sit, file, game):
    sitter = sit(str(file)).accept(*NEW_GAME, "Anna auction 5")
    assert sitter.kind(game) == "would-replace-moves"


def test_a_pasted_game_keeps_the_files_title(sit, file):
    file.write_text("Thursday at the club\nmap: china\n", encoding="utf-8")
    sit(str(file)).accept("map: usa\nAnna: Boston")
    assert file.read_text(encoding="utf-8") == "# Thursday at the club\nmap: usa\nAnna: Boston\n"


def test_options_that_override_the_file_are_told_and_not_saved_by_themselves(file):
    original = b"players: Anna, Bob, Cleo\nstep: 2\nAnna: Essen\n"
    file.write_bytes(original)
    run = cli("shell", file, "-s", "1", "-p", "4", stdin="builds Anna\nundo\n")
    assert "step: 2 → 1" in run.out
    assert "players: Anna, Bob, Cleo → 4" in run.out
    assert (run.err, file.read_bytes()) == ("", original)
    cli("shell", file, "-s", "1", stdin="Bob +Köln\n")
    assert pgref.read(file).position.step == 1


def test_an_option_that_overrides_a_default_is_told_too(sit, file):
    file.write_bytes(b"Anna: Essen")
    sitter = sit(file, Options(edition="recharged"))
    assert ("edition", "classic", "recharged") in sitter.session.opening.changes
    assert (sitter.kind("undo"), file.read_bytes()) == ("undone", b"Anna: Essen")


def test_an_option_that_only_adds_to_the_file_can_be_undone(sit, file):
    file.write_bytes(b"Anna: Essen")
    sitter = sit(file, Options(step=2))
    assert pgref.read(file).position.step == 2
    assert (sitter.kind("undo"), file.read_bytes()) == ("undone", b"Anna: Essen")


@pytest.mark.parametrize("encoding", ["gbk", "big5", "utf-16"])
def test_no_edit_destroys_bytes_whose_encoding_was_guessed(sit, file, encoding):
    original = "小石: Wilhelmshaven, Leipzig\n小毛: Berlin, Kassel\n".encode(encoding)
    file.write_bytes(original)
    (earlier := file.with_name("game.txt.orig")).write_bytes(b"someone else's")
    sitter = sit(file).accept("step: 2")
    assert file.with_name("game.txt.orig2").read_bytes() == original
    assert earlier.read_bytes() == b"someone else's"
    assert sit(file).session.file.backup is None
    assert (sitter.kind("undo"), file.read_bytes()) == ("undone", original)


def test_the_copy_is_announced_and_made_only_by_a_change(file):
    file.write_bytes("Anna: Köln\n".encode("cp1252"))
    run = cli("shell", file, "--json", stdin="show\n")
    assert ("game.txt.orig" in "".join(run.err.split()), run.json["kind"]) == (True, "shown")
    assert list(file.parent.iterdir()) == [file]
