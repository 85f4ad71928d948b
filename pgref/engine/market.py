"""The plant market: two rows, of which the lower plants are for sale."""

from pgref.engine.outcome import Outcome
from pgref.engine.position import Position, need
from pgref.tables import STEP3, Plant


def plants_shown(position: Position) -> tuple[Plant, ...]:
    return tuple(plant for plant in position.market or () if plant != STEP3)


def on_sale(position: Position) -> tuple[tuple[Plant, ...], str | None]:
    """The plants, and the clause of any special rule that changed them."""
    market, table = need(position.market, "market"), position.rules.plant_market

    def in_step(known: Position) -> tuple[tuple[Plant, ...], str | None]:
        plants, clause = plants_shown(known)[: None if known.step == 3 else table.on_sale], None
        for rule in known.special_rules:
            if (changed := rule.on_sale(known, plants)) != plants:
                plants, clause = changed, rule.clause
        return plants, clause

    if position.step is None and len(market) > table.step3_size:
        return in_step(position._replace(step=1))  # Step 3 has fewer.
    return position.by_step(lambda known: in_step(known)[0]), in_step(position)[1]


def market_sizes(position: Position) -> range:
    """How many cards the market can hold between turns."""
    table = position.rules.plant_market
    if position.step == 3 or position.step3_card == "cleared":
        sizes = range(table.step3_size + 1)
    else:
        can_shrink = position.step is None or position.step3_card is not None
        sizes = range(0 if can_shrink else table.size, table.size + 1)
    for rule in position.special_rules:
        sizes = rule.market_sizes(position, sizes)
    return sizes


def with_draw_owed(position: Position) -> Position:
    """A market that is one card short is waiting for it."""
    short = position.market and len(position.market) + 1 == market_sizes(position).start
    return position._replace(due=("draw",)) if short and not position.due else position


def add(outcome: Outcome, plant: Plant) -> None:
    if (market := outcome.position.market) is not None:
        outcome.change(market=tuple(sorted((*market, plant))))


def take(outcome: Outcome, plant: Plant) -> None:
    if (market := outcome.position.market) is not None:
        outcome.change(market=tuple(card for card in market if card != plant))


def put_under_deck(outcome: Outcome, plant: Plant) -> None:
    take(outcome, plant)
    if (deck := outcome.position.deck) is not None:
        outcome.change(deck=deck._replace(under=deck.under | {plant.id}))


def bury_highest(outcome: Outcome, rule: str) -> None:
    plants = plants_shown(outcome.position)
    if plants and not outcome.unseen:
        outcome.tell("highest-under", rule, plant=plants[-1])
    else:
        outcome.tell("highest-under-unseen", rule)
    if plants:
        put_under_deck(outcome, plants[-1])
    outcome.then("draw")


def remove_lowest(outcome: Outcome, rule: str) -> bool:
    """Whether there was a plant to remove."""
    plants = plants_shown(outcome.position)
    if outcome.position.market is None or outcome.unseen:
        outcome.tell("lowest-leaves-unseen", rule)
    elif plants:
        outcome.tell("lowest-leaves", rule, plant=plants[0])
    else:
        return False
    if plants:
        take(outcome, plants[0])
    return True


def replace_lowest(outcome: Outcome, rule: str) -> None:
    if remove_lowest(outcome, rule):
        outcome.then("draw")


def remove_outgrown(outcome: Outcome) -> None:
    plants = plants_shown(outcome.position)
    cities = outcome.position.most_cities
    if outcome.rules.plant_market.remove_outgrown and plants and plants[0].number <= cities:
        outcome.tell("outgrown", "low-plant-removal-classic", plant=plants[0], cities=cities)
        take(outcome, plants[0])
        outcome.then("draw", "outgrown")
