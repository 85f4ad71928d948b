"""The set-up form's changes to a position: board, regions and players."""

from collections.abc import Collection, Iterable
from string import ascii_uppercase

from pgref.engine.position import Player, Position
from pgref.findings import InputError
from pgref.folding import normalise
from pgref.notation.roster import Roster
from pgref.referee.notice import Notice
from pgref.tables import PLAYER_COUNTS, Selection, load_rules
from pgref.wording.catalogue import N_


def empty_board(selection: Selection, like: Position | None = None) -> Position:
    """Step 1 with no houses, for the players of `like` or else for A and B."""
    names = [player.name for player in like.players] if like else []
    players = tuple(map(Player, names or ascii_uppercase[: PLAYER_COUNTS[0]]))
    position = Position(load_rules(selection), players=players, step=1)
    return (
        position._replace(player_count=like.player_count, seated=like.seated) if like else position
    )


def with_regions(position: Position, regions: Collection[str]) -> Position:
    cities = position.rules.board.cities
    zone = frozenset(name for name, city in cities.items() if city.region in regions)
    return position._replace(zone=zone or None)


def with_count(position: Position, count: int | None) -> Position:
    if count is not None and count < len(position.players):
        raise Notice(N_("There are more players than that. Remove one first."))
    return position._replace(
        player_count=count,
        seated=position.seated and count == position.player_count,
        trust=position.trust if count is None or position.rules.has_trust(count) else None,
    )


def with_newcomer(position: Position) -> Position:
    """Named by the first free letter, and last in any order."""
    roster = Roster(player.name for player in position.players)
    if len(roster.names) >= PLAYER_COUNTS[-1]:
        raise Notice(N_("The game is for at most {count} players."), count=PLAYER_COUNTS[-1])
    name = next(letter for letter in ascii_uppercase if not roster.find(letter))
    joined = position.with_player(Player(name))
    if position.order:
        joined = joined._replace(order=(*position.order, name))
    if position.player_count == len(position.players):
        return with_count(joined, len(joined.players))._replace(seated=position.seated)
    return joined


def _with_name_changed(position: Position, old: str, new: str | None) -> Position:
    """Wherever the name appears. None removes it."""

    def one(name: str | None) -> str | None:
        return new if name == old else name

    def each(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(filter(None, map(one, names)))

    auction = position.auction
    bidder = one(auction.bidder) if auction else None
    return position._replace(
        players=tuple(p._replace(name=name) for p in position.players if (name := one(p.name))),
        order=each(position.order or ()) or None,
        turn=one(position.turn),
        bought=each(position.bought),
        passed=each(position.passed),
        auction=auction._replace(bidder=bidder, out=each(auction.out))
        if auction and bidder
        else None,
    )


def renamed(position: Position, old: str, typed: str) -> Position:
    others = Roster(player.name for player in position.players if player.name != old)
    if others.find(normalise(typed).strip()):
        raise InputError("named-twice", word=typed[:60])
    return _with_name_changed(position, old, others.add(normalise(typed)))


def without(position: Position, name: str) -> Position:
    rest = _with_name_changed(position, name, None)
    if not position.seated:
        return rest
    if len(rest.players) < PLAYER_COUNTS[0]:
        return rest._replace(seated=False)
    return with_count(rest, len(rest.players))._replace(seated=True)
