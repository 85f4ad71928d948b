"""Time every command through each interface: `python -m tests.benchmark [cli shell api ...]`.

It prints Markdown tables. Inputs are played afresh by the bot from a new seed on each run, so
nothing can be tuned to them.
"""

import io
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from random import Random

import networkx
from tabulate import tabulate

import pgref
from pgref.notation.writing import Writer
from pgref.shell.replies import print_reply
from pgref.shell.session import Session
from pgref.tables import Selection, shipped
from tests import bot
from tests.conftest import SHARED

EMPTY_APP = """
import typer
app = typer.Typer()
@app.command()
def main(count: int = 1): print(count)
app()
"""
LOOKUPS = [
    "income 5",
    "refill -p 4 -s 2",
    "setup -p 4",
    "plant 25",
    "path Essen Berlin",
    "path Seattle Miami",
]
TEXTS = [
    "new -p 4",
    "rule winner",
    "ask can I build through a full city",
    "ask 最后一轮还发钱吗",
    "term step",
    "diff",
    "map",
    "builds --with 'Anna: Essen'",
]
# Each as a command line after FILE, and as a call on a `pgref.Table`.
QUERIES = {
    "builds": lambda table: table.builds(),
    "plan --count 4": lambda table: table.plan(count=4),
    "fuel": lambda table: table.fuel(),
    "power": lambda table: table.power(),
    "order": lambda table: table.order(),
    "next": lambda table: table.next(),
    "winner": lambda table: table.winner(),
    "check": lambda table: table.check(),
    "judge 'Anna pass'": lambda table: table.judge("Anna pass"),
}
API_LOOKUPS = {
    "income 5": lambda table: table.income(5),
    "refill": lambda table: table.refill(),
    "setup": lambda table: table.setup(),
    "plant 25": lambda table: table.plant(25),
}


def inputs(random):
    """A three-player position from round 2, and a six-player record up to its last build."""
    _, steps = bot.game(Selection(random.choice(shipped("boards"))), 3, random)
    early = next(before for before, _, _ in steps if (before.round, before.phase) == (2, "build"))
    header, steps = bot.game(Selection(random.choice(shipped("boards")), "recharged"), 6, random)
    writer = Writer(steps[0][0].rules)
    record = header + "".join(f"{writer.move(move)}\n" for _, move, _ in steps[:-1])
    return {"small": Writer(early.rules).position(early), "large": record}


def median_ms(call, repeats=15):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def run_process(command):
    """Milliseconds, and peak memory in MB."""
    # A child forked from this large process would inherit its peak, so a small one starts it.
    launcher = (
        "import os, sys, time\nstart = time.perf_counter()\n"
        "quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]\n"
        "_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)\n"
        "assert os.waitstatus_to_exitcode(status) in (0, 1)\n"
        "print((time.perf_counter() - start) * 1000, usage.ru_maxrss / 1024)"
    )
    output = subprocess.check_output([sys.executable, "-S", "-c", launcher, *command])
    return tuple(map(float, output.split()))


def through_the_command_line(texts, folder):
    program = str(Path(sys.executable).with_name("pgref"))
    (folder / "empty.py").write_text(EMPTY_APP)
    commands = {"empty typer app": [sys.executable, str(folder / "empty.py")]}
    commands |= {line: [program, *shlex.split(line)] for line in LOOKUPS + TEXTS}
    for size, text in texts.items():
        (folder / size).write_text(text, encoding="utf-8")
        for line in (*QUERIES, "replay"):
            name, *rest = shlex.split(line)
            commands[f"{name} FILE ({size})"] = [program, name, str(folder / size), *rest]
    # Taking turns spreads any other load on the machine over all of them.
    rounds = [{name: run_process(command) for name, command in commands.items()} for _ in range(9)]
    times = {name: statistics.median(one[name][0] for one in rounds) for name in commands}
    rows = [
        [name, round(ms), round(ms / times["empty typer app"], 2), round(rounds[0][name][1])]
        for name, ms in times.items()
    ]
    return ["Command", "ms", "Ratio", "Peak MB"], rows


