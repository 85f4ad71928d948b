"""The state of a game, whole or partial. `None` is unknown, which differs from empty."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeVar

from pgref.engine.deck import Deck
from pgref.engine.hooks import Rule, special_rules
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import Missing
from pgref.tables import PLAYER_COUNTS, Board, Plant, RuleSet
from pgref.tables.board import LinkCost, corrected

T = TypeVar("T")
Phase = Literal["auction", "fuel", "build", "power", "over"]
# Tokens by market and fuel.
Stock = Mapping[str, Mapping[str, int]]
_NOTHING: Mapping[str, Any] = MappingProxyType({})


def need(value: T | None, line: str) -> T:
    """The value, or a request for the line that would give it."""
    if value is None:
        raise Missing(f"need-{line}")
    return value


class Player(NamedTuple):
    name: str
    cities: tuple[str, ...] = ()
    money: int | None = None
    plants: tuple[Plant, ...] | None = None
    fuel: Tokens | None = None
    # Cities given as a count alone ("17 cities"). With none named either, 0 says "no cities".
    unnamed_cities: int | None = None
    # The cities powered, given outright in place of plants and fuel.
    powers: int | None = None
    # What special rules keep for this player; see `hooks.State`.
    special: Mapping[str, Any] = _NOTHING

    @property
    def city_count(self) -> int:
        """Those that are known of."""
        return len(self.cities) + (self.unnamed_cities or 0)

    @property
    def knows_cities(self) -> bool:
        return bool(self.cities) or self.unnamed_cities is not None

    @property
    def is_only_a_name(self) -> bool:
        facts = (self.money, self.plants, self.powers)
        return not (self.city_count or any(self.fuel or ())) and facts == (None, None, None)

    def with_cities(self, cities: Iterable[str]) -> "Player":
        named = tuple(cities)
        unnamed = self.unnamed_cities or (None if named else 0)
        return self._replace(cities=named, unnamed_cities=unnamed)

    def need_city_count(self) -> int:
        if not self.knows_cities:
            raise Missing("need-city-count", player=self.name)
        return self.city_count

    def need_cities(self) -> tuple[str, ...]:
        if self.unnamed_cities or not self.knows_cities:
            raise Missing("need-cities", player=self.name)
        return self.cities

    def need_plants(self) -> tuple[Plant, ...]:
        if self.plants is None:
            raise Missing("need-plants", player=self.name)
        return self.plants

    def need_fuel(self) -> Tokens:
        if self.fuel is None and any(plant.face.storage for plant in self.need_plants()):
            raise Missing("need-held-fuel", player=self.name)
        return self.fuel or NO_TOKENS

    def need_money(self) -> int:
        if self.money is None:
            raise Missing("need-money", player=self.name)
        return self.money

    def affords(self, price: int) -> bool | None:
        """None where the money is not known."""
        return None if self.money is None else price <= self.money

    def may_afford(self, price: int) -> bool:
        return self.affords(price) is not False

    def earning(self, amount: int) -> "Player":
        return self if self.money is None else self._replace(money=self.money + amount)


class Auction(NamedTuple):
    plant: Plant
    bid: int
    bidder: str
    out: tuple[str, ...] = ()


class Position(NamedTuple):
    rules: RuleSet
    # The whole board, where not given.
    zone: frozenset[str] | None = None
    player_count: int | None = None
    players: tuple[Player, ...] = ()
    # `players` is everyone, in clockwise seating.
    seated: bool = False
    # A hand that a special rule plays. It has houses, plants and fuel, but no money.
    dummy: Player | None = None
    round: int | None = None
    step: int | None = None
    phase: Phase | None = None
    order: tuple[str, ...] | None = None
    turn: str | None = None
    # Who has had their turn. In phase 2: only those not known to have `bought` or `passed`.
    acted: tuple[str, ...] = ()
    market: tuple[Plant, ...] | None = None
    # A market or fuel that is left out is unknown.
    stock: Stock = _NOTHING
    # Tokens neither on a market, nor with a listed player, nor in the supply.
    fuel_elsewhere: Tokens = NO_TOKENS
    auction: Auction | None = None
    bought: tuple[str, ...] = ()
    passed: tuple[str, ...] = ()
    just_bought: Plant | None = None
    deck: Deck | None = None
    # Between the draw of the Step 3 card and the start of Step 3.
    step3_card: Literal["shown", "cleared"] | None = None
    # Tasks that must be done before the next turn; see `agenda`.
    due: tuple[str, ...] = ()
    # Where the board on the table differs from ours.
    links: tuple[LinkCost, ...] = ()
    # What special rules keep; see `hooks.State`.
    special: Mapping[str, Any] = _NOTHING

    @property
    def special_rules(self) -> tuple[Rule, ...]:
        return special_rules(self.rules)

    @property
    def board(self) -> Board:
        return corrected(self.rules.board, self.links) if self.links else self.rules.board

    @property
    def everyone(self) -> tuple[Player, ...]:
        return self.players if self.dummy is None else (*self.players, self.dummy)

    @property
    def cities_in_play(self) -> frozenset[str]:
        return self.zone or self.rules.board.whole

    @property
    def most_cities(self) -> int:
        return max((player.city_count for player in self.players), default=0)

    @property
    def done_buying(self) -> set[str]:
        return {*self.bought, *self.passed, *self.acted}

    @property
    def unlisted(self) -> int:
        return max(0, (self.player_count or 0) - len(self.players))

    def is_dummy(self, name: str | None) -> bool:
        return self.dummy is not None and self.dummy.name == name

    def player(self, name: str) -> Player:
        """All about an unlisted player is unknown."""
        for player in self.everyone:
            if player.name == name:
                return player
        return Player(name)

    def with_player(self, player: Player) -> "Position":
        if self.is_dummy(player.name):
            return self._replace(dummy=player)
        players = {listed.name: listed for listed in self.players} | {player.name: player}
        return self._replace(players=tuple(players.values()))

    def with_stock(self, changes: Stock) -> "Position":
        """Read-only, since positions share what has not changed."""
        changed = {
            market: MappingProxyType({**self.stock.get(market, {}), **counts})
            for market, counts in changes.items()
        }
        return self._replace(stock=MappingProxyType({**self.stock, **changed}))

    def houses(self) -> dict[str, int]:
        """How many houses stand in each city that has any. Unknown cities count as none."""
        placed: dict[str, int] = {}
        for player in self.everyone:
            for city in player.need_cities() if player.unnamed_cities else player.cities:
                placed[city] = placed[city] + 1 if city in placed else 1
        return placed

    def owners(self, city: str) -> list[str]:
        return [player.name for player in self.everyone if city in player.cities]

    def visible_cards(self) -> list[Plant]:
        owned = (player.plants or () for player in self.everyone)
        piles = (rule.cards_shown(self) for rule in self.special_rules)
        return list(chain(self.market or (), *owned, *piles))

    def possible_counts(self) -> list[int]:
        if self.player_count is not None:
            return [self.player_count]
        counts = [count for count in PLAYER_COUNTS if count >= len(self.players)]
        with_dummy = [n for n in counts if any(rule.dummy(n) for rule in self.special_rules)]
        return (self.dummy and with_dummy) or counts

    def by_count(self, answer: Callable[[int], T]) -> T:
        """Ask for the player count only where it changes the answer."""
        first, *others = map(answer, self.possible_counts())
        if any(other != first for other in others):
            raise Missing("need-players")
        return first

    def by_step(self, answer: Callable[["Position"], T]) -> T:
        """Ask for the Step only where it changes the answer."""
        if self.step is not None:
            return answer(self)
        steps = range(self.rules.last_step, 0, -1)
        last, *others = (answer(self._replace(step=step)) for step in steps)
        if any(other != last for other in others):
            raise Missing("need-step")
        return last
