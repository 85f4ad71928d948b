"""Player order, best firings and the winner."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pgref.answers.answer import Answer, Verdict, disputed_cards
from pgref.answers.fuel import empty_plants_assumed
from pgref.answers.game import Game, ask_if_decisive, game_answer, require_none, under_assumptions
from pgref.engine.check import house_faults, storage_faults
from pgref.engine.ending import result
from pgref.engine.firing import Firing, best_firing
from pgref.engine.order import acting_order, standings, with_trust
from pgref.engine.position import Player, Position
from pgref.findings import Finding, finding
from pgref.tables import Plant


class Place(NamedTuple):
    player: str
    cities: int
    # The highest plant, where it broke a tie.
    plant: Plant | None


class Order(NamedTuple):
    order: tuple[str, ...]
    standings: list[Place]
    # Who starts each phase.
    starts: dict[str, str]


class Earnings(NamedTuple):
    player: str
    firing_: Firing
    powered: int
    cities: int
    income: int


class Power(NamedTuple):
    players: list[Earnings]


class Rank(NamedTuple):
    player: str
    powered: int
    money: int | None
    cities: int


class Ranking(NamedTuple):
    ranking: list[Rank]
    winners: list[str]
    decided_by: str
    # The tie-breaks that were tried first, and did not separate the leaders.
    tied_on: Sequence[str]
    firings: list[Firing]


def _left_out(position: Position) -> list[Finding]:
    return [finding("unlisted-ranks", count=position.unlisted)] if position.unlisted else []


def _firing_notes(players: Iterable[Player]) -> list[Finding]:
    cards = (plant for player in players for plant in player.plants or ())
    return disputed_cards(cards) + empty_plants_assumed(players)


def _order(game: Game) -> Answer[Order]:
    position = game.position
    ranked = standings(position)
    names = with_trust(position, [standing.player.name for standing in ranked])
    body = Order(
        names,
        [Place(player.name, player.city_count, plant) for player, plant in ranked],
        {phase: acting_order(names, phase)[0] for phase in ("auction", "fuel", "build", "power")},
    )
    notes = _left_out(position)
    if position.order not in (None, names) and position.phase != "over":
        notes.append(finding("order-holds", "phase-directions", players=position.order))
    cites = ["player-order", "phase-directions", *(["trust-order"] if position.trust else [])]
    return game_answer("order", game, body, Verdict(player=names[0]), cites=cites, notes=notes)


def order(game: Game) -> Answer[Order]:
    """The order that phase 1 would give now."""
    game.players(None)
    require_none(house_faults(game.position))
    return under_assumptions(_order, game)


def _power(game: Game, player: str | None) -> Answer[Power]:
    position, rules, players = game.position, game.position.rules, game.players(player)
    require_none([*house_faults(position), *storage_faults(position)])
    rows, cites = [], ["income-table"]
    for owner in players:
        firing = best_firing(rules, owner)
        powered = firing.powered(owner)
        rows.append(
            Earnings(owner.name, firing, powered, owner.city_count, rules.income_for(powered))
        )
        if powered >= len(rules.income):
            cites.append("income-above-20")
    verdict, notes = Verdict(rows[0].income if len(rows) == 1 else None), _firing_notes(players)
    return game_answer("power", game, Power(rows), verdict, cites=cites, notes=notes)


def power(game: Game, player: str | None = None) -> Answer[Power]:
    return under_assumptions(lambda there: _power(there, player), game)


def ranking_of(position: Position) -> Ranking:
    scores, winners, decided_by = result(position)
    measures = ("powered", *position.rules.tie_break, "shared")
    return Ranking(
        [Rank(p.name, powered, p.money, p.city_count) for p, _, powered in scores],
        winners,
        decided_by,
        measures[1 : measures.index(decided_by)],
        [score.firing for score in scores],
    )


def sole_winner(ranking: Ranking | None) -> str | None:
    return ranking.winners[0] if ranking and len(ranking.winners) == 1 else None


def _winner(game: Game) -> Answer[Ranking]:
    position = game.position
    require_none([*house_faults(position), *storage_faults(position)])
    body, tie_break = ranking_of(position), position.rules.cites.tie_break
    notes = _left_out(position) + _firing_notes(position.players)
    if position.phase not in (None, "over"):
        notes.append(finding("not-over", position.rules.cites.end))
    return game_answer(
        "winner",
        game,
        body,
        Verdict(player=sole_winner(body)),
        cites=["winner", *([tie_break] if body.decided_by != "powered" else [])],
        notes=notes,
        found=[finding("inferred", tie_break, inferred=body.decided_by == "shared")],
    )


def winner(game: Game) -> Answer[Ranking]:
    return ask_if_decisive(under_assumptions(_winner, game))
