"""With no Step 3 card, the plants put aside in phase 5 become a second deck."""

from pgref.engine import market
from pgref.engine.deck import Deck
from pgref.engine.hooks import Rule, State, Task
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.tables import Plant

# The first deck, the second, or the rounds after both have run out.
STAGE = State[int]("deck_stage", "number", opening=1)
_FIRST, _SECOND, _SPENT = 1, 2, 3


class SecondDeck(Rule):
    clause: str = "manhattan-market"
    states = (STAGE,)

    def tasks(self) -> dict[str, Task]:
        return {
            "market-update": Task(self._update),
            "turn-deck": Task(self._turn_deck, before=("draw",), after=("market-update",)),
        }

    def implied(self, position: Position) -> Position:
        if STAGE.of(position) == _SPENT:
            return position._replace(deck=Deck())
        opening = STAGE.of(position) is None and position.round == 1
        return STAGE.on(position, _FIRST) if opening else position

    def on_sale(self, position: Position, plants: tuple[Plant, ...]) -> tuple[Plant, ...]:
        shown = market.plants_shown(position)
        return shown if shown != plants and STAGE.need(position) == _SPENT else plants

    def market_sizes(self, position: Position, sizes: range) -> range:
        return sizes if STAGE.of(position) == _FIRST else range(sizes.stop)

    def phase_opens(self, outcome: Outcome) -> None:
        position = outcome.position
        spent = STAGE.of(position) == _SECOND and position.deck and not position.deck.size
        if spent and position.phase == "auction":
            outcome.keep(STAGE, _SPENT)
            outcome.report(self.finding("all-on-sale"))

    def _turn_deck(self, outcome: Outcome) -> None:
        deck = outcome.position.deck
        if STAGE.of(outcome.position) == _FIRST and deck and deck.size == len(deck.under):
            # A deck only known to be empty does not tell which plants were set aside.
            outcome.change(deck=deck.shuffled() if deck.layers else None)
            outcome.keep(STAGE, _SECOND)
            outcome.report(self.finding("second-deck-starts"))

    def _update(self, outcome: Outcome) -> None:
        stage, deck = STAGE.need(outcome.position), outcome.position.deck
        if stage == _FIRST:
            highest = market.plants_shown(outcome.position)[-2:]
            outcome.report(
                self.finding("highest-aside" if highest else "highest-aside-unseen", plants=highest)
            )
            # The deck holds them apart until it is shuffled, as it does plants put under it.
            for plant in highest:
                market.put_under_deck(outcome, plant)
            outcome.then("draw", "draw")
        elif stage == _SPENT:
            market.remove_lowest(outcome, self.clause)
        elif deck is None or deck.size:
            market.bury_highest(outcome, self.clause)
