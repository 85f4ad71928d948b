"""The kinds of sentence. Each function reads one kind, and gives None for any other."""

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

# The first that fits is taken, so the more telling come first.
KINDS: tuple[Callable[[Sentence], Reading | None], ...] = (
    general.not_covered,
    general.named_clause,
    general.briefing,
    general.position_check,
    general.ruling,
    standings.winner,
    standings.turn,
    standings.order,
    building.connection,
    building.named_cities,
    tables.refill,
    auction.passing,
    auction.bid_in_view,
    auction.plant_move,
    tables.limit,
    fuel.room,
    fuel.fit,
    fuel.best_purchase,
    fuel.purchase,
    powering.named_plants,
    powering.city_count,
    powering.best_firing,
    glances.owner,
    tables.plant,
    expanding.most_cities,
    expanding.cheapest_cities,
    expanding.open_cities,
    tables.income,
    glances.statement,
    glances.holding,
    glances.table,
    auction.draw,
)
