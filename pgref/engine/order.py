"""Phase 1: player order, and whose turn it makes it."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pgref.engine.outcome import Outcome
from pgref.engine.position import Player, Position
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
    by_cities = sorted(position.players, key=lambda player: -player.need_city_count())
    return [
        standing
        for _, tied in groupby(by_cities, lambda player: player.city_count)
        for standing in _break_tie(position, list(tied))
    ]


def full_order(position: Position, names: Sequence[str]) -> tuple[str, ...]:
    """The players in this order, with any dummy in its place."""
    for rule in position.special_rules:
        names = rule.ranked(position, names)
    return tuple(names)


def reorder(outcome: Outcome, rule: str) -> None:
    position = outcome.position
    if position.unlisted:
        raise Missing("need-everyone", count=position.unlisted)
    order = full_order(position, [standing.player.name for standing in standings(position)])
    outcome.change(order=order)
    outcome.tell("new-order", rule, players=order)


def acting_order(order: tuple[str, ...], phase: str | None) -> tuple[str, ...]:
    return order[::-1] if phase in REVERSED_PHASES else order


def still_to_act(position: Position) -> list[str]:
    names = list(acting_order(position.order or (), position.phase))
    if position.phase == "auction":
        done = position.done_buying
        names = [name for name in names if name not in done and not position.is_dummy(name)]
    else:
        names = [name for name in names if name not in position.acted]
    for rule in position.special_rules:
        names = rule.still_to_act(position, names)
    return names
