"""What a line of a record can say. `claim` is the optional "for N", which is checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pgref.engine.tokens import Tokens
from pgref.tables import Plant


@dataclass(frozen=True)
class Open:
    player: str
    plant: Plant
    bid: int | None = None


@dataclass(frozen=True)
class Bid:
    player: str
    bid: int
    # With no auction running for it, a bid that names its plant opens one.
    plant: Plant | None = None


@dataclass(frozen=True)
class Pass:
    player: str
    # Words of the notation that only a special rule reads.
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Win:
    player: str
    plant: Plant
    price: int | None = None


@dataclass(frozen=True)
class Scrap:
    player: str
    plant: Plant
    returned: Tokens | None = None


@dataclass(frozen=True)
class Discard:
    """Throwing fuel away, which players do ask about."""

    player: str
    tokens: Tokens


@dataclass(frozen=True)
class Draw:
    plant: Plant


@dataclass(frozen=True)
class Buy:
    player: str
    tokens: Tokens
    market: str | None = None
    claim: int | None = None
    # The move named another market as well.
    second_market: bool = False


@dataclass(frozen=True)
class Build:
    player: str
    cities: tuple[str, ...]
    claim: int | None = None
    # Those of the cities that are to be entered by a `sites.Bypass`, not along the links.
    bypassing: tuple[str, ...] = ()


@dataclass(frozen=True)
class Power:
    player: str
    plants: tuple[Plant, ...]
    burn: Tokens | None = None
    claim: int | None = None
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pick:
    """Cities chosen for a special rule's task, whose name is the move's verb."""

    player: str
    task: str
    cities: tuple[str, ...]


@dataclass(frozen=True)
class Mark:
    """Houses placed and lifted with no check of turn or cash."""

    player: str
    placed: tuple[str, ...] = ()
    lifted: tuple[str, ...] = ()


@dataclass(frozen=True)
class Correct:
    """New values for fields of the position, or of one player. None makes one unknown."""

    player: str | None
    fields: Mapping[str, Any]


Turn = Open | Bid | Pass | Win | Buy | Build | Power
Action = Turn | Scrap | Discard | Draw | Pick | Mark | Correct


@dataclass(frozen=True)
class Force:
    """A move that the table let stand."""

    move: Action


Move = Action | Force


def action_of(move: Move) -> Action:
    return move.move if isinstance(move, Force) else move


class Choices(NamedTuple):
    """Who is to move, and how. Bids are at their minimum, and builds are one city at a time."""

    # "draw", "scrap", "open", "bid", "fuel", "build", "power", "over", or a special rule's task.
    task: str
    player: str | None
    moves: list[Action]
