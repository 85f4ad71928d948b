"""Phase 1: player order, and whose turn it makes it."""

from itertools import groupby
from typing import NamedTuple

from pgref.engine.play import Play
from pgref.engine.position import TRUST, Player, Position
from pgref.findings import Missing
from pgref.tables import Plant

REVERSED_PHASES = ("fuel", "build")


class Standing(NamedTuple):
    player: Player
    # The highest plant, where it broke a tie.
    plant: Plant | None = None


def _break_tie(position: Position, tied: list[Player]) -> list[Standing]:
    if len(tied) == 1:
        return [Standing(tied[0])]
    plantless = [player for player in tied if not player.need_plants()]
    if len(plantless) > 1:
        # Before the first purchases, the order is the one drawn by lot.
        lot = position.order
        if lot is None or not all(player.name in lot for player in tied):
            raise Missing("need-plants", player=plantless[0].name)
        return [Standing(player) for player in sorted(tied, key=lambda p: lot.index(p.name))]
    ranked = sorted(tied, key=lambda player: player.need_plants()[-1:], reverse=True)
    return [Standing(player, max(player.need_plants(), default=None)) for player in ranked]


def standings(position: Position) -> list[Standing]:
    by_cities = sorted(position.players, key=lambda player: -player.city_count)
    return [
        standing
        for _, tied in groupby(by_cities, lambda player: player.city_count)
        for standing in _break_tie(position, list(tied))
    ]


def with_trust(position: Position, names: list[str]) -> tuple[str, ...]:
    if position.trust is None or position.rules.trust is None:
        return tuple(names)
    others = [name for name in names if name != TRUST]
    place = position.rules.trust.place - 1
    return (*others[:place], TRUST, *others[place:])


def reorder(play: Play, rule: str) -> None:
    position = play.position
    if position.unlisted:
        raise Missing("need-everyone", count=position.unlisted)
    order = with_trust(position, [standing.player.name for standing in standings(position)])
    play.change(order=order)
    play.tell("new-order", rule, players=order)


def acting_order(order: tuple[str, ...], phase: str | None) -> tuple[str, ...]:
    return order[::-1] if phase in REVERSED_PHASES else order


def still_to_act(position: Position) -> list[str]:
    done = position.acted
    if position.phase == "auction":
        done = (*position.done_buying, *([TRUST] if position.trust else []))
    return [name for name in acting_order(position.order or (), position.phase) if name not in done]
