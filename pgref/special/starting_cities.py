"""Each player reserves a first city before the game, and nobody else enters it in Step 1."""

from collections.abc import Iterator

from pgref.engine.hooks import Rule, State, Task, Topic
from pgref.engine.moves import Choices, Pick
from pgref.engine.network import network
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.engine.sites import Sites
from pgref.findings import Finding, Refusal

RESERVED = State[str]("reserved", "city", per_player=True)


def reserved_cities(position: Position) -> dict[str, str]:
    """Each with its owner."""
    return {city: player.name for player in position.players if (city := RESERVED.of(player))}


def unclaimed_cities(position: Position) -> list[str]:
    taken, spaces = {*position.houses(), *reserved_cities(position)}, position.rules.spaces[1]
    return [city for city in network(position).cities if city not in taken and spaces[city]]


class StartingCities(Rule):
    clause: str = "starting-city-option"
    states = (RESERVED,)

    def tasks(self) -> dict[str, Task]:
        task = Task(before=("deal",), waits=self._owed, takes=self._reserve, clause=self.clause)
        return {"reserve": task}

    def remarks(self, position: Position, topic: Topic) -> Iterator[Finding]:
        if topic == "setup":
            yield self.finding("reserve-cities")

    def survey(self, sites: Sites) -> None:
        builder = sites.builder
        for city, owner in reserved_cities(sites.position).items():
            if owner != builder.name and sites.position.step == 1:
                sites.close([city], self.finding("reserved", other=owner))
        if not builder.cities and (own := RESERVED.of(builder)) and own in sites.house_prices():
            others = (city for city in sites.network.cities if city != own)
            sites.close(others, self.finding("start-reserved", city=own), for_now=True)

    def _owed(self, position: Position) -> Choices | None:
        for name in position.order or ():
            if not position.is_dummy(name) and RESERVED.of(position.player(name)) is None:
                cities = unclaimed_cities(position)
                return Choices("reserve", name, [Pick(name, "reserve", (c,)) for c in cities])
        return None

    def _reserve(self, outcome: Outcome, name: str, city: str) -> None:
        if city not in unclaimed_cities(outcome.position):
            raise Refusal("city-claimed", self.clause, city=city)
        outcome.update(RESERVED.on(outcome.position.player(name), city))
        outcome.report(self.finding("city-reserved", player=name, city=city))
