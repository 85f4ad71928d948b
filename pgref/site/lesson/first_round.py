"""A first round, played by the engine from one of the records beside this file."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, cast

from pgref.answers.verdicts import Judgement
from pgref.api import read
from pgref.findings import Finding
from pgref.site.club import Volume
from pgref.site.games import Choice
from pgref.tables import RuleSet

# As `Table.to_json` gives it.
State = dict[str, Any]
_MOVES = "moves:\n"


class PlayedMove(NamedTuple):
    # The first word of its line in the record.
    player: str
    events: Sequence[Finding]


class PlayedPhase(NamedTuple):
    """Its moves, and the table before and after them."""

    before: State
    moves: list[PlayedMove]
    after: State


class FirstRound(NamedTuple):
    game: Choice
    phases: dict[str, PlayedPhase]


def record_for(choice: Choice) -> str:
    """The round to show a reader: in their edition, and against the Trust if they will face it."""
    return "trust" if "trust-order" in choice.clauses else choice.rules.edition


@cache
def first_round(volume: Volume, record: str) -> FirstRound:
    say = volume.words.say
    # Translators: the three players of the lesson's example. No spaces.
    names = {"a": say("Anna"), "b": say("Bob"), "c": say("Cleo")}
    text = Path(__file__).with_name(f"{record}.txt").read_text(encoding="utf-8")
    header, _, moves = text.format_map(names).partition(_MOVES)
    table = read(header + _MOVES)
    rules: RuleSet = table.position.rules
    phases: dict[str, PlayedPhase] = {}
    for move in moves.splitlines():
        before, verdict = table.to_json(), cast(Judgement, table.judge(move).body)
        table = table.play(move)
        player, verb, *_ = move.split()
        name = verb if verb == "place" else before["phase"]
        phase = phases.get(name, PlayedPhase(before, [], before))
        phase.moves.append(PlayedMove(player, verdict.events))
        phases[name] = phase._replace(after=table.to_json())
    return FirstRound(Choice(rules, len(table.to_json()["players"])), phases)
