"""The command line's contract: JSON keys, exit statuses, defaults and layout."""

import os
import subprocess
import sys

import pytest

import pgref
from pgref.session.commands import on_command_line
from pgref.terminal.layout import width_of, wrap
from tests.support import EXAMPLE, GAMES, cli, lines

GAME = GAMES / "germany-classic-4p-1.txt"
QUESTIONS = [
    (["income", "5"], {"income": 64}),
    (["income", "五"], {"income": 64}),
    (["income"], {"cities": None}),
    (
        ["refill", "-p", "四人", "-s", "2"],
        {"refill": {"main": {"coal": 6, "oil": 4, "garbage": 3, "uranium": 2}}},
    ),
    (["refill", "--map", "韓國"], {"refill": None}),
    (
        ["refill", "--game", EXAMPLE],
        {"shortage": {"main": {"coal": 1, "oil": 0, "garbage": 0, "uranium": 0}}},
    ),
    (["setup", "-p", "4"], {"regions": 4, "boxed": 4, "max_plants": 3, "step2": 7, "end": 17}),
    (["setup", "--map", "china"], {"regions": None}),
    (["setup", "--edition", "2020版", "--map", "france"], {"without": [13]}),
    (["setup", "--deck", "mixed", "--variant", "starting-cities"], {"without": [17, 18]}),
    (["plant", "05", "13"], {"cites": ["plant-card"]}),
    (["path", "New", "York", "Boston"], {"cost": 3, "route": ["New York", "Boston"]}),
    (["builds", EXAMPLE], {"cites": ["cheapest-route"]}),
    (["plan", EXAMPLE, "--player", "anna", "--cities", "Köln,Düsseldorf"], {"total": 36}),
    (["plan", EXAMPLE, "--player", "Bob", "--budget", "30"], {"total": 26}),
    (["fuel", EXAMPLE, "--player", "Anna", "--buy", "1 coal"], {"total": 3, "fits": True}),
    (["fuel", "--with", "fuel: start", "--with", "Anna: 4 cities; plants 5, 8"], {"total": 7}),
    (["power", GAME], {"cites": ["income-table"]}),
    (
        ["order", "--with", "A: Essen; plants 3", "--with", "B: Köln; plants 4"],
        {"order": ["B", "A"]},
    ),
    (["next", GAME], {"task": "over"}),
    (["next", EXAMPLE, "--with", "phase: 5"], {"ending": False}),
    (["winner", GAME], {"decided_by": "powered"}),
    (["check", EXAMPLE], {"legal": True, "faults": []}),
    (["judge", EXAMPLE, "Anna", "build", "Köln"], {"legal": True, "rule": "cheapest-route"}),
    (["replay", GAME, "--narrate"], {"legal": True, "line": None, "rule": None}),
]


def process(*arguments, env=(), **options):
    command = [sys.executable, "-m", "pgref", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | dict(env), check=False, **options)


@pytest.mark.parametrize(
    ("arguments", "expected"), QUESTIONS, ids=lambda v: str(v[0]) if isinstance(v, list) else ""
)
def test_an_answer_has_the_same_json_and_fits_80_columns_in_every_language(arguments, expected):
    data = cli(*arguments, "--json").json
    assert {key: data[key] for key in expected} == expected
    for language in ("en", "zh-CN", "zh_TW"):
        assert cli(*arguments, "--json", "--lang", language).json == data
        run = cli(*arguments, "--lang", language)
        assert run.status == 0
        assert max(map(width_of, run.out.splitlines())) <= 80


