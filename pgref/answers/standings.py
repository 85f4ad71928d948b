"""Player order, best firings and the winner."""

from pgref.answers.answer import Answer, Data, disputed_cards
from pgref.answers.game import Game, edition_note, game_answer, require_none
from pgref.engine.check import house_faults, storage_faults
from pgref.engine.ending import Result, result
from pgref.engine.firing import best_firing
from pgref.engine.order import acting_order, standings, with_trust
from pgref.engine.position import Position
from pgref.findings import Finding, finding


def _left_out(position: Position) -> list[Finding]:
    return [finding("unlisted-ranks", count=position.unlisted)] if position.unlisted else []


def _cards_in_doubt(position: Position) -> list[Finding]:
    return disputed_cards(plant for player in position.players for plant in player.plants or ())


def order(game: Game) -> Answer:
    """The order that phase 1 would give now."""
    position = game.position
    game.players(None)
    require_none(house_faults(position))
    ranked = standings(position)
    names = with_trust(position, [standing.player.name for standing in ranked])
    data = {
        "order": names,
        "standings": [
            {"player": player.name, "cities": player.city_count, "plant": plant}
            for player, plant in ranked
        ],
        "starts": {p: acting_order(names, p)[0] for p in ("auction", "fuel", "build", "power")},
    }
    notes = _left_out(position)
    if position.order not in (None, names) and position.phase != "over":
        notes.append(finding("order-holds", "phase-directions", players=position.order))
    cites = ["player-order", "phase-directions", *(["trust-order"] if position.trust else [])]
    return game_answer("order", game, data, cites=cites, notes=notes)


def power(game: Game, player: str | None = None) -> Answer:
    position, players = game.position, game.players(player)
    require_none([*house_faults(position), *storage_faults(position)])
    rows, cites = [], ["income-table"]
    for owner in players:
        firing = best_firing(position.rules, owner)
        powered = firing.powered(owner)
        rows.append(
            {
                "player": owner.name,
                "plants": firing.plants,
                "burn": firing.burn,
                "powered": powered,
                "cities": owner.city_count,
                "income": position.rules.income_for(powered),
            }
        )
        if powered >= len(position.rules.income):
            cites.append("income-above-20")
    notes = _cards_in_doubt(position)
    return game_answer("power", game, {"players": rows}, cites=cites, notes=notes)


def ranking_data(outcome: Result) -> Data:
    return {
        "ranking": [
            {"player": p.name, "powered": powered, "money": p.money, "cities": p.city_count}
            for p, _, powered in outcome.ranking
        ],
        "winners": outcome.winners,
        "decided_by": outcome.decided_by,
        "firings": [
            {"plants": firing.plants, "burn": firing.burn} for _, firing, _ in outcome.ranking
        ],
    }


def winner(game: Game) -> Answer:
    position = game.position
    require_none([*house_faults(position), *storage_faults(position)])
    outcome = result(position)
    tie_break = position.rules.cites.tie_break
    cites = ["winner", *([tie_break] if outcome.decided_by != "powered" else [])]
    notes = _left_out(position) + _cards_in_doubt(position)
    notes += edition_note(game, lambda other: result(other).winners)
    if position.phase not in (None, "over"):
        notes.append(finding("not-over", position.rules.cites.end))
    found = [finding("inferred", tie_break, inferred=outcome.decided_by == "shared")]
    return game_answer("winner", game, ranking_data(outcome), cites=cites, notes=notes, found=found)
