"""What one move leads to, as it is worked out: the position so far, and what has happened."""

from typing import Any, TypeVar

from pgref.engine.hooks import State, with_attached
from pgref.engine.position import Player, Position
from pgref.findings import Finding, Refusal

T = TypeVar("T")


class Outcome:
    def __init__(self, position: Position, *, forced: bool = False) -> None:
        self.position = position
        self.rules = position.rules
        self.forced = forced
        self.events: list[Finding] = []
        self.faults: list[Finding] = []
        self.move_starts = 0
        # Cards that a preview has drawn without knowing them.
        self.unseen = 0

    def change(self, **fields: Any) -> None:
        self.position = self.position._replace(**fields)

    def update(self, player: Player) -> None:
        self.position = self.position.with_player(player)

    def keep(self, state: State[T], value: T | None) -> None:
        self.position = state.on(self.position, value)

    def then(self, *tasks: str) -> None:
        """Do these next, ahead of whatever else is due."""
        self.change(due=(*with_attached(self.position, tasks), *self.position.due))

    def tell(self, kind: str, rule: str | None = None, /, **facts: Any) -> None:
        self.events.append(Finding(kind, rule, facts))

    def report(self, event: Finding) -> None:
        self.events.append(event)

    def tell_first(self, kind: str, rule: str, /, **facts: Any) -> None:
        """The move itself comes ahead of what was noticed while checking it."""
        self.events.insert(self.move_starts, Finding(kind, rule, facts))
        self.move_starts += 1

    def fault(self, kind: str, rule: str | None, /, **facts: Any) -> None:
        """Refuse the move, unless it is forced. What cannot be applied at all raises `Refusal`."""
        if not self.forced:
            raise Refusal(kind, rule, **facts)
        self.faults.append(Finding(kind, rule, facts))

    def object_to(self, fault: Finding | None) -> None:
        if fault:
            self.fault(fault.kind, fault.rule, **fault.facts)

    def check_turn(self, name: str, rule: str = "phase-directions") -> None:
        turn = self.position.turn
        if turn is None:
            self.tell("turn-unchecked")
        elif turn != name:
            self.fault("out-of-turn", rule, player=name, other=turn)

    def check_cash(self, player: Player, price: int, kind: str, rule: str, **facts: Any) -> None:
        if player.money is None:
            self.tell("cash-unchecked", player=player.name, price=price)
        elif not player.affords(price):
            self.fault(kind, rule, player=player.name, price=price, money=player.money, **facts)

    def let_stand(self) -> None:
        """The table's own decision turns a forced move's faults into a remark."""
        self.events[:0] = [Finding("let-stand", fault.rule, {}) for fault in self.faults[:1]]
        self.faults = []

    def end_turn(self, name: str) -> None:
        if self.position.turn is not None:
            self.change(acted=(*self.position.acted, name), due=(*self.position.due, "next-turn"))