def test_exit_statuses():
    assert cli("judge", EXAMPLE, "Anna build Köln for 19").status == 1
    assert cli("check", "--with", "Anna: plants 5; coal 5").status == 1
    assert cli("fuel", EXAMPLE, "--player", "Anna", "--buy", "3 coal").status == 1
    assert cli("path", "Essen", "Kiel", "--regions", "west").status == 1
    missing = cli("builds", "--with", "Anna: Essen", "--with", "Bob: Köln", "--json")
    assert (missing.status, "step: 2" in missing.json["error"], "step: 2" in missing.err) == (
        2,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["biulds"], "did you mean builds?"),
        (["builds", "--palyer", "A"], "did you mean --player?"),
        (["path"], "Missing A B"),
        (["builds", "--player"], "--player needs a value"),
        (["builds", "--json=yes"], "takes no value"),
        (["order", "a.txt", "b"], "Too many arguments: b"),
        (["builds", "absent.txt"], "no file absent.txt"),
        (["judge", "absent.txt", "Anna pass"], "no file absent.txt"),
        (["builds", "."], "Cannot read"),
        (["builds"], "No position"),
        (["builds", EXAMPLE, "--player", "Ana"], "did you mean Anna?"),
        (["refill", "--map", "germny"], "did you mean germany?"),
        (["income", "many"], "whole number"),
        (["income", "--lang", "fr"], "Unknown language"),
        (["plant", "48"], "no-plant-48"),
    ],
)
def test_a_mistake_on_the_command_line(arguments, message):
    run = cli(*arguments)
    assert run.status == 2
    assert message in run.err
    if "--lang" not in arguments:
        chinese = cli(*arguments[:1], "--lang", "zh-Hant", *arguments[1:])
        assert any("一" <= character <= "鿿" for character in chinese.err)


def test_defaults_come_from_the_environment_and_options_override_the_position(monkeypatch):
    monkeypatch.setenv("PGREF_MAP", "china")
    monkeypatch.setenv("PGREF_EDITION", "recharged")
    context = cli("refill", "--json").json["context"]
    assert (context["map"], context["edition"]) == ("china", "recharged")
    assert cli("path", "Wiesbaden", "Köln", "--json").json["cost"] == 21
    monkeypatch.setenv("PGREF_GAME", str(EXAMPLE))
    assert cli("judge", "Anna build Köln", "-s", "1", "--json").json["rule"] == "city-slots"
    monkeypatch.setenv("LC_ALL", "zh_HK.UTF-8")
    assert "階段" in cli("refill").out


def test_an_answer_says_when_another_edition_would_differ():
    assert "In Recharged: 5" in cli("path", "Essen", "Dortmund").out.splitlines()[0]
    assert "Recharged" not in cli("path", "Essen", "Köln").out
    assert "Recharged" not in cli("path", "Essen", "Dortmund", "--edition", "classic").out


def test_the_refill_uses_a_step_that_has_been_triggered():
    position = lines("players: 4 / step: 1 / Anna: 7 cities")
    assert (
        cli("refill", "--game", "-", "--json", stdin=position).json["refill"]["main"]["coal"] == 6
    )


@pytest.mark.parametrize("width", range(16, 30))
def test_wrapping_keeps_a_number_with_its_unit(width):
    wrapped = wrap("每座城市的第一座房子（10元起）在2020版里也一样。", width)
    assert not [line for line in wrapped if line[-1].isdigit() or width_of(line) > width]


def test_bilingual_output():
    out = cli("judge", EXAMPLE, "Anna build Köln", "--lang", "zh-Hans+en").out
    assert out.index("科隆") < out.index("Köln")


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
def test_a_new_record_can_be_played(language):
    header = cli(
        "new", "-p", "Anna,Bob,Cleo", "--regions", "Essen Köln Fulda", "--lang", language
    ).out
    assert cli("judge", "-", "Anna auction 3", stdin=header).status == 0
    assert cli("next", "--json", stdin=header).json["moves"][0] == "Anna auction 3 for 3"


def test_a_replay_needs_the_zone():
    without_zone = "".join(line for line in GAME.open(encoding="utf-8") if "regions" not in line)
    run = cli("replay", stdin=without_zone)
    assert (run.status, "regions:" in run.err) == (2, True)


def test_keep_going_applies_faults_as_played():
    record = "regions: west / step: 1 / Anna: Essen; money 50 / moves: / Anna build Münster for 12 / Anna build Essen"
    audit = cli("replay", "--keep-going", "--json", stdin=lines(record)).json
    assert [(fault["line"], fault["rule"]) for fault in audit["faults"]] == [
        (5, "cheapest-route"),
        (6, "one-house-per-city"),
    ]
    assert audit["position"]["players"][0]["money"] == 38


def test_a_forgotten_pass_is_one_fault():
    rows = GAME.read_text(encoding="utf-8").splitlines()
    last_builder = next(
        n
        for n, row in enumerate(rows)
        if row.endswith("pass") and "power" in rows[n + 1] and "build" in rows[n - 1]
    )
    del rows[last_builder]
    audit = pgref.replay("\n".join(rows), keep_going=True).data
    assert ([fault["rule"] for fault in audit["faults"]], audit["position"]["phase"]) == (
        ["round-phases"],
        "over",
    )


