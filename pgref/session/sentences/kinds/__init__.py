"""The kinds of sentence. A function gives None where the sentence lacks what its kind needs."""

from collections.abc import Callable

from pgref.session.sentences.kinds import (
    auction,
    building,
    expanding,
    fuel,
    general,
    glances,
    powering,
    standings,
    tables,
)
from pgref.session.sentences.reading import Reading
from pgref.session.sentences.sentence import Sentence

Reader = Callable[[Sentence], Reading | None]
# The kind of all that no calculation answers.
GENERAL = "none"
# These are known by a word or two, so they are tried first.
PLAIN: tuple[Reader, ...] = (
    general.other_game,
    general.named_clause,
    general.briefing,
    general.position_check,
    general.what_next,
    general.card_due,
    general.small_talk,
)
# By the kinds that the weights tell apart.
KINDS: dict[str, Reader] = {
    "path": building.connection,
    **dict.fromkeys(("build-price", "build-legal"), building.named_cities),
    "most-cities": expanding.most_cities,
    "cheapest-cities": expanding.cheapest_cities,
    "open-cities": expanding.open_cities,
    **dict.fromkeys(("fuel-price", "fuel-legal"), fuel.purchase),
    "fuel-fits": fuel.fit,
    "fuel-room": fuel.room,
    "fuel-needed": fuel.best_purchase,
    "auction": auction.plant_move,
    "pass": auction.passing,
    "bid-least": auction.least_bid,
    "bid-most": auction.highest_bid,
    "bid-standing": auction.standing_bid,
    "draw": auction.draw,
    **dict.fromkeys(("fire", "powers", "power-cities", "power-income"), powering.powering),
    "income": tables.income,
    "refill": tables.refill,
    **dict.fromkeys(tables.LIMITS, tables.limit),
    **dict.fromkeys(tables.PLANT_FIGURES, tables.plant),
    **dict.fromkeys(standings.PHASES, standings.order),
    "winner": standings.winner,
    "turn": standings.turn,
    **dict.fromkeys(glances.HOLDINGS, glances.holding),
    "owner": glances.owner,
    "market-fuel": glances.fuel_on_sale,
    "market-plants": glances.plants_on_sale,
    "stage": glances.stage,
    "correction": glances.statement,
}
# Either kind's answer also tells the other.
ALIKE = (
    {"build-price", "build-legal"},
    {"fuel-price", "fuel-legal"},
    {"fuel-legal", "fuel-fits"},
    {"fire", "powers", "power-income", "income"},
    {"fire", "powers", "power-cities"},
    {"order", "order-auction", "turn"},
)
