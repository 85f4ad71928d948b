"""What docs/api.md promises beyond its examples."""

import pytest

import pgref
from tests.support import EXAMPLE, GAMES


def test_a_path_is_read_in_any_common_encoding(tmp_path):
    (file := tmp_path / "game.txt").write_bytes("安娜：埃森、明斯特；钱50".encode("gbk"))
    assert pgref.read(file).position.player("安娜").money == 50
    assert pgref.replay(GAMES / "trust.txt").ok


def test_a_path_that_does_not_exist_is_named(tmp_path):
    with pytest.raises(pgref.InputError) as caught:
        pgref.read(tmp_path / "absent.txt")
    assert "absent.txt" in pgref.text(caught.value)


def test_ask_answers_in_the_askers_language_unless_given_one():
    assert "平" in str(pgref.ask("平局怎么算"))
    assert str(pgref.ask("平局怎么算", language="en")).splitlines()[0].isascii()


def test_an_answer_reads_as_the_command_line_prints_it():
    assert str(pgref.read(EXAMPLE).income(5)).startswith("Powering 5 cities earns 64.")