def test_set_and_force():
    record = "regions: west / step: 1 / Anna: Essen / Bob: Kassel / moves: / set Anna: money 60 / force Anna build Kassel"
    audit = cli("replay", "--json", stdin=lines(record))
    assert (audit.status, audit.json["position"]["players"][0]["money"]) == (0, 60 - 22 - 15)


def test_check_lists_every_fault_at_once():
    position = "players: 3 / step: 1 / market: 5 20 21 22 23 24 25 26 / Anna: Essen; plants 5; oil 5 / Bob: Essen, Köln, Köln"
    faults = cli("check", "--json", stdin=lines(position)).json["faults"]
    assert {fault["rule"] for fault in faults} == {
        "one-house-per-city",
        "city-slots",
        "storage-limit",
        "components",
    }


@pytest.mark.parametrize("command", [command.name for command in on_command_line()])
def test_every_command_has_help(command):
    run = cli(command, "--help")
    assert (run.status, run.out.startswith(f"Usage: pgref {command}")) == (0, True)


def test_help_is_also_a_word():
    assert (cli("help"), cli("help", "plan")) == (cli("--help"), cli("plan", "--help"))


def test_version_and_completion():
    assert cli("--version").out == f"pgref {pgref.__version__}\n"
    asking = {
        "_PGREF_COMPLETE": "complete_bash",
        "COMP_WORDS": "pgref refill --map ko",
        "COMP_CWORD": "3",
    }
    assert process(env=asking, capture_output=True, text=True).stdout.split() == ["korea"]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "gbk"])
def test_output_in_a_legacy_encoding(encoding):
    arguments = ("judge", EXAMPLE, "Anna build Köln for 19", "--lang", "zh-Hant+en")
    run = process(*arguments, env={"PYTHONIOENCODING": encoding}, capture_output=True)
    assert (run.returncode, run.stderr, b"21, not 19" in run.stdout) == (1, b"", True)


def test_a_closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    run = process("plant", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_colour_only_on_a_terminal():
    import pexpect

    def coloured(**env):
        output = pexpect.run(
            f"{sys.executable} -m pgref income 5", env=os.environ | {"TERM": "xterm"} | env
        )
        return b"\x1b[" in output

    assert (coloured(), coloured(NO_COLOR="1"), "\x1b" in cli("income", "5").out) == (
        True,
        False,
        False,
    )


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "gbk", "big5"])
def test_a_record_written_in_a_legacy_encoding_loses_no_name(encoding):
    run = process(
        "new", "-p", "安娜,Jürgen", env={"PYTHONIOENCODING": encoding}, capture_output=True
    )
    assert (run.returncode, cli("next", "--json", stdin=run.stdout).json["player"]) == (0, "安娜")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")  # noqa: PTH110
@pytest.mark.parametrize(
    "arguments", [["income"], ["income", "--json"], ["--help"], ["map", "--svg", "-"], ["shell"]]
)
def test_a_full_disk_gets_one_line(arguments):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        run = process(*arguments, input=b"income 5\n", stdout=full, stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr) == (2, b"Cannot write stdout (No space left on device).\n")


def test_a_map_edited_by_hand_is_not_overwritten(tmp_path):
    picture = tmp_path / "map.svg"
    assert cli("map", "--svg", picture).status == cli("map", "--svg", picture).status == 0
    edited = picture.read_bytes().replace(b"Essen", b"Our town")
    picture.write_bytes(edited)
    assert (cli("map", "--svg", picture).status, picture.read_bytes()) == (2, edited)


@pytest.mark.parametrize(
    ("short", "full"),
    [
        (["setup", "6"], ["setup", "-p", "6"]),
        (["refill", EXAMPLE], ["refill", "--game", EXAMPLE]),
        (["收入", "12"], ["income", "12"]),
        (["路線", "Essen", "Kiel"], ["path", "Essen", "Kiel"]),
        (["builds", EXAMPLE, "--with", "step: 1"], ["builds", EXAMPLE, "-s", "1"]),
        (
            ["builds", "Anna", "--with", "Anna: Essen"],
            ["builds", "--player", "Anna", "--with", "Anna: Essen"],
        ),
        (["path", "Essen", "to", "Kassel"], ["ask", "path Essen to Kassel"]),
        (["who", "wins", "a", "tie"], ["ask", "who wins a tie"]),
        (["-p", "4", "how many regions"], ["ask", "how many regions", "-p", "4"]),
        (["income", "for", "5", "cities"], ["ask", "income for 5 cities"]),
    ],
)
def test_a_short_way_to_say_it(short, full):
    run = cli(*short, "--json")
    assert (run.status, run.json) == (0, cli(*full, "--json").json)


