"""What a line of a record can say. `claim` is the optional "for N", which is checked."""

from typing import Any, NamedTuple

from pgref.engine.tokens import Tokens
from pgref.tables import Plant


class Open(NamedTuple):
    player: str
    plant: Plant
    bid: int | None = None


class Bid(NamedTuple):
    player: str
    bid: int


class Pass(NamedTuple):
    player: str


class Win(NamedTuple):
    player: str
    plant: Plant
    price: int | None = None


class Scrap(NamedTuple):
    player: str
    plant: Plant
    returned: Tokens | None = None


class Discard(NamedTuple):
    """Throwing fuel away, which players do ask about."""

    player: str
    tokens: Tokens


class Draw(NamedTuple):
    plant: Plant


class Buy(NamedTuple):
    player: str
    tokens: Tokens
    market: str | None = None
    claim: int | None = None
    # The move named another market as well.
    second_market: bool = False


class Build(NamedTuple):
    player: str
    cities: tuple[str, ...]
    claim: int | None = None


class Power(NamedTuple):
    player: str
    plants: tuple[Plant, ...]
    burn: Tokens | None = None
    claim: int | None = None


class Place(NamedTuple):
    """Starting houses of the Trust."""

    player: str
    cities: tuple[str, ...]


class Reserve(NamedTuple):
    player: str
    city: str


class Mark(NamedTuple):
    """Houses placed and lifted with no check of turn or cash."""

    player: str
    placed: tuple[str, ...] = ()
    lifted: tuple[str, ...] = ()


class Correct(NamedTuple):
    """New values for fields of the position, or of one player."""

    player: str | None
    fields: dict[str, Any]


Turn = Open | Bid | Pass | Win | Buy | Build | Power
Action = Turn | Scrap | Discard | Draw | Place | Reserve | Mark | Correct


class Force(NamedTuple):
    """A move that the table let stand."""

    move: Action


Move = Action | Force


def action_of(move: Move) -> Action:
    return move.move if isinstance(move, Force) else move
