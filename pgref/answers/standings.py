"""Player order, best firings and the winner."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pgref.answers.answer import Answer, Verdict, disputed_cards
from pgref.answers.game import Game, ask_if_decisive, game_answer, require_none, under_assumptions
from pgref.engine import agenda
from pgref.engine.bureaucracy import income
from pgref.engine.check import house_faults, powered_faults, storage_faults
from pgref.engine.ending import result
from pgref.engine.firing import Firing, best_firing
from pgref.engine.order import acting_order, full_order, standings
from pgref.engine.position import Player, Position
from pgref.engine.setup import remarks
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
    # None where the position gives the cities powered outright.
    firing_: Firing | None
    powered: int
    cities: int | None
    income: int


class Power(NamedTuple):
    players: list[Earnings]
    # What special rules did to the incomes.
    remarks: list[Finding]


class Rank(NamedTuple):
    """A figure is None where it is not known, and no value of it could change the winner."""

    player: str
    powered: int | None
    money: int | None
    cities: int | None


class Ranking(NamedTuple):
    ranking: list[Rank]
    winners: list[str]
    decided_by: str
    # The tie-breaks that were tried first, and did not separate the leaders.
    tied_on: Sequence[str]
    firings: list[Firing | None]
    # What was still to be paid, and has been counted.
    payments: Sequence[Finding] = ()


def _left_out(position: Position) -> list[Finding]:
    return [finding("unlisted-ranks", count=position.unlisted)] if position.unlisted else []


def _firing_notes(players: Iterable[Player]) -> list[Finding]:
    cards = (plant for player in players for plant in player.plants or ())
    return disputed_cards(cards)


def _cities(player: Player) -> int | None:
    return player.city_count if player.knows_cities else None


def _require_possible(position: Position) -> None:
    require_none([*house_faults(position), *storage_faults(position), *powered_faults(position)])


def _order(game: Game) -> Answer[Order]:
    position = game.position
    ranked = standings(position)
    names = full_order(position, [standing.player.name for standing in ranked])
    body = Order(
        names,
        [Place(player.name, player.city_count, plant) for player, plant in ranked],
        {phase: acting_order(names, phase)[0] for phase in ("auction", "fuel", "build", "power")},
    )
    notes = _left_out(position) + remarks(position, "order")
    if position.order not in (None, names) and position.phase != "over":
        notes.append(finding("order-holds", "phase-directions", players=position.order))
    cites = ["player-order", position.rules.cites.of("player-order"), "phase-directions"]
    cites += ["trust-order"] if position.dummy else []
    return game_answer("order", game, body, Verdict(player=names[0]), cites=cites, notes=notes)


def order(game: Game) -> Answer[Order]:
    """The order that phase 1 would give now."""
    game.players(None)
    require_none(house_faults(game.position))
    return under_assumptions(_order, game)


def _power(game: Game, player: str | None) -> Answer[Power]:
    position, rules, players = game.position, game.position.rules, game.players(player)
    _require_possible(position)
    body, cites = Power([], []), ["income-table"]
    for owner in players:
        firing = best_firing(owner) if owner.powers is None else None
        powered = firing.powered(owner) if firing else owner.powers or 0
        earned, changes = income(position, owner, powered)
        body.players.append(Earnings(owner.name, firing, powered, _cities(owner), earned))
        body.remarks.extend(changes)
        cites += filter(None, (change.rule for change in changes))
        if powered >= len(rules.income):
            cites.append("income-above-20")
    body.remarks.extend(remarks(position._replace(players=players), "power"))
    verdict = Verdict(body.players[0].income if len(players) == 1 else None)
    return game_answer("power", game, body, verdict, cites=cites, notes=_firing_notes(players))


def power(game: Game, player: str | None = None) -> Answer[Power]:
    return under_assumptions(lambda there: _power(there, player), game)


def ranking_of(position: Position) -> Ranking:
    scores, winners, decided_by = result(position)
    measures = ("powered", *position.rules.tie_break, "shared")
    return Ranking(
        [Rank(p.name, powered, p.money, _cities(p)) for p, _, powered, _ in scores],
        winners,
        decided_by,
        measures[1 : measures.index(decided_by)],
        [score.firing for score in scores],
    )


def sole_winner(ranking: Ranking | None) -> str | None:
    return ranking.winners[0] if ranking and len(ranking.winners) == 1 else None


def _winner(game: Game) -> Answer[Ranking]:
    position = game.position
    _require_possible(position)
    body, tie_break = ranking_of(position), position.rules.cites.tie_break
    notes = _left_out(position) + _firing_notes(position.players)
    if body.decided_by != "powered" and position.phase != "over":
        # A board may pay out once more before a tie is broken.
        if position.phase is None or position.unlisted:
            notes += remarks(position, "winner")
        else:
            agenda.run(last := agenda.lead_up(position, "end-game"))
            body = ranking_of(last.position)._replace(payments=last.events)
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
