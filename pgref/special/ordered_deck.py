"""A deck that is stacked in order, apart from its highest plants."""

from pgref.engine.deck import Deck, Layout, cards_in_game, each_alone, lay_out, packet_of
from pgref.engine.draws import deck_fault
from pgref.engine.hooks import Rule
from pgref.engine.moves import Action, Draw
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.findings import finding
from pgref.tables import STEP3, RuleSet
from pgref.tables.schema import Amount


class OrderedDeck(Rule):
    clause: str = "china-setup"
    # Plants up to the first number come in order. Those up to the second are shuffled with Step 3.
    bands: tuple[Amount, Amount] = (0, 0)

    def layout(self, rules: RuleSet, players: int) -> Layout:
        plants, (low, high) = cards_in_game(rules, players), self.bands
        first = [plant for plant in plants if plant.number <= low]
        middle = packet_of([*(plant for plant in plants if low < plant.number <= high), STEP3])
        last = packet_of(plant for plant in plants if plant.number > high)
        told = (
            finding("market-fixed", plants=first[:players]),
            finding("deck-in-order", low=low, high=high),
        )
        deck = Deck((*each_alone(first[players:]), (middle,), (last,)))
        return Layout((packet_of(first[:players]),), deck, 0, told)

    def after_move(self, outcome: Outcome, move: Action, before: Position) -> None:
        """Where the deck is not tracked, the cards in view still show how far it has come."""
        if not isinstance(move, Draw) or before.deck or not before.market:
            return
        if before.player_count is None or before.step == 3 or before.step3_card:
            return
        deck, visible = lay_out(before.rules, before.player_count).deck, before.visible_cards()
        in_order = [
            plant
            for plant in cards_in_game(before.rules, before.player_count)
            if plant.number <= self.bands[0]
        ]
        skipped = [plant for plant in in_order if max(visible) < plant < move.plant]
        # A card out of view may be with a player whose plants are not given.
        hidden = before.unlisted or any(player.plants is None for player in before.everyone)
        gone = [
            plant for plant in in_order if plant <= max(visible) or (hidden and plant in skipped)
        ]
        for plant in (*gone, *sorted(visible)):
            deck = deck.after_draw(plant.id)
        outcome.object_to(deck_fault(before, deck, move.plant))
        if skipped and hidden:
            outcome.report(self.finding("earlier-draws-unchecked", plants=skipped))
