"""Going over the plant limit: which plant leaves, and what becomes of its fuel."""

from pgref.engine.moves import Discard, Scrap
from pgref.engine.outcome import Outcome
from pgref.engine.position import Player, Position
from pgref.engine.storage import storage
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import Missing, Refusal
from pgref.tables import Plant


def counted_plants(position: Position, player: Player) -> tuple[Plant, ...]:
    plants = player.plants or ()
    for rule in position.special_rules:
        plants = rule.counted_plants(plants)
    return plants


def is_over_limit(position: Position, player: Player) -> bool:
    owned = len(counted_plants(position, player))
    return position.by_count(lambda count: owned > position.rules.limits.max_plants[count])


def owes_scrap(position: Position) -> Player | None:
    return next((player for player in position.players if is_over_limit(position, player)), None)


def warn_of_scrap(outcome: Outcome, buyer: Player, bought: Plant) -> None:
    position, limit = outcome.position, outcome.rules.limits.max_plants
    owned, counts = counted_plants(position, buyer), position.possible_counts()
    spared = [count for count in counts if len(owned) <= limit[count]]
    if spared != counts:
        outcome.tell(
            "must-scrap-unless" if spared else "must-scrap", "plant-limit", player=buyer.name,
            plant_options=[plant for plant in owned if plant != bought], counts=spared,
        )  # fmt: skip


def possible_returns(player: Player, plant: Plant) -> list[Tokens]:
    """Fuel that could lie on the scrapped card while the rest fits on the plants kept."""
    held, on_card = player.need_fuel(), storage([plant])
    kept = storage(other for other in player.need_plants() if other != plant)
    candidates = Tokens(*map(min, held, on_card.spare(NO_TOKENS))).subsets()
    return [gone for gone in candidates if on_card.fits(gone) and kept.fits(held.minus(gone))]


def _returned(outcome: Outcome, player: Player, move: Scrap) -> Tokens:
    held, options = player.need_fuel(), possible_returns(player, move.plant)
    if not options:
        raise Refusal("fuel-overflow", "storage-limit", player=player.name, tokens=held)
    fewest = min(map(sum, options))
    least = [option for option in options if sum(option) == fewest]
    if move.returned is None:
        if len(least) > 1:
            raise Missing("need-return", "scrapped-plant-fuel", token_options=least)
        return least[0]
    if not held.covers(move.returned):
        raise Refusal("fuel-not-held", "scrapped-plant-fuel", player=player.name, tokens=held)
    if not storage([move.plant]).fits(move.returned):
        outcome.fault(
            "not-on-card", "scrapped-fuel-optional", plant=move.plant, tokens=move.returned
        )
    elif move.returned not in options:
        outcome.fault(
            "kept-too-much", "scrapped-plant-fuel", player=player.name, token_options=least
        )
    return move.returned


def scrap(outcome: Outcome, move: Scrap) -> None:
    position, plant, name = outcome.position, move.plant, move.player
    player = position.player(name)
    owned = player.need_plants()
    if not is_over_limit(position, player):
        outcome.fault("not-over-limit", "scrap-only-when-over-limit", player=name, plants=owned)
    if plant not in owned:
        raise Refusal("not-owned", "plant-limit", player=name, plant=plant, plants=owned)
    if plant == position.just_bought:
        others = [other for other in counted_plants(position, player) if other != plant]
        outcome.fault(
            "scrap-new", "scrap-new-plant", player=name, plant=plant, plant_options=others
        )
    elif position.just_bought is None:
        outcome.tell("new-plant-unchecked", "scrap-new-plant", plant=plant)
    outcome.tell("scrapped", "plant-limit", player=name, plant=plant)
    # Fuel that is not known stays so, unless the move says what becomes of it.
    if player.fuel is not None or move.returned is not None:
        returned = _returned(outcome, player, move)
        player = player._replace(fuel=player.need_fuel().minus(returned))
        if any(returned):
            outcome.tell("fuel-returned", "scrapped-plant-fuel", tokens=returned)
    outcome.update(player._replace(plants=tuple(other for other in owned if other != plant)))


def discard(outcome: Outcome, move: Discard) -> None:
    outcome.fault("no-discard", "no-voluntary-fuel-discard", player=move.player)
    player = outcome.position.player(move.player)
    outcome.update(player._replace(fuel=player.need_fuel().beyond(move.tokens)))
