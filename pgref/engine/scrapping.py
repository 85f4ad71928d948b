"""Going over the plant limit: which plant leaves, and what becomes of its fuel."""

from pgref.engine.moves import Discard, Scrap
from pgref.engine.play import Play
from pgref.engine.position import Player, Position
from pgref.engine.storage import storage
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import Missing, Refusal
from pgref.tables import Plant, RuleSet


def is_over_limit(position: Position, player: Player) -> bool:
    owned = len(player.plants or ())
    return position.by_count(lambda count: owned > position.rules.limits.max_plants[count])


def owes_scrap(position: Position) -> Player | None:
    return next((player for player in position.players if is_over_limit(position, player)), None)


def possible_returns(rules: RuleSet, player: Player, plant: Plant) -> list[Tokens]:
    """Fuel that could lie on the scrapped card while the rest fits on the plants kept."""
    held = player.need_fuel()
    on_card = storage(rules, [plant])
    kept = storage(rules, (other for other in player.need_plants() if other != plant))
    candidates = Tokens(*map(min, held, on_card.spare(NO_TOKENS))).subsets()
    return [gone for gone in candidates if on_card.fits(gone) and kept.fits(held.minus(gone))]


def _returned(play: Play, player: Player, move: Scrap) -> Tokens:
    options = possible_returns(play.rules, player, move.plant)
    if not options:
        raise Refusal("fuel-overflow", "storage-limit", player=player.name, tokens=player.fuel)
    fewest = min(map(sum, options))
    least = [option for option in options if sum(option) == fewest]
    if move.returned is None:
        if len(least) > 1:
            raise Missing("need-return", "scrapped-plant-fuel", token_options=least)
        return least[0]
    held = player.need_fuel()
    if not held.covers(move.returned):
        raise Refusal("fuel-not-held", "scrapped-plant-fuel", player=player.name, tokens=held)
    if not storage(play.rules, [move.plant]).fits(move.returned):
        play.fault("not-on-card", "scrapped-fuel-optional", plant=move.plant, tokens=move.returned)
    elif move.returned not in options:
        play.fault("kept-too-much", "scrapped-plant-fuel", player=player.name, token_options=least)
    return move.returned


def scrap(play: Play, move: Scrap) -> None:
    position, plant = play.position, move.plant
    player = position.player(move.player)
    owned = player.need_plants()
    if not is_over_limit(position, player):
        play.fault("not-over-limit", "scrap-only-when-over-limit", player=player.name, plants=owned)
    if plant not in owned:
        raise Refusal("not-owned", "plant-limit", player=player.name, plant=plant, plants=owned)
    kept = tuple(other for other in owned if other != plant)
    if plant == position.just_bought:
        play.fault(
            "scrap-new", "scrap-new-plant", player=player.name, plant=plant, plant_options=kept
        )
    elif position.just_bought is None:
        play.tell("new-plant-unchecked", "scrap-new-plant", plant=plant)
    returned = _returned(play, player, move)
    play.update(player._replace(plants=kept, fuel=player.need_fuel().minus(returned)))
    play.tell("scrapped", "plant-limit", player=player.name, plant=plant)
    if any(returned):
        play.tell("fuel-returned", "scrapped-plant-fuel", tokens=returned)


def discard(play: Play, move: Discard) -> None:
    play.fault("no-discard", "no-voluntary-fuel-discard", player=move.player)
    player = play.position.player(move.player)
    play.update(player._replace(fuel=player.need_fuel().beyond(move.tokens)))
