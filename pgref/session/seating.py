"""Players joining, leaving and changing their names. Nothing else in the position moves."""

from collections.abc import Iterable
from string import ascii_uppercase

from pgref.engine.corrections import with_player_count
from pgref.engine.position import Player, Position
from pgref.findings import InputError
from pgref.folding import normalise
from pgref.notation.numbers import in_range
from pgref.notation.roster import Roster
from pgref.session.record_text import statements_of
from pgref.tables import PLAYER_COUNTS
from pgref.wording.catalogue import N_

_MEANS_OTHERWISE = N_("That name means something else in a position. Choose another.")
_TOO_FEW_SEATS = N_("There are more players than that. Remove one first.")


def _free_name(typed: str, taken: Iterable[str]) -> str:
    roster, name = Roster(taken), normalise(typed).strip()
    if roster.find(name):
        raise InputError("named-twice", word=name[:60])
    name = roster.add(name)
    if [(s.key, s.head) for s in statements_of(f"{name}: money 1")] != [("player", name)]:
        raise InputError("name-is-a-key", message=_MEANS_OTHERWISE)
    return name


def with_count(position: Position, count: int | None) -> Position:
    if count is not None:
        in_range(count, "players", PLAYER_COUNTS[0], PLAYER_COUNTS[-1])
        if count < len(position.players):
            raise InputError("too-few-seats", message=_TOO_FEW_SEATS)
    return with_player_count(position, count)


def with_newcomer(position: Position, typed: str | None) -> Position:
    """Last in any order. With no name, called by the first free letter."""
    names = [player.name for player in position.players]
    letter = next(letter for letter in ascii_uppercase if not Roster(names).find(letter))
    name = _free_name(typed or letter, names)
    joined = position.with_player(Player(name))
    if position.order:
        joined = joined._replace(order=(*position.order, name))
    return with_count(joined, len(names) + 1) if position.player_count == len(names) else joined


def _with_name_changed(position: Position, old: str, new: str | None) -> Position:
    """Wherever the name appears. None removes it."""
    if old not in (names := [player.name for player in position.players]):
        raise Roster(names).unknown(old)

    def one(name: str | None) -> str | None:
        return new if name == old else name

    def each(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(filter(None, map(one, names)))

    auction = position.auction
    if auction:
        bidder = one(auction.bidder)
        auction = auction._replace(bidder=bidder, out=each(auction.out)) if bidder else None
    return position._replace(
        players=tuple(p._replace(name=name) for p in position.players if (name := one(p.name))),
        order=each(position.order or ()) or None,
        turn=one(position.turn),
        acted=each(position.acted),
        bought=each(position.bought),
        passed=each(position.passed),
        auction=auction,
    )


def renamed(position: Position, old: str, typed: str) -> Position:
    others = (player.name for player in position.players if player.name != old)
    return _with_name_changed(position, old, _free_name(typed, others))


def without_player(position: Position, name: str) -> Position:
    rest = _with_name_changed(position, name, None)
    if not position.seated:
        return rest
    if len(rest.players) < PLAYER_COUNTS[0]:
        return rest._replace(seated=False)
    return with_count(rest, len(rest.players))
