"""The state of a game, whole or partial. `None` is unknown, which differs from empty."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Literal, NamedTuple, TypeVar

from pgref.engine.deck import Deck
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import Missing
from pgref.tables import PLAYER_COUNTS, Plant, RuleSet

T = TypeVar("T")
Phase = Literal["auction", "fuel", "build", "power", "over"]
TRUST = "Trust"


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
    # Cities given as a count alone ("17 cities").
    unnamed_cities: int = 0
    reserved: str | None = None
    # The player's line listed plants and was silent on fuel.
    fuel_assumed: bool = False

    @property
    def city_count(self) -> int:
        return len(self.cities) + self.unnamed_cities

    @property
    def is_only_a_name(self) -> bool:
        return self == Player(self.name)

    def need_plants(self) -> tuple[Plant, ...]:
        if self.plants is None:
            raise Missing("need-plants", player=self.name)
        return self.plants

    def need_fuel(self) -> Tokens:
        self.need_plants()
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
    trust: Player | None = None
    round: int | None = None
    step: int | None = None
    phase: Phase | None = None
    order: tuple[str, ...] | None = None
    turn: str | None = None
    # Who has had their turn. In phase 2: only those not known to have `bought` or `passed`.
    acted: tuple[str, ...] = ()
    market: tuple[Plant, ...] | None = None
    # Tokens by market and fuel. One that is left out is unknown.
    stock: dict[str, dict[str, int]] = {}  # noqa: RUF012
    # Tokens neither on a market, nor with a listed player, nor in the supply.
    fuel_elsewhere: Tokens = NO_TOKENS
    auction: Auction | None = None
    bought: tuple[str, ...] = ()
    passed: tuple[str, ...] = ()
    just_bought: Plant | None = None
    # The plant under the discount token; False while the token sits out.
    discount: Plant | Literal[False] | None = None
    uranium_stopped: bool | None = None
    deck: Deck | None = None
    open_pile: tuple[Plant, ...] | None = None
    to_box: int | None = None
    # Between the draw of the Step 3 card and the start of Step 3.
    step3_card: Literal["shown", "cleared"] | None = None
    # Tasks that must be done before the next turn; see `agenda`.
    due: tuple[str, ...] = ()

    @property
    def everyone(self) -> tuple[Player, ...]:
        return self.players if self.trust is None else (*self.players, self.trust)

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

    def player(self, name: str) -> Player:
        """An unlisted player has no houses, and all else about them is unknown."""
        for player in self.everyone:
            if player.name == name:
                return player
        return Player(name)

    def with_player(self, player: Player) -> "Position":
        if self.trust is not None and player.name == TRUST:
            return self._replace(trust=player)
        players = {listed.name: listed for listed in self.players} | {player.name: player}
        return self._replace(players=tuple(players.values()))

    def houses(self) -> Counter[str]:
        """How many houses stand in each city."""
        placed = []
        for player in self.everyone:
            if player.unnamed_cities:
                raise Missing("need-cities", player=player.name)
            placed.append(player.cities)
        return Counter(chain.from_iterable(placed))

    def owners(self, city: str) -> list[str]:
        return [player.name for player in self.everyone if city in player.cities]

    def visible_cards(self) -> list[Plant]:
        owned = (player.plants or () for player in self.everyone)
        return [*(self.market or ()), *chain.from_iterable(owned), *(self.open_pile or ())]

    def possible_counts(self) -> Iterable[int]:
        if self.player_count is not None:
            return (self.player_count,)
        if self.trust is not None and self.rules.trust is not None:
            return self.rules.trust.players
        return [count for count in PLAYER_COUNTS if count >= len(self.players)]

    def by_count(self, answer: Callable[[int], T]) -> T:
        """Ask for the player count only where it changes the answer."""
        first, *others = map(answer, self.possible_counts())
        if any(other != first for other in others):
            raise Missing("need-players")
        return first
