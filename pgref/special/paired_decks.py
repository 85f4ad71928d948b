"""Two decks shuffled together. Of each number, only the second card to turn up is played."""

from itertools import groupby, pairwise

from pgref.engine.deck import Deck, Layout, each_alone, packet_of
from pgref.engine.hooks import Rule, State
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.findings import Finding, finding
from pgref.tables import STEP3, Plant, RuleSet

OPEN_PILE = State[tuple[Plant, ...]]("open_pile", "plants")
# How many second cards are still to go back in the box.
TO_BOX = State[int]("to_box", "number")


def _twins(rules: RuleSet, plant: Plant) -> list[Plant]:
    return [card for card in rules.cards.values() if card.number == plant.number and card != plant]


def _played(position: Position) -> list[Plant]:
    return sorted({*position.visible_cards()}.difference(OPEN_PILE.of(position) or ()))


def _still_to_box(position: Position) -> int:
    if TO_BOX.of(position) is None:
        past_opening = any(p.number > position.rules.plant_market.size for p in _played(position))
        if past_opening or position.by_count(lambda count: not position.rules.limits.boxed[count]):
            return 0
    return TO_BOX.need(position)


class PairedDecks(Rule):
    clause: str = "new-plants-mixed"
    states = (OPEN_PILE, TO_BOX)

    def layout(self, rules: RuleSet, players: int) -> Layout:
        pairs = [list(twins) for _, twins in groupby(rules.cards.values(), lambda p: p.number)]
        size = rules.plant_market.size
        market = tuple(packet_of(pair, len(pair) - 1) for pair in pairs[:size])
        rest = packet_of(plant for pair in pairs[size:] for plant in pair)
        told = (finding("market-of-pairs"), finding("deck-of-pairs"))
        return Layout(
            market, Deck(((rest,), *each_alone([STEP3]))), rules.limits.boxed[players], told
        )

    def phase_opens(self, outcome: Outcome) -> None:
        position, rules = outcome.position, outcome.rules
        just_dealt = position.deck and position.player_count and OPEN_PILE.of(position) is None
        if just_dealt and (position.round, position.phase) == (1, "auction"):
            first_seen = (twin for plant in position.market or () for twin in _twins(rules, plant))
            outcome.keep(OPEN_PILE, tuple(sorted(first_seen)))
            outcome.keep(TO_BOX, position.by_count(rules.limits.boxed.__getitem__))

    def cards_shown(self, position: Position) -> tuple[Plant, ...]:
        return OPEN_PILE.of(position) or ()

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        return found + [
            self.finding("twins-both-played", plants=[first, second])
            for first, second in pairwise(_played(position))
            if first.number == second.number
        ]

    def takes_card(self, outcome: Outcome, plant: Plant) -> bool:
        if plant == STEP3:
            return False
        twins, pile = _twins(outcome.rules, plant), OPEN_PILE.need(outcome.position)
        if twins and not any(twin in pile for twin in twins):
            outcome.keep(OPEN_PILE, tuple(sorted((*pile, plant))))
            outcome.report(self.finding("to-open-pile", plant=plant))
        elif to_box := _still_to_box(outcome.position):
            outcome.keep(TO_BOX, to_box - 1)
            outcome.report(self.finding("second-boxed", plant=plant, count=to_box - 1))
        else:
            return False
        outcome.then("draw")
        return True
