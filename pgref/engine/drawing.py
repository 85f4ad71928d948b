"""Turning up a card: whether it could be that one, and where it goes."""

from pgref.engine.deck import Deck, as_plants, lay_out, twins_of
from pgref.engine.market import market_of
from pgref.engine.moves import Draw
from pgref.engine.play import Play
from pgref.engine.position import Position, need
from pgref.findings import Finding, Refusal, finding
from pgref.tables import STEP3, Plant

_FEW_ENOUGH_TO_LIST = 8


def is_out_of_game(position: Position, plant: Plant) -> bool:
    """Left out at set-up, for all to see."""
    rules = position.rules
    if plant == STEP3:
        return False
    boxed = rules.limits.boxed_plants if rules.deck.layout == "ordered" else {}
    counts = position.possible_counts()
    return plant.id not in rules.cards or all(plant.id in boxed.get(n, ()) for n in counts)


def _deck_fault(position: Position, deck: Deck, plant: Plant) -> Finding | None:
    expected = deck.next_cards()
    if plant.id in expected:
        return None
    if plant.id in deck.under:
        return finding("card-under-deck", "market-update", plant=plant)
    if not deck.is_unseen(plant.id):
        return finding("card-already-seen", "draw-from-deck", plant=plant)
    rule = position.rules.cites.deck
    above = deck.cards_above(plant.id)
    if plant == STEP3:
        return finding("step3-too-early", rule, count=above)
    if len(expected) <= _FEW_ENOUGH_TO_LIST:
        options = as_plants(position.rules, expected)
        return finding("card-not-next", rule, plant=plant, plant_options=options)
    return finding("card-boxed", rule, plant=plant)


def _ordered_deck_in_view(position: Position) -> Deck | None:
    """An ordered deck can be worked out from the market: only higher cards are left."""
    if position.rules.deck.layout != "ordered" or position.player_count is None:
        return None
    last_in_order = position.rules.deck.bands[0]
    if not position.market or position.step == 3 or position.step3_card:
        return None
    deck = lay_out(position.rules, position.player_count).deck
    visible = position.visible_cards()
    highest = max(visible)
    for plant in position.rules.cards.values():
        passed = plant <= highest and plant.number <= last_in_order
        if (passed or plant in visible) and plant.id in deck.next_cards():
            deck = deck.after_draw(plant.id)
    return deck


def _take_from_deck(play: Play, plant: Plant) -> None:
    position = play.position
    step3_gone = plant == STEP3 and (position.step == 3 or position.step3_card)
    if step3_gone or plant in position.visible_cards():
        raise Refusal("card-already-seen", "draw-from-deck", plant=plant)
    deck = position.deck or _ordered_deck_in_view(position)
    if is_out_of_game(position, plant):
        fault: Finding | None = finding("card-not-in-game", play.rules.cites.deck, plant=plant)
    else:
        fault = _deck_fault(position, deck, plant) if deck else None
    if fault:
        play.fault(fault.kind, fault.rule, **fault.facts)
        play.change(deck=None)
    elif position.deck is not None:
        play.change(deck=position.deck.after_draw(plant.id))


def _still_to_box(position: Position) -> int:
    if position.to_box is not None:
        return position.to_box
    open_pile = position.open_pile or ()
    opening_size = position.rules.plant_market.size
    played = (plant for plant in position.visible_cards() if plant not in open_pile)
    if any(plant.number > opening_size for plant in played):
        return 0
    none_boxed = position.by_count(lambda count: position.rules.limits.boxed[count] == 0)
    return need(0 if none_boxed else None, "to-box")


def _set_aside_from_pair(play: Play, plant: Plant) -> bool:
    """With both decks mixed, a number's first card is never played, nor are the first seconds."""
    if play.rules.deck.layout != "paired":
        return False
    twins = twins_of(play.rules, plant)
    open_pile = need(play.position.open_pile, "open-pile")
    if twins and not any(twin in open_pile for twin in twins):
        play.change(open_pile=tuple(sorted((*open_pile, plant))))
        play.tell("to-open-pile", "new-plants-mixed", plant=plant)
        return True
    if to_box := _still_to_box(play.position):
        play.change(to_box=to_box - 1)
        play.tell("second-boxed", "new-plants-mixed", plant=plant, count=to_box - 1)
    return bool(to_box)


def _set_aside_below_discount(play: Play, plant: Plant) -> bool:
    position = play.position
    discount = position.discount
    if (
        play.rules.has_discount
        and position.phase in (None, "auction")
        and plant < min(position.market or [plant])
    ):
        need(discount, "discount")
    if not discount or plant > discount:
        return False
    play.change(discount=False)
    play.tell("below-discount", "discount-smaller-draw", plant=plant, other_plant=discount)
    return True


def _add_to_market(play: Play, plant: Plant) -> None:
    if play.position.market is not None:
        play.change(market=tuple(sorted((*play.position.market, plant))))
    play.tell("drawn" if plant != STEP3 else "step3-drawn", plant=plant)


def draw(play: Play, move: Draw) -> None:
    plant, position = move.plant, play.position
    market = market_of(play.rules)
    _take_from_deck(play, plant)
    if position.due[:1] == ("draw",):
        play.change(due=position.due[1:])
    elif position.deck is not None or len(position.market or ()) >= market.sizes(position)[-1]:
        raise Refusal("no-draw-due", "draw-from-deck")

    if plant == STEP3 and play.rules.last_step < 3:
        play.tell("step3-set-aside", "first-game", inferred=True)
        play.then("draw")
    elif plant == STEP3:
        play.change(step3_card="shown")
        _add_to_market(play, plant)
        market.step3_drawn(play)
    elif _set_aside_from_pair(play, plant) or _set_aside_below_discount(play, plant):
        play.then("draw")
    else:
        _add_to_market(play, plant)
        play.then("outgrown")
