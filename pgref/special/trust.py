"""The Trust: a third hand for two players, with houses and plants but no money."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pgref.engine import market
from pgref.engine.fuel import on_market, restocked
from pgref.engine.hooks import Rule, Task, Topic
from pgref.engine.moves import Action, Choices, Pick, Turn
from pgref.engine.network import network
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position, need
from pgref.engine.sites import Quote, Sites
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.engine.zone import blocks
from pgref.findings import Finding, Refusal, finding
from pgref.special.starting_cities import reserved_cities, unclaimed_cities
from pgref.tables import FUELS
from pgref.tables.schema import Amount, Positive, Small

NAME = "Trust"


def _sites(position: Position) -> list[str]:
    placed, links = position.player(NAME).cities, network(position).links
    # A city that the zone cuts off would leave the other houses nowhere to go.
    return [c for c in unclaimed_cities(position) if links[c].keys() & (placed or links[c])]


def _one_firing_from(position: Position, market_name: str) -> Tokens:
    """Hybrids come last and alternate, taking the other fuel when one runs out."""
    plants = [plant.face for plant in position.player(NAME).need_plants()]
    taken: dict[str, int] = dict.fromkeys(FUELS, 0)
    for plant in sorted(plants, key=lambda plant: len(plant.burns)):
        for token in range(plant.amount):
            for fuel in plant.burns[:: -1 if token % 2 else 1]:
                if taken[fuel] < on_market(position, market_name, fuel):
                    taken[fuel] += 1
                    break
    return Tokens(**taken)


class Trust(Rule):
    clause: str = "trust-houses"
    players: tuple[Literal[2], ...]
    # Its starting houses, as the players place them in turn.
    placing: tuple[Positive, ...]
    houses: Amount
    max_plants: Small
    # Its place in player order.
    place: Positive

    def dummy(self, players: int) -> str | None:
        return NAME if players in self.players else None

    def tasks(self) -> dict[str, Task]:
        its_own = Task(only_if=lambda position: position.dummy, clause=self.clause)._replace
        return {
            "place": its_own(before=("deal",), waits=self._owed, takes=self._start),
            "trust-reserved": its_own(run=self._follow_reservations, after=("reserve",)),
            "trust-plant": its_own(run=self._take_plant, before=("scrap",)),
            "dummy-turn": its_own(run=self._take_fuel),
            "trust-fuel": its_own(run=self._return_fuel, before=("refill",)),
        }

    def remarks(self, position: Position, topic: Topic) -> Iterator[Finding]:
        if position.dummy and topic == "setup":
            yield self.finding("trust-set-up", count=sum(self.placing))
        elif position.dummy:  # No sheet says which row refills with the Trust.
            yield finding("inferred", "trust-fuel", inferred=True)

    def ranked(self, position: Position, order: Sequence[str]) -> Sequence[str]:
        if position.dummy is None:
            return order
        others = [name for name in order if name != NAME]
        return (*others[: self.place - 1], NAME, *others[self.place - 1 :])

    def move_fault(self, position: Position, move: Action) -> Finding | None:
        if isinstance(move, Turn) and position.is_dummy(move.player):
            raise Refusal("trust-does-not-move", "trust-order")
        return None

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        if (trust := position.dummy) is None:
            return found

        def is_its_second_space(fault: Finding) -> bool:
            owners = fault.facts["players"] if fault.kind == "city-overfull" else ()
            return len(owners) == 2 and NAME in owners

        found = [fault for fault in found if not is_its_second_space(fault)]
        if trust.city_count > self.houses:
            found.append(self.finding("too-many-cities", player=NAME, cities=self.houses))
        if position.round == 1 and position.phase in ("auction", "fuel"):
            start = set(trust.cities).difference(reserved_cities(position))
            if len(start) > sum(self.placing) or len(blocks(start, position.board.links)) > 1:
                found.append(self.finding("trust-start", count=sum(self.placing)))
        return found

    def survey(self, sites: Sites) -> None:
        """In a reserved city its house is on the second space, which leaves the first free."""
        position = sites.position
        if position.dummy:
            free = [city for city in reserved_cities(position) if position.owners(city) == [NAME]]
            sites.taken = sites.taken | dict.fromkeys(free, 0)

    def after_house(self, outcome: Outcome, builder: str, quote: Quote) -> None:
        if not quote.houses_there:
            self._follow(outcome, quote.city)

    def _follow(self, outcome: Outcome, city: str) -> None:
        trust = outcome.position.dummy
        if trust and trust.city_count < self.houses and city not in trust.cities:
            outcome.update(trust.with_cities((*trust.cities, city)))
            outcome.report(self.finding("trust-house", city=city))

    def _follow_reservations(self, outcome: Outcome) -> None:
        for city in reserved_cities(outcome.position):
            self._follow(outcome, city)

    def _owed(self, position: Position) -> Choices | None:
        if position.dummy is None:
            return None
        names = need(
            [name for name in position.order or () if name != NAME] or None, "player-lines"
        )
        turns = enumerate(self.placing)
        placers = [names[turn % len(names)] for turn, houses in turns for _ in range(houses)]
        for name in placers[position.dummy.city_count :]:
            return Choices("place", name, [Pick(name, "place", (c,)) for c in _sites(position)])
        return None

    def _start(self, outcome: Outcome, name: str, city: str) -> None:
        position = outcome.position
        if city not in unclaimed_cities(position):
            raise Refusal("city-claimed", self.clause, city=city)
        if city not in (sites := _sites(position)):
            outcome.fault("not-adjoining", self.clause, city=city, city_options=sites)
        trust = position.player(NAME)
        outcome.update(trust.with_cities((*trust.cities, city)))
        outcome.report(self.finding("trust-starts", city=city))

    def _take_plant(self, outcome: Outcome) -> None:
        """After the round's first purchase or pass."""
        position, rule = outcome.position, "trust-takes-plant"
        if not position.dummy or position.phase != "auction" or len(position.done_buying) != 1:
            return
        (for_sale, _), owned = market.on_sale(position), position.dummy.need_plants()
        # In round 1, the other player must still find a plant to buy.
        if len(for_sale) <= (position.round == 1):
            return
        plant = for_sale[-1]
        if len(owned) >= self.max_plants:
            if plant < owned[0]:
                outcome.tell("trust-keeps", rule, plant=plant, other_plant=owned[0])
                return
            outcome.tell("scrapped", rule, player=NAME, plant=owned[0])
            owned = owned[1:]
        outcome.update(position.dummy._replace(plants=tuple(sorted((*owned, plant)))))
        market.take(outcome, plant)
        outcome.tell("trust-takes", rule, plant=plant)
        outcome.then("replace-sold")

    def _take_fuel(self, outcome: Outcome) -> None:
        position, markets = outcome.position, outcome.rules.markets
        if position.phase != "fuel":
            return
        offers = {name: _one_firing_from(position, name) for name in reversed(markets)}
        name = max(offers, key=lambda name: sum(offers[name]))
        tokens, trust = offers[name], position.player(NAME)
        outcome.position = restocked(position, name, NO_TOKENS.minus(tokens).present())
        outcome.update(trust._replace(fuel=(trust.fuel or NO_TOKENS).plus(tokens)))
        outcome.tell(
            "trust-fuel", "trust-fuel", tokens=tokens, market=name, inferred=len(markets) > 1
        )

    def _return_fuel(self, outcome: Outcome) -> None:
        trust = outcome.position.dummy
        if trust and trust.fuel and any(trust.fuel):
            outcome.update(trust._replace(fuel=NO_TOKENS))
            outcome.tell("trust-returns", "trust-fuel", tokens=trust.fuel)
