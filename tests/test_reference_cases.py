"""Positions and games whose answers come from two independent engines."""

import json

import pytest

import pgref
from pgref.answers.verdicts import replay
from pgref.notation.reading import read_record
from tests.support import cli


@pytest.fixture
def cases(shared):
    def read(name, expected):
        text = (shared / "cases" / f"{name}.jsonl").read_text(encoding="utf-8")
        found = [json.loads(line) for line in text.splitlines()]
        assert len(found) == expected
        return found

    return read


def game_lines(shared, case):
    path = shared / "cases" / "games" / f"{case['game']}.txt"
    return path.read_text(encoding="utf-8").splitlines()


def totals(run):
    return {build["city"]: build["total"] for build in run.json["builds"]}


def test_builds(cases):
    for case in cases("builds", 522):
        run = cli("builds", "--player", case["player"], "--json", stdin=case["position"])
        assert totals(run) == case["builds"], case["position"]
        assert len(run.json["builds"]) + len(run.json["blocked"]) == 42
        assert "impossible" not in run.out


def test_builds_in_online_exports(cases, shared):
    for case in cases("online", 4):
        export = shared / "cases" / "online" / case["file"]
        assert totals(cli("builds", export, "--player", case["player"], "--json")) == case["builds"]


def test_every_online_export_is_a_possible_position(shared):
    for export in (shared / "cases" / "online").iterdir():
        assert cli("check", export, "--json").json["faults"] == []


def test_winners(cases):
    for case in cases("winners", 84):
        assert pgref.read(case["position"]).winner().data["ranking"] == case["ranking"]


def test_plans(cases):
    for case in cases("plans", 187):
        plan = pgref.read(case["position"]).plan(case["player"], count=case["count"]).data
        assert (plan["total"], len(set(plan["order"]))) == (case["total"], case["count"])


def test_games_reach_every_checkpoint_and_ranking(cases, shared):
    for case in cases("games", 110):
        record = read_record("\n".join(game_lines(shared, case)))
        for checkpoint in case["checkpoints"]:
            so_far = tuple(entry for entry in record.entries if entry.line <= checkpoint["line"])
            position = replay(record._replace(entries=so_far), keep_going=True).data["position"]
            assert {key: position[key] for key in checkpoint["position"]} == checkpoint["position"]
        audit = replay(record, keep_going=True).data
        assert audit.get("ranking") == case.get("ranking")
        faults = [(fault["line"], fault["rule"]) for fault in audit["faults"]]
        assert faults == ([(150, case["fault"])] if "fault" in case else [])


def test_illegal_moves(cases, shared):
    for case in cases("illegal", 321):
        text = "\n".join([*game_lines(shared, case)[: case["line"] - 1], case["move"]])
        verdict = pgref.replay(text)
        assert (verdict.ok, verdict.data["line"]) == (False, case["line"])
        assert verdict.data["rule"] == (case["rule"] or verdict.data["rule"]) is not None
        assert verdict.data["rule"] in pgref.text(verdict)


def without(key, text):
    return "\n".join(line for line in text.splitlines() if not line.startswith(f"{key}:"))


def test_with_no_zone_no_price_is_silently_wrong(cases):
    detours = 0
    for case in cases("builds", 522):
        state = pgref.read(without("regions", case["position"]))
        offers = {offer["city"]: offer for offer in state.builds(case["player"]).data["builds"]}
        for city, total in case["builds"].items():
            if offers[city]["total"] != total:
                assert offers[city]["depends_on"]
                others = state.plan(case["player"], cities=city).data["alternatives"]
                assert total in [other["total"] for other in others], (case["position"], city)
                detours += 1
    assert detours


def test_with_no_edition_every_game_is_read_as_it_was_played(cases, shared):
    for case in cases("games", 110):
        whole = "\n".join(game_lines(shared, case))
        given, shown = (pgref.replay(text) for text in (whole, without("edition", whole)))
        assert shown.ok == given.ok, case["game"]
        assert shown.data["position"]["players"] == given.data["position"]["players"]
