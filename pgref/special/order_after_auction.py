"""Player order is set after each auction phase, not before it."""

from pgref.engine.hooks import Rule, Task, Topic
from pgref.engine.order import reorder
from pgref.engine.position import Position
from pgref.findings import Finding


class OrderAfterAuction(Rule):
    clause: str = "bw-order-after-auction"

    def tasks(self) -> dict[str, Task]:
        return {
            "reorder": Task(lambda outcome: outcome.report(self.finding("order-stays"))),
            "close-auction": Task(lambda outcome: reorder(outcome, self.clause)),
        }

    def remarks(self, position: Position, topic: Topic) -> list[Finding]:
        return [self.finding("auction-just-ended")] if topic == "order" else []

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        last_rounds_order = position.phase == "auction"
        return [fault for fault in found if not (last_rounds_order and fault.kind == "wrong-order")]
