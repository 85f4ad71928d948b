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

    def remarks(self, position: Position, topic: Topic) -> Iterator[Finding]:
        if topic == "setup" and (due := self._due(position.player_count or 0)):
            yield self.finding("block-spaces", spaces=due)

    def survey(self, sites: Sites) -> None:
        position = sites.position
        if BLOCKED.of(position) is not None or any(map(self._due, position.possible_counts())):
            sites.close(BLOCKED.need(position), self.finding("space-blocked"))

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
