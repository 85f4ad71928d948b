"""Time every command through each interface: `python -m tests.benchmark [cli shell api ...]`.

It prints Markdown tables. Inputs are played afresh by the bot from a new seed on each run, so
nothing can be tuned to them.
"""

import io
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from random import Random

import networkx
from tabulate import tabulate

import pgref
from pgref.engine.network import network
from pgref.notation.writing import Writer
from pgref.session.session import Session as Bare
from pgref.shell.replies import print_reply
from pgref.shell.session import Session
from pgref.tables import Selection, shipped
from pgref.tables.files import editions_of
from tests import bot
from tests.conftest import SHARED
from tests.sentences.scoring import OWN_SETS, read_cases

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
    "path Lucknow Jaipur",
    "refill -p 4 -s 2 --map japan",
    "setup -p 4 --map manhattan",
]
TEXTS = [
    "new -p 4",
    "rule winner",
    "ask can I build through a full city",
    "ask 最后一轮还发钱吗",
    "4 coal if the cheapest is 3",
    "埃森到卡塞尔多少钱",
    "term step",
    "diff",
    "diff india",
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
    small, large = random.sample(shipped("boards"), 2)
    _, steps = bot.game(Selection(small, editions_of(small)[0]), 3, random)
    early = next(before for before, _, _ in steps if (before.round, before.phase) == (2, "build"))
    header, steps = bot.game(Selection(large, "recharged"), 6, random)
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
        "assert os.waitstatus_to_exitcode(status) in (0, 1), sys.argv\n"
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
        commands[f"a sentence ({size})"] = [program, "who is winning", "--game", str(folder / size)]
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


def sentences(*_):
    """Each at a prompt that is already running, and has been told the position."""
    times = {}
    for case in (case for path in OWN_SETS for case in read_cases(path)):
        session = Bare(case.get("position") or "")
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            elapsed = median_ms(lambda s=session, c=case: [*map(print_reply, s.enter(c["say"]))], 1)
        times.setdefault(case["lang"], []).append(elapsed)
    rows = [
        [language, len(ms), *(round(statistics.quantiles(ms, n=20)[at], 1) for at in (9, 18))]
        for language, ms in times.items()
    ]
    return ["Language", "Sentences", "Median, ms", "95th percentile, ms"], rows


def priced(tables):
    """Each zone's distances are worked out beforehand, as networkx's graph is."""
    ours, theirs, networks = [], [], set()
    for table, player in tables:
        position = table.position
        graph = networkx.Graph()
        graph.add_nodes_from(zone := position.cities_in_play)
        for a in zone:
            links = position.rules.board.links[a].items()
            graph.add_weighted_edges_from((a, b, cost) for b, cost in links if b in zone)
        networks.add(network(position))
        ours.append(partial(table.prices, player))
        sources = set(position.player(player).cities)
        theirs.append(partial(networkx.multi_source_dijkstra, graph, sources))

    def micros(calls):
        start = time.process_time()
        for call in calls:
            call()
        return (time.process_time() - start) * 1e6 / len(calls)

    def one_round():
        for known in networks:
            known.reach.cache_clear()
        return micros(theirs), micros(ours), micros(ours)

    usual, *own = map(statistics.median, zip(*(one_round() for _ in range(51)), strict=True))
    return [len(ours), round(usual, 1), *(round(usual / one, 1) for one in own)]


def pricing(texts, _):
    cases = [{"position": text, "player": "Anna", "own": True} for text in texts.values()]
    for folder in (SHARED, SHARED / "expansions"):
        reference = folder / "cases" / "builds.jsonl"
        cases += read_cases(reference) if reference.exists() else []
    sets = {}
    for case in cases:
        table = pgref.read(case["position"])
        if table.position.player(case["player"]).cities:
            for name in ["the bot's"] if "own" in case else ["all boards", table.position.board.id]:
                sets.setdefault(name, []).append((table, case["player"]))
    headers = ["Positions", "Count", "networkx, µs", "Times as fast, first asked", "Asked again"]
    return headers, [[name, *priced(tables)] for name, tables in sets.items()]


def planning(*_):
    rows = []
    for board in shipped("boards"):
        rules = pgref.read(board=board).position.rules
        lines = "step: 1\nblocked: none" if "blocked-spaces" in rules.special else "step: 3"
        lines += "\nround: 5\nAnna: {}" + "; jump unused" * ("second-network" in rules.special)
        tables = (pgref.read(lines.format(city), board=board) for city in rules.board.cities)
        count = 8 if len(rules.board.cities) > 80 else 12
        times = [median_ms(partial(table.plan, count=count), 1) for table in tables]
        rows.append([board, count, round(statistics.median(times)), round(max(times))])
    return ["From each start", "Cities", "Median, ms", "Worst, ms"], rows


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
    "sentences": sentences,
    "pricing": pricing,
    "planning": planning,
    "scaling": scaling,
}

if __name__ == "__main__":
    seed = int.from_bytes(os.urandom(2))
    samples = inputs(Random(seed))
    shapes = [
        f"{text.splitlines()[0]}, {len(text.splitlines())} lines" for text in samples.values()
    ]
    print(f"Seed {seed}: {'; '.join(shapes)}.")
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or PARTS:
            headers, table_rows = PARTS[part](samples, Path(scratch))
            print(f"\n{tabulate(table_rows, headers, 'github')}")
