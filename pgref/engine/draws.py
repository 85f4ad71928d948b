"""Turning up a card: whether it could be that one, and where it goes."""

from pgref.engine import market
from pgref.engine.deck import Deck, as_plants
from pgref.engine.moves import Draw
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.engine.steps import step3_drawn
from pgref.findings import Finding, Refusal, finding
from pgref.tables import STEP3, Plant

_FEW_ENOUGH_TO_LIST = 8


def is_out_of_game(position: Position, plant: Plant) -> bool:
    """Left out at set-up, for all to see."""
    rules = position.rules
    if plant == STEP3:
        return not rules.deck.step3_card
    boxed = (rules.limits.boxed_plants.get(count, ()) for count in position.possible_counts())
    return plant.id not in rules.cards or all(plant.id in cards for cards in boxed)


def next_cards(position: Position, deck: Deck) -> frozenset[str]:
    cards = deck.next_cards()
    for rule in position.special_rules:
        cards = rule.next_cards(position, cards)
    return cards


def deck_fault(position: Position, deck: Deck, plant: Plant) -> Finding | None:
    expected, cites = next_cards(position, deck), position.rules.cites
    if plant.id in expected:
        return None
    if plant.id in deck.under:
        return finding("card-under-deck", cites.of("market-update"), plant=plant)
    if not deck.is_unseen(plant.id):
        return finding("card-already-seen", "draw-from-deck", plant=plant)
    if plant == STEP3:
        return finding("step3-too-early", cites.deck, count=deck.cards_above(plant.id))
    if len(expected) <= _FEW_ENOUGH_TO_LIST:
        options = as_plants(position.rules, expected)
        return finding("card-not-next", cites.deck, plant=plant, plant_options=options)
    return finding("card-boxed", cites.deck, plant=plant)


def _take_from_deck(outcome: Outcome, plant: Plant) -> None:
    position, deck = outcome.position, outcome.position.deck
    step3_gone = plant == STEP3 and (position.step == 3 or position.step3_card)
    if step3_gone or plant in position.visible_cards():
        raise Refusal("card-already-seen", "draw-from-deck", plant=plant)
    if deck and not deck.size:
        raise Refusal("deck-empty", "deck-runs-out")
    if is_out_of_game(position, plant):
        fault: Finding | None = finding("card-not-in-game", outcome.rules.cites.deck, plant=plant)
    else:
        fault = deck_fault(position, deck, plant) if deck else None
    outcome.object_to(fault)
    outcome.change(deck=None if fault or not deck else deck.after_draw(plant.id))


def draw(outcome: Outcome, move: Draw) -> None:
    plant, position = move.plant, outcome.position
    _take_from_deck(outcome, plant)
    if position.due[:1] == ("draw",):
        outcome.change(due=position.due[1:])
    elif position.deck or len(position.market or ()) >= market.market_sizes(position)[-1]:
        raise Refusal("no-draw-due", "draw-from-deck")
    # A later table's rule is the more particular, so it has first call.
    if any(rule.takes_card(outcome, plant) for rule in reversed(position.special_rules)):
        return
    if plant == STEP3:
        step3_drawn(outcome)
    else:
        market.add(outcome, plant)
        outcome.tell("drawn", "draw-from-deck", plant=plant)
        outcome.then("outgrown")