@pytest.mark.parametrize(
    ("name", "tag"),
    [
        *((name, "zh-Hans") for name in ("中文", "简体", "簡體中文", "cn", "zh")),
        *((name, "zh-Hant") for name in ("繁體", "繁体中文", "正體", "tw", "HK")),
        ("English", "en"),
        ("英文+繁體", "en+zh-Hant"),
    ],
)
def test_a_language_by_its_name(name, tag):
    assert cli("refill", "--lang", name) == cli("refill", "--lang", tag)


@pytest.mark.parametrize(
    ("arguments", "stdin", "language"),
    [
        (["收入", "12"], "", "zh-Hans"),
        (["refill", "--map", "韓國"], "", "zh-Hant"),
        (["builds"], "时期：1\n安娜：埃森", "zh-Hans"),
        (["builds"], "階段：1\n安娜：杜塞道天", "zh-Hant"),
        (["builds"], "step: 1 # 第一局\nAnna: Essen", "en"),
    ],
)
def test_with_no_language_set_chinese_is_answered_in_its_own_script(arguments, stdin, language):
    assert cli(*arguments, stdin=stdin) == cli(*arguments, "--lang", language, stdin=stdin)


def test_a_language_that_is_set_stays(monkeypatch):
    monkeypatch.setenv("PGREF_LANG", "en")
    assert cli("收入", "12").out.startswith("Powering 12")


@pytest.mark.parametrize(
    ("typed", "suggested"), [("紐倫保", "紐倫堡"), ("纽伦保", "纽伦堡"), ("漢諾維", "漢諾威")]
)
def test_a_suggestion_is_in_the_script_that_was_typed(typed, suggested):
    assert suggested in cli("path", typed, "柏林").err


def test_builds_shows_every_route_only_when_asked():
    few, every = (cli("builds", EXAMPLE, "--player", "Anna", *more).out for more in ([], ["--all"]))
    assert few.count("-") < every.count("-")


def test_a_look_up_loads_no_engine():
    script = (
        "import sys; from pgref.cli.app import main; main(['income', '5']); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    heavy = ("pgref.engine.play", "pgref.session.session", "pgref.search", "chardet", "tabulate")
    assert not set(heavy) & set(run.stdout.split())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("setup japan", "setup --map japan"),
        ("setup 4 japan", "setup 4 --map japan"),
        ("setup north america 4", "setup 4 --map north-america"),
        ("setup japan recharged 4", "setup 4 --map japan --edition recharged"),
        ("setup 日本 --lang en", "setup --map japan"),
        ("refill japan -p 4", "refill --map japan -p 4"),
        ("map japan", "map --map japan"),
        ("path Lyon Paris --map france", "path Lyon Paris-1 --map france"),
    ],
)
def test_a_bare_name_stands_for_the_longer_form(typed, meant):
    assert cli(*typed.split()) == (0, cli(*meant.split()).out, "")


@pytest.mark.parametrize("command", ["builds", "plan", "fuel", "power"])
def test_a_name_beside_the_file_is_the_player(command):
    meant = cli(command, EXAMPLE, "--player", "Anna")
    assert meant.status == 0
    assert cli(command, EXAMPLE, "Anna") == cli(command, "Anna", EXAMPLE) == meant
    assert "--player Anna" in cli(command, "Anna").err


def test_a_title_alone_is_a_position():
    assert cli("refill", "-", stdin="Friday night, 4 players, step 2") == cli(
        "refill", "--with", "players: 4", "--with", "step: 2"
    )


@pytest.mark.parametrize("width", range(16, 40))
def test_a_number_stays_with_its_chinese_unit(width):
    wrapped = wrap("在 2020 版里，第 3 回合的第一间房子要 10 元，第2间要15元，不是 20 元。", width)
    for phrase in ("2020 版", "第 3 回合", "10 元", "第2间", "15元", "20 元"):
        assert any(phrase in line for line in wrapped)
    assert max(map(width_of, wrapped)) <= width
