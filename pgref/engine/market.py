"""The plant market: two rows as in the base game, or planned, with one row topped up."""

from pgref.engine.play import Play
from pgref.engine.position import Position, need
from pgref.tables import STEP3, Plant, RuleSet


def take(play: Play, plant: Plant) -> None:
    """Lift a card off the market, and the discount token with it."""
    position = play.position
    if position.market is not None:
        play.change(market=tuple(card for card in position.market if card != plant))
    if position.discount == plant:
        play.change(discount=False)


def _plants(position: Position) -> tuple[Plant, ...]:
    return tuple(plant for plant in position.market or () if plant != STEP3)


def remove_lowest(play: Play, rule: str) -> bool:
    """Whether there was a plant to remove."""
    plants = _plants(play.position)
    if play.position.market is None or play.unseen:
        play.tell("lowest-leaves-unseen", rule)
    elif plants:
        play.tell("lowest-leaves", rule, plant=plants[0])
    else:
        return False
    if plants:
        take(play, plants[0])
    return True


def replace_lowest(play: Play, rule: str) -> None:
    if remove_lowest(play, rule):
        play.then("draw")


def remove_outgrown(play: Play) -> None:
    plants = _plants(play.position)
    cities = play.position.most_cities
    if play.rules.plant_market.remove_outgrown and plants and plants[0].number <= cities:
        play.tell("outgrown", "low-plant-removal-classic", plant=plants[0], cities=cities)
        take(play, plants[0])
        play.then("draw", "outgrown")


class TwoRows:
    # The sheet for a planned market is silent on some of what the base rules settle.
    leaves_gaps = False
    step2_draw_rule = "step3-on-step2-draw"

    def on_sale(self, position: Position) -> tuple[Plant, ...]:
        market, table = need(position.market, "market"), position.rules.plant_market
        both_rows_shown = position.step is None and len(market) > table.step3_size
        if len(market) <= table.on_sale or both_rows_shown or need(position.step, "step") < 3:
            return _plants(position)[: table.on_sale]
        return _plants(position)

    def sizes(self, position: Position) -> range:
        """How many cards the market can hold between turns."""
        table = position.rules.plant_market
        if position.step == 3 or position.step3_card == "cleared":
            return range(table.step3_size + 1)
        can_shrink = position.step is None or position.step3_card is not None
        return range(0 if can_shrink else table.size, table.size + 1)

    def replaces_sales(self, position: Position) -> bool:
        return True

    def open_phase5(self, play: Play) -> None:
        """Nothing happens until everyone has powered."""

    def close_phase5(self, play: Play) -> None:
        if need(play.position.step, "step") == 3:
            replace_lowest(play, "market-update")
            return
        plants, deck = _plants(play.position), play.position.deck
        if plants and not play.unseen:
            play.tell("highest-under", "market-update", plant=plants[-1])
        else:
            play.tell("highest-under-unseen", "market-update")
        if plants:
            take(play, plants[-1])
            if deck is not None:
                play.change(deck=deck._replace(under=deck.under | {plants[-1].id}))
        play.then("draw")

    def step3_rule(self, position: Position) -> str:
        rules = {"auction": "step3-in-auction", "build": "step3-in-building"}
        return rules.get(position.phase or "", "step3-in-bureaucracy")

    def step3_drawn(self, play: Play) -> None:
        if play.position.phase == "build":
            play.then("step3-card")
        play.tell("shuffle", self.step3_rule(play.position))

    def step3_cleared(self, play: Play) -> None:
        """The market is simply two cards smaller."""


class Planned(TwoRows):
    leaves_gaps = True
    step2_draw_rule = "china-step3"

    def on_sale(self, position: Position) -> tuple[Plant, ...]:
        need(position.market, "market")
        return _plants(position)

    def sizes(self, position: Position) -> range:
        rules = position.rules
        if position.step == 3 or position.step3_card:
            return range(rules.plant_market.step3_size + 1)
        counts = list(position.possible_counts())
        most = [rules.limits.market_size[count] for count in counts]
        opening = counts if position.round in (None, 1) else []
        late = [rules.plant_market.step3_size] if position.step is None else []
        return range(max(*most, *opening, *late, 0) + 1)

    def replaces_sales(self, position: Position) -> bool:
        return position.step == 3

    def open_phase5(self, play: Play) -> None:
        position, limits = play.position, play.rules.limits
        if need(position.step, "step") == 3 or position.step3_card or position.market is None:
            return
        size = position.by_count(lambda count: limits.market_size[count])
        at_least = position.by_count(lambda count: limits.market_adds[count])
        adds = max(at_least, size - len(position.market) - play.unseen)
        play.tell("top-up", "china-market", count=adds, size=size)
        play.then(*["draw"] * adds, "resize-market")

    def close_phase5(self, play: Play) -> None:
        if play.position.step == 3:
            replace_lowest(play, "china-step3")

    def step3_rule(self, position: Position) -> str:
        return "china-step3"

    def step3_drawn(self, play: Play) -> None:
        topping_up = ("draw", "resize-market")
        play.change(due=tuple(task for task in play.position.due if task not in topping_up))
        play.then("step3-card")

    def step3_cleared(self, play: Play) -> None:
        missing = play.rules.plant_market.step3_size - len(_plants(play.position))
        play.then(*["draw"] * missing, "resize-market")


def resize(play: Play) -> None:
    """Drop a planned market's lowest plants until it is back to size."""
    position = play.position
    if position.step3_card:
        rule, size = "china-step3", play.rules.plant_market.step3_size
    else:
        rule, size = "china-market", position.by_count(play.rules.limits.market_size.__getitem__)
    for _ in range(len(_plants(position)) + play.unseen - size):
        remove_lowest(play, rule)


_KINDS = {"two-rows": TwoRows(), "planned": Planned()}


def market_of(rules: RuleSet) -> TwoRows:
    return _KINDS[rules.plant_market.kind]
