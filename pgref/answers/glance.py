"""Small facts, read straight off the position."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pgref.answers.answer import Answer, Verdict
from pgref.answers.game import Game, game_answer, under_assumptions
from pgref.engine.auction import minimum_bid
from pgref.engine.fuel import on_market, prices_shown
from pgref.engine.position import Player, Position, need
from pgref.engine.storage import storage
from pgref.findings import Finding, Missing, finding
from pgref.notation.values import Values
from pgref.tables import Plant


class Glance(NamedTuple):
    facts: list[Finding]


class _Seen(NamedTuple):
    facts: list[Finding]
    verdict: Verdict = Verdict()
    rule: str | None = None


def _money(player: Player, _: str | None) -> tuple[int, Finding]:
    money = player.need_money()
    return money, finding("has-money", player=player.name, money=money)


def _cities(player: Player, _: str | None) -> tuple[int, Finding]:
    count = player.need_city_count()
    if player.cities:
        return count, finding(
            "has-houses", player=player.name, capacity=count, cities=player.cities
        )
    return count, finding("has-cities", player=player.name, cities=count)


def _plants(player: Player, _: str | None) -> tuple[int, Finding]:
    plants = player.need_plants()
    return len(plants), finding(
        "has-plants", player=player.name, plants=[plant.id for plant in plants]
    )


def _highest_plant(player: Player, _: str | None) -> tuple[int, Finding]:
    return max((plant.number for plant in player.need_plants()), default=0), _plants(player, None)[
        1
    ]


def _fuel(player: Player, fuel: str | None) -> tuple[int, Finding]:
    if player.fuel is None:
        raise Missing("need-held-fuel", player=player.name)
    held = dict(player.fuel.present())
    if fuel:
        return held.get(fuel, 0), finding(
            "has-of-fuel", player=player.name, number=held.get(fuel, 0), fuel=fuel
        )
    return sum(held.values()), finding("has-fuel", player=player.name, tokens=held)


_HOLDINGS: dict[str, Callable[[Player, str | None], tuple[int, Finding]]] = {
    "money": _money,
    "cities": _cities,
    "plants": _plants,
    "highest-plant": _highest_plant,
    "fuel": _fuel,
}


def _holdings(players: Sequence[Player], fact: str, fuel: str | None, extreme: str | None) -> _Seen:
    """With an `extreme`, only those who have the "most" or the "least"."""
    rows = {player.name: _HOLDINGS[fact](player, fuel) for player in players}
    if extreme:
        best = (max if extreme == "most" else min)(number for number, _ in rows.values())
        rows = {name: row for name, row in rows.items() if row[0] == best}
    (name, (number, _)), *others = rows.items()
    verdict = Verdict() if others else Verdict(number, player=name if extreme else None)
    return _Seen([told for _, told in rows.values()], verdict)


def _room(position: Position, player: Player, fuel: str) -> _Seen:
    spare = storage(player.need_plants()).spare(player.need_fuel()).present()
    number = spare.get(fuel, 0)
    plants = [plant.id for plant in player.need_plants()]
    told = finding("has-room", plants=plants, number=number, fuel=fuel)
    return _Seen([told], Verdict(number), "storage-limit")


def _least_bid(position: Position, plant: Plant | None) -> _Seen:
    running = position.auction
    if plant is None or (running and running.plant == plant):
        running = need(running, "auction")
        plant, least, rule = running.plant, running.bid + 1, "bid-must-raise"
    else:
        least, rule = minimum_bid(position, plant), "opening-bid"
    return _Seen([finding("least-bid", plant=plant.id, number=least)], Verdict(least), rule)


def _stock(position: Position, fuel: str, markets: Sequence[str]) -> _Seen:
    counts = {market: on_market(position, market, fuel) for market in markets}
    told = [
        finding(
            "stock",
            market=market,
            fuel=fuel,
            count=count,
            price=prices_shown(position, market, fuel)[0],
        )
        if count
        else finding("no-stock", market=market, fuel=fuel)
        for market, count in counts.items()
    ]
    return _Seen(told, Verdict(sum(counts.values())))


def _owners(names: list[str], told: Finding) -> _Seen:
    return _Seen([told], Verdict(player=names[0] if len(names) == 1 else None))


def _of_the_table(position: Position, fact: str) -> _Seen:
    if fact == "auction":
        plant, bid, bidder, *_ = need(position.auction, "auction")
        told = finding("standing-bid", plant=plant.id, number=bid, player=bidder)
        return _Seen([told], Verdict(bid, player=bidder))
    if fact == "market":
        return _Seen(
            [finding("plants-shown", plants=[p.id for p in need(position.market, "market")])]
        )
    value = need(getattr(position, fact), fact)
    return _Seen(
        [Finding(f"is-{fact}", None, {fact: value})], Verdict(None if fact == "phase" else value)
    )


def glance(
    game: Game,
    fact: str,
    player: str | None = None,
    *,
    fuel: str | None = None,
    plant: str | None = None,
    city: str | None = None,
    market: str | None = None,
    extreme: str | None = None,
) -> Answer[Glance]:
    def look(game: Game) -> _Seen:
        position = game.position
        card = Values(position.rules).card(plant) if plant else None
        if fact in _HOLDINGS:
            return _holdings(game.players(player), fact, fuel, extreme)
        if fact == "least-bid":
            return _least_bid(position, card)
        if fuel and fact == "room":
            return _room(position, game.player(player), fuel)
        if fuel:
            return _stock(position, fuel, [market] if market else position.rules.markets)
        if city:
            names = position.owners(city)
            return _owners(names, finding("houses-in", city=city, players=names))
        if card:
            names = [one.name for one in position.players if card in one.need_plants()]
            return _owners(names, finding("plant-owner", plant=card.id, players=names))
        return _of_the_table(position, fact)

    def work(game: Game) -> Answer[Glance]:
        facts, verdict, rule = look(game)
        return game_answer("status", game, Glance(facts), verdict, cites=[rule])

    return under_assumptions(work, game)
