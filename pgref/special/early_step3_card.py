"""The Step 3 card starts with some plants beneath it."""

from collections.abc import Iterator

from pgref.engine.hooks import Rule, Topic
from pgref.engine.position import Position
from pgref.findings import Finding
from pgref.tables import STEP3
from pgref.tables.schema import Small


class EarlyStep3Card(Rule):
    clause: str = "uk-step3-card"
    beneath: Small

    def remarks(self, position: Position, topic: Topic) -> Iterator[Finding]:
        if topic == "setup":
            yield self.finding("plants-beneath-step3", count=self.beneath)

    def next_cards(self, position: Position, cards: frozenset[str]) -> frozenset[str]:
        is_next = position.deck and position.deck.cards_above(STEP3.id) == self.beneath
        return frozenset([STEP3.id]) if is_next else cards
