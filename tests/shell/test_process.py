"""The real command, on a pipe and in a pseudo-terminal."""

import json
import os
import signal
import subprocess
import sys

import pytest

import pgref
from tests.support import cli

pexpect = pytest.importorskip("pexpect")
SHELL = [sys.executable, "-m", "pgref", "shell"]
PROMPT = r"pgref[^\r\n]*> ?"


def test_a_pipe_gets_one_json_object_for_each_line_as_it_arrives():
    lines = {
        "step: 2": ("kind", "noted"),
        "Anna +Köln": ("legal", True),
        "Anna +Köln ": ("legal", False),
        "Anna build Essn": ("kind", "unknown-city"),
        "# a comment": ("kind", "ignored"),
        "income 5": ("income", 64),
        "income --help": ("kind", "text"),
        "rule 5.9 --format md": ("kind", "options-clash"),
        "builds -": ("kind", "no-standard-input"),
        "builds /dev/stdin": ("kind", "no-standard-input"),
        "help": ("kind", "help"),
        "{": ("kind", "bad-json"),
        "round: 3\u2028": ("kind", "noted"),
        "x" * 6_000_000: ("kind", "too-large"),
        "undo": ("kind", "undone"),
        "quit": ("kind", "quit"),
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*SHELL, "--json"], **pipes) as shell:
        for line, (key, value) in lines.items():
            shell.stdin.write(f"\n{line}\n".encode())
            shell.stdin.flush()
            assert json.loads(shell.stdout.readline())[key] == value, line[:40]
        assert shell.stdout.read() == b""
    assert shell.returncode == 0


def test_a_pipe_in_a_legacy_encoding_and_does_not_load_prompt_toolkit():
    typed = "安娜：埃森、明斯特；钱50\n".encode("gbk") + b"biulds\nshow"
    command = [sys.executable, "-X", "importtime", *SHELL[1:], "--json"]
    done = subprocess.run(command, input=typed, capture_output=True, check=True)
    *_, shown = replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(replies) == 3
    assert "安娜: Essen, Münster; money 50" in shown["text"]
    assert b"pgref.shell.session" in done.stderr
    assert b"prompt_toolkit" not in done.stderr


def test_a_file_that_cannot_be_read_ends_the_shell_with_status_2(file):
    file.write_text("Anna: Essn\n", encoding="utf-8")
    done = subprocess.run([*SHELL, file], input=b"step: 2\n", capture_output=True, check=False)
    assert (done.returncode, file.read_text(encoding="utf-8")) == (2, "Anna: Essn\n")
    assert b"did you mean Essen" in done.stderr


@pytest.fixture
def terminal(file):
    spawned = []

    def spawn(*options):
        # No terminal is here to answer a request for the cursor's position.
        environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        shell = pexpect.spawn(
            SHELL[0], [*SHELL[1:], str(file), *options], env=environment, encoding="utf-8"
        )
        shell.delaybeforesend = None
        spawned.append(shell)
        shell.expect(PROMPT)
        return shell

    yield spawn
    for shell in spawned:
        shell.close(force=True)


def play(shell, lines):
    for line in lines:
        shell.send(f"{line}\r")
        assert shell.expect(["✓", "✗"]) == 0, line
        shell.expect(PROMPT)


def test_a_whole_game_is_killed_part_way_resumed_and_finished(terminal, file, game):
    lines = [line for line in game.splitlines() if not line.startswith("#")]
    half = len(lines) // 2
    shell = terminal()
    play(shell, lines[:half])
    # The kill lands while further moves are being saved.
    shell.send("".join(f"{line}\r" for line in lines[half : half + 20]))
    shell.expect("✓")
    shell.kill(signal.SIGKILL)
    shell.expect(pexpect.EOF)
    answered = half + 1 + shell.before.count("✓")
    shell.close()
    assert shell.signalstatus == signal.SIGKILL

    saved = file.read_text(encoding="utf-8").splitlines()
    assert len(saved) >= answered
    assert saved == lines[: len(saved)]
    shell = terminal()
    assert "Resumed after" in shell.before
    play(shell, lines[len(saved) :])
    shell.send("quit\r")
    shell.expect(pexpect.EOF)
    finished = pgref.replay(file.read_text(encoding="utf-8")).data
    assert finished["position"]["phase"] == "over"
    assert finished["position"] == pgref.replay(game).data["position"]


def test_paste_completion_history_and_the_turn_in_chinese(terminal, file):
    shell = terminal("--lang", "zh-Hans")
    shell.send("\x1b[200~区域：埃森、科隆、汉堡\r玩家：安娜、小波、小晨\r行动：\x1b[201~\r")
    shell.expect(r"pgref \[安娜\]>")
    shell.send("安娜 +杜塞\t")
    shell.expect("多夫")
    play(shell, ["", "安娜 竞拍 5"])
    assert "[小波]" in shell.after
    shell.send("\x1b[A")
    shell.expect("安娜 竞拍 5")
    shell.send("\r")
    shell.expect("✗")
    shell.expect(PROMPT)
    shell.sendeof()
    shell.expect(pexpect.EOF)
    assert file.read_text(encoding="utf-8").endswith("安娜 +杜塞尔多夫\n安娜 竞拍 5\n")


@pytest.mark.parametrize("encoding", ["gbk", "big5", "utf-16", "utf-8"])
def test_a_pipe_is_decoded_once_so_a_name_stays_the_same(encoding):
    typed = "小石：埃森、明斯特\n小石: money 5\n小石 +Kiel\nshow\n".encode(encoding)
    shown = json.loads(cli("shell", "--json", stdin=typed).out.splitlines()[-1])
    (player,) = shown["position"]["players"]
    assert (player["name"], player["money"], len(player["cities"])) == ("小石", 5, 3)


def test_a_line_in_another_encoding_than_the_pipes_is_refused():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    kinds = []
    with subprocess.Popen([*SHELL, "--json"], **pipes) as shell:
        for encoding in ("utf-8", "gbk", "utf-8"):
            shell.stdin.write("安娜: Essen\n".encode(encoding))
            shell.stdin.flush()
            kinds.append(json.loads(shell.stdout.readline())["kind"])
        shell.stdin.close()
    assert kinds == ["noted", "not-text", "noted"]
