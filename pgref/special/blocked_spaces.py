"""With few players, some spaces are blocked before the game. Routes may still cross them."""

from collections import Counter
from collections.abc import Iterator

from pgref.engine.hooks import Rule, State, Topic
from pgref.engine.position import Position
from pgref.engine.sites import Sites
from pgref.findings import Finding
from pgref.tables.schema import Amount, ByCount

BLOCKED = State[tuple[str, ...]]("blocked", "cities")


class BlockedSpaces(Rule):
    clause: str = "manhattan-setup"
    # One set: how many spaces of each price. `sets` says how many are blocked, by player count.
    by_price: dict[int, Amount]
    sets: ByCount
    states = (BLOCKED,)

    def _due(self, players: int) -> dict[int, int]:
        sets = self.sets.get(players, 0)
        return {price: count * sets for price, count in self.by_price.items() if sets}

    def _is_unknown(self, position: Position) -> bool:
        return BLOCKED.of(position) is None and any(map(self._due, position.possible_counts()))

    def remarks(self, position: Position, topic: Topic) -> Iterator[Finding]:
        if topic == "setup" and (due := self._due(position.player_count or 0)):
            yield self.finding("block-spaces", spaces=due)
        elif topic == "build" and self._is_unknown(position):
            yield self.finding("blocked-unchecked")

    def survey(self, sites: Sites) -> None:
        """A game that is kept turn by turn needs the list. One price need not wait for it."""
        position = sites.position
        if position.turn and self._is_unknown(position):
            BLOCKED.need(position)
        sites.close(BLOCKED.of(position) or (), self.finding("space-blocked"))

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        if (blocked := BLOCKED.of(position)) is None:
            return found
        prices = Counter(position.rules.spaces[3][space][0] for space in blocked)
        if position.player_count and prices != (due := self._due(position.player_count)):
            found = [
                *found,
                self.finding("wrongly-blocked", count=position.player_count, spaces=due),
            ]
        return found + [
            self.finding("space-blocked", city=c) for c in blocked if position.owners(c)
        ]