def through_the_shell(texts, folder):
    def answer(session, *lines):
        with redirect_stdout(io.StringIO()):
            for line in lines:
                for reply in session.enter(line):
                    assert print_reply(reply) < 2, line

    rows = {}
    for size, text in texts.items():
        (folder / f"{size}.txt").write_text(text, encoding="utf-8")
        session = Session(str(folder / f"{size}.txt"))
        position = pgref.read(text).position
        a, b = sorted(position.zone)[:2]
        for line in (*API_LOOKUPS, *TEXTS[1:-1], *QUERIES):
            rows.setdefault(line, []).append(median_ms(partial(answer, session, line)))
        rows.setdefault("path", []).append(median_ms(partial(answer, session, f"path {a}, {b}")))
        saved = median_ms(partial(answer, session, f"{position.turn} pass", "undo")) / 2
        rows.setdefault("a move, saved", []).append(saved)
    return ["Line", "Small, ms", "Large, ms"], [
        [line, *(round(t, 1) for t in ms)] for line, ms in rows.items()
    ]


def through_the_api(texts, _):
    tables = [pgref.read(text) for text in texts.values()]
    rows = [
        [call.__name__, *(round(median_ms(partial(call, text)), 2) for text in texts.values())]
        for call in (pgref.read, pgref.replay)
    ]
    for line, call in (API_LOOKUPS | QUERIES).items():
        rows.append([line, *(round(median_ms(partial(call, table)), 2) for table in tables)])
    return ["Call", "Small, ms", "Large, ms"], rows


def pricing(texts, _):
    reference = SHARED / "cases" / "builds.jsonl"
    cases = [{"position": text, "player": "Anna"} for text in texts.values()] * 100
    if reference.exists():
        cases = [json.loads(line) for line in reference.read_text(encoding="utf-8").splitlines()]
    ours, theirs = [], []
    for case in cases:
        table = pgref.read(case["position"])
        position = table.position
        if sources := set(position.player(case["player"]).cities):
            graph = networkx.Graph()
            graph.add_nodes_from(position.zone)
            for a in position.zone:
                links = position.rules.board.links[a].items()
                graph.add_weighted_edges_from(
                    (a, b, cost) for b, cost in links if b in position.zone
                )
            ours.append(partial(table.prices, case["player"]))
            theirs.append(partial(networkx.multi_source_dijkstra, graph, sources))
    each = [
        median_ms(lambda calls=calls: [call() for call in calls]) * 1000 / len(calls)
        for calls in (ours, theirs)
    ]
    row = [len(ours), *(round(micros, 1) for micros in each), round(each[1] / each[0], 1)]
    return ["Positions", "pgref, µs", "networkx, µs", "Times as fast"], [row]


def planning(*_):
    rows = []
    for board in shipped("boards"):
        cities = pgref.read(board=board).position.rules.board.cities
        plans = (partial(pgref.read(f"Anna: {city}").plan, count=12) for city in cities)
        times = [median_ms(plan, 1) for plan in plans]
        rows.append([board, round(statistics.median(times)), round(max(times))])
    return ["12 cities, from each start", "Median, ms", "Worst, ms"], rows


def scaling(*_):
    rows = []
    for moves in (200, 2_000, 20_000):
        pairs = (
            f"set Anna: money {100 + n}\nAnna buy 0 coal for 0\nAnna +Köln\nAnna -Köln\n"
            for n in range(moves // 4)
        )
        text = "Anna: Essen; plants 4\nmoves:\n" + "".join(pairs)
        elapsed = median_ms(partial(pgref.replay, text), 3)
        tracemalloc.start()
        assert pgref.replay(text).ok
        rows.append([moves, round(elapsed), round(tracemalloc.get_traced_memory()[1] / 1e6, 1)])
        tracemalloc.stop()
    return ["Moves replayed", "ms", "Peak MB allocated"], rows


PARTS = {
    "cli": through_the_command_line,
    "shell": through_the_shell,
    "api": through_the_api,
    "pricing": pricing,
    "planning": planning,
    "scaling": scaling,
}

if __name__ == "__main__":
    seed = int.from_bytes(os.urandom(2))
    samples = inputs(Random(seed))
    print(f"Seed {seed}; the large record has {samples['large'].count(chr(10))} lines.")
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or PARTS:
            headers, table_rows = PARTS[part](samples, Path(scratch))
            print(f"\n{tabulate(table_rows, headers, 'github')}")
