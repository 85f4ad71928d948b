"""Fuel is bought one token a turn, round and round, until everyone has passed."""

from pgref.engine.hooks import Rule
from pgref.engine.moves import Action, Buy, Pass
from pgref.engine.order import acting_order
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.findings import Finding


class OneToken(Rule):
    clause: str = "india-one-token"

    def move_fault(self, position: Position, move: Action) -> Finding | None:
        if not isinstance(move, Buy):
            return None
        if position.phase == "fuel" and move.player in position.passed:
            return self.finding("left-the-phase", player=move.player)
        return self.finding("one-token-a-turn") if sum(move.tokens) > 1 else None

    def after_move(self, outcome: Outcome, move: Action, before: Position) -> None:
        if isinstance(move, Buy | Pass) and before.phase == "fuel":
            left = (move.player,) if isinstance(move, Pass) else ()
            passed = tuple(dict.fromkeys((*before.passed, *left)))
            outcome.change(passed=passed, acted=(move.player,) if before.turn else ())

    def still_to_act(self, position: Position, names: list[str]) -> list[str]:
        if position.phase != "fuel":
            return names
        order = acting_order(position.order or (), position.phase)
        after = order.index(position.acted[-1]) + 1 if position.acted else 0
        return [name for name in order[after:] + order[:after] if name not in position.passed]
