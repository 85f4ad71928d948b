"""Positions and games whose answers come from independent engines."""

import json

import pytest

import pgref
from pgref.engine.check import faults
from pgref.engine.replay import audit
from pgref.notation.document import to_document
from pgref.notation.reading import read_record
from tests.support import cli

# How many cases each file has, for the first six boards and for the other eighteen.
SIZES = {
    "cases": {"builds": 522, "winners": 84, "plans": 187, "games": 110, "illegal": 321, "online": 4},
    "expansions/cases": {"builds": 390, "winners": 98, "plans": 115, "games": 131, "illegal": 268},
}  # fmt: skip
every_board = pytest.mark.parametrize("folder", SIZES)


@pytest.fixture
def folder():
    return "cases"


@pytest.fixture
def cases(shared, folder):
    def read(name):
        text = (shared / folder / f"{name}.jsonl").read_text(encoding="utf-8")
        found = [json.loads(line) for line in text.splitlines()]
        assert len(found) == SIZES[folder][name]
        return found

    return read


@pytest.fixture
def game_lines(shared, folder):
    games = shared / folder / "games"
    return lambda case: (games / f"{case['game']}.txt").read_text(encoding="utf-8").splitlines()


def only(document, keys):
    return {key: document[key] for key in keys}


def totals(run):
    return {build["city"]: build["total"] for build in run.json["builds"] if build["total"]}


@every_board
def test_builds(cases):
    for case in cases("builds"):
        run = cli("builds", "--player", case["player"], "--json", stdin=case["position"])
        assert totals(run) == case["builds"], case["position"]
        cities = [city["city"] for city in (*run.json["builds"], *run.json["blocked"])]
        assert sorted(cities) == sorted(pgref.read(case["position"]).position.board.cities)
        assert "impossible" not in run.out


def test_builds_in_online_exports(cases, shared):
    for case in cases("online"):
        export = shared / "cases" / "online" / case["file"]
        assert totals(cli("builds", export, "--player", case["player"], "--json")) == case["builds"]


def test_every_online_export_is_a_possible_position(shared):
    for export in (shared / "cases" / "online").iterdir():
        assert cli("check", export, "--json").json["faults"] == []


@every_board
def test_winners(cases):
    for case in cases("winners"):
        winner = pgref.read(case["position"]).winner()
        assert winner.data["ranking"] == case["ranking"]
        assert not winner.noting("impossible"), case["position"]


@every_board
def test_plans(cases):
    for case in cases("plans"):
        answer = pgref.read(case["position"]).plan(case["player"], count=case["count"])
        plan = answer.data
        assert not answer.noting("impossible"), case["position"]
        assert (plan["total"], len(set(plan["order"]))) == (case["total"], case["count"])


@every_board
def test_games_reach_every_checkpoint_and_ranking(cases, game_lines):
    for case in cases("games"):
        text = "\n".join(game_lines(case))
        record = read_record(text)
        position, line = record.start, 0
        for checkpoint in case["checkpoints"]:
            entries = [entry for entry in record.entries if line < entry.line <= checkpoint["line"]]
            stretch = record._replace(start=position, entries=entries)
            position, line = audit(stretch, keep_going=True).position, checkpoint["line"]
            found, due = to_document(position), checkpoint["position"]
            found["players"] = [only(seat, due["players"][0]) for seat in found["players"]]
            assert only(found, due) == due, (case["game"], line)
            assert faults(position) == [], (case["game"], line)
        replayed = pgref.replay(text, keep_going=True)
        assert replayed.data.get("ranking") == case.get("ranking")
        found = [(fault["line"], fault["rule"]) for fault in replayed.data["faults"]]
        assert found == ([(150, case["fault"])] if "fault" in case else [])
        assert not replayed.noting("impossible")


@every_board
def test_illegal_moves(cases, game_lines):
    for case in cases("illegal"):
        text = "\n".join([*game_lines(case)[: case["line"] - 1], case["move"]])
        verdict = pgref.replay(text)
        assert (verdict.ok, verdict.data["line"]) == (False, case["line"])
        assert verdict.data["rule"] == (case["rule"] or verdict.data["rule"]) is not None
        assert verdict.data["rule"] in pgref.text(verdict)


def without(key, text):
    return "\n".join(line for line in text.splitlines() if not line.startswith(f"{key}:"))


def test_with_no_zone_no_price_is_silently_wrong(cases):
    detours = 0
    for case in cases("builds"):
        state = pgref.read(without("regions", case["position"]))
        offers = {offer["city"]: offer for offer in state.builds(case["player"]).data["builds"]}
        for city, total in case["builds"].items():
            if offers[city]["total"] != total:
                assert offers[city]["depends_on"]
                others = state.plan(case["player"], cities=city).data["alternatives"]
                assert total in [other["total"] for other in others], (case["position"], city)
                detours += 1
    assert detours


def test_with_no_edition_every_game_is_read_as_it_was_played(cases, game_lines):
    for case in cases("games"):
        whole = "\n".join(game_lines(case))
        given, shown = (pgref.replay(text) for text in (whole, without("edition", whole)))
        assert shown.ok == given.ok, case["game"]
        assert shown.data["position"]["players"] == given.data["position"]["players"]
