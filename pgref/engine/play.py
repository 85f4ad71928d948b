"""One move being played out: the position so far, and what has happened to it."""

from typing import Any

from pgref.engine.position import Player, Position
from pgref.findings import Finding, Refusal


class Play:
    def __init__(self, position: Position, *, forced: bool = False) -> None:
        self.position = position
        self.rules = position.rules
        self.forced = forced
        self.events: list[Finding] = []
        self.faults: list[Finding] = []
        # Cards that a preview has drawn without knowing them.
        self.unseen = 0

    def change(self, **fields: Any) -> None:
        self.position = self.position._replace(**fields)

    def update(self, player: Player) -> None:
        self.position = self.position.with_player(player)

    def then(self, *tasks: str) -> None:
        """Do these next, ahead of whatever else is due."""
        self.change(due=(*tasks, *self.position.due))

    def tell(self, kind: str, rule: str | None = None, /, **facts: Any) -> None:
        self.events.append(Finding(kind, rule, facts))

    def fault(self, kind: str, rule: str | None, /, **facts: Any) -> None:
        """Refuse the move, unless it is forced. What cannot be applied at all raises `Refusal`."""
        if not self.forced:
            raise Refusal(kind, rule, **facts)
        self.faults.append(Finding(kind, rule, facts))

    def check_turn(self, name: str, rule: str = "phase-directions") -> None:
        turn = self.position.turn
        if turn is None:
            self.tell("turn-unchecked")
        elif turn != name:
            self.fault("out-of-turn", rule, player=name, other=turn)

    def check_cash(self, player: Player, price: int, kind: str, rule: str, **facts: Any) -> None:
        if player.money is None:
            self.tell("cash-unchecked", player=player.name)
        elif not player.affords(price):
            self.fault(kind, rule, player=player.name, price=price, money=player.money, **facts)

    def let_stand(self) -> None:
        """The table's own decision turns a forced move's faults into a remark."""
        self.events[:0] = [Finding("let-stand", fault.rule, {}) for fault in self.faults[:1]]
        self.faults = []

    def end_turn(self, name: str) -> None:
        if self.position.turn is not None:
            self.change(acted=(*self.position.acted, name), due=(*self.position.due, "next-turn"))
