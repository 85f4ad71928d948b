"""Questions that the tables answer alone."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from pgref.answers.answer import Answer, ByMarket, Verdict, answer, context_of, disputed_cards
from pgref.answers.assumptions import other_editions, under_open_tables
from pgref.engine.deck import as_plants, cards_in_game, lay_out
from pgref.engine.position import Position
from pgref.engine.setup import dummy_for, remarks
from pgref.findings import Finding, finding
from pgref.tables import FUELS, PLAYER_COUNTS, STEPS, Plant, RuleSet, Selection, load_rules

if TYPE_CHECKING:
    from pgref.engine.refill import Refill as Placement


class Income(NamedTuple):
    # With no number of cities, the whole table.
    cities: int | None
    income: int | tuple[int, ...]


class RefillRow(NamedTuple):
    players: int
    step: int
    refill: ByMarket


class Refill(NamedTuple):
    # None where several rows of the table fit.
    refill: ByMarket | None
    table: list[RefillRow]
    shortage: ByMarket | None = None
    placed: "list[Placement] | None" = None
    # The markets afterwards, as far as they are known.
    stock: ByMarket | None = None


class Limits(NamedTuple):
    """The set-up for one player count."""

    players: int | None = None
    regions: int | None = None
    zone_cities: int | None = None
    boxed: int | None = None
    boxed_at_random: int | None = None
    boxed_plug: int | None = None
    boxed_socket: int | None = None
    boxed_plants: Sequence[Plant] | None = None
    market: Sequence[Plant] | None = None
    dealt: int | None = None
    max_plants: int | None = None
    step2: int | None = None
    end: int | None = None
    trust: bool | None = None
    # How the deck is made, and what else is done before the game.
    instructions: Sequence[Finding] = ()


class OpeningFuel(TypedDict):
    count: int
    price: int | None


class Setup(NamedTuple):
    limits_: Limits
    table: list[Limits]
    money: int
    fuel: dict[str, dict[str, OpeningFuel]]
    top: Sequence[Plant]
    # Against the deck that this one is made from.
    without: Sequence[Plant]
    added: Sequence[Plant]
    # Against the base game: the fuels with other numbers of tokens, and its rules that go unused.
    tokens: dict[str, int]
    unused: list[str]
    zone_connected: bool
    regional_plants: dict[str, Sequence[Plant]]


class Card(NamedTuple):
    plant: Plant
    number: int
    fuel: str
    amount: int
    storage: int
    cities: int
    back: str | None
    burns: tuple[str, ...]
    # The region that brings this card, where that is not known to be in play.
    region: str | None = None
    # The cities printed on a card that powers none on this board.
    output: int | None = None


class Cards(NamedTuple):
    plants: list[Card]


def _income(rules: RuleSet, cities: int | None) -> Answer[Income]:
    if cities is None:
        return answer("income", rules, Income(None, rules.income), cites=["income-table"])
    earned, rule = rules.income_for(cities), "income-table" if cities else "minimum-income"
    cites = ["income-above-20" if cities >= len(rules.income) else rule]
    return answer("income", rules, Income(cities, earned), Verdict(earned), cites=cites)


def income(rules: RuleSet, cities: int | None = None) -> Answer[Income]:
    return under_open_tables(lambda there: _income(there, cities), rules)


def refill_rows(rules: RuleSet, players: int | None, step: int | None) -> list[RefillRow]:
    def row(count: int, number: int) -> ByMarket:
        return {
            market: dict(zip(FUELS, rules.refill[market][count][number - 1], strict=True))
            for market in rules.markets
        }

    return [
        RefillRow(count, number, row(count, number))
        for count in ([players] if players else PLAYER_COUNTS)
        for number in ([step] if step else STEPS[: rules.last_step])
    ]


def _bare_table(rules: RuleSet, players: int | None) -> Position:
    return Position(rules, player_count=players, dummy=dummy_for(rules, players))


def _board_assumed(rules: RuleSet, defaults: Collection[str]) -> list[Finding]:
    return [finding("on-board", board=rules.board.id)] if "board" in defaults else []


def tables_assumed(rules: RuleSet, defaults: Collection[str]) -> list[Finding]:
    """What a refill owes to a board or an edition that nobody gave."""
    return _board_assumed(rules, defaults) + [
        finding("in-other-edition", note.rule, edition=other.edition, note=note)
        for other in other_editions(rules, defaults)
        for note in remarks(Position(other), "refill")
    ]


def refill(
    rules: RuleSet,
    players: int | None = None,
    step: int | None = None,
    defaults: Collection[str] = (),
) -> Answer[Refill]:
    """One row of the refill table; without the player count or the Step, every row that fits."""

    def work(there: RuleSet) -> Answer[Refill]:
        rows = refill_rows(there, players, step)
        body = Refill(rows[0].refill if len(rows) == 1 else None, rows)
        return answer(
            "refill",
            there,
            body,
            Verdict(refill=body.refill),
            cites=["refill-table"],
            notes=remarks(_bare_table(there, players), "refill") + tables_assumed(there, defaults),
            context=context_of(there, players, step),
        )

    return under_open_tables(work, rules, defaults)


def _limits(rules: RuleSet, players: int) -> Limits:
    limits, layout, table = rules.limits, lay_out(rules, players), _bare_table(rules, players)
    certain = as_plants(rules, layout.certain_market())
    by_number = sorted({*rules.cards.values()}.difference(cards_in_game(rules, players)))
    taken_out = [finding("take-out", plants=by_number)] if by_number else []
    plugs, sockets = layout.by_back or (None, None)
    return Limits(
        players=players,
        regions=None if limits.zone_cities else limits.regions[players],
        zone_cities=limits.zone_cities.get(players),
        # Named plants count as boxed only where they replace the boxing by backs.
        boxed=layout.boxed + (0 if layout.by_back else len(by_number)),
        boxed_at_random=layout.boxed,
        boxed_plug=plugs,
        boxed_socket=sockets,
        boxed_plants=by_number,
        market=certain,
        dealt=layout.market_size - len(certain),
        max_plants=limits.max_plants[players],
        step2=rules.step2_at(players),
        end=limits.end[players],
        trust=table.dummy is not None,
        instructions=(*taken_out, *layout.instructions, *remarks(table, "setup")),
    )


def _against_base_deck(rules: RuleSet) -> tuple[Sequence[Plant], Sequence[Plant]]:
    """The cards to leave out and to add."""
    usual, own = load_rules().cards.keys(), rules.cards.keys()
    if usual.isdisjoint(own):
        return as_plants(rules, {*rules.deck.without} & {*rules.deck.cards}), ()
    return as_plants(rules, usual - own), as_plants(rules, own - usual)


def _setup(rules: RuleSet, players: int | None, defaults: Collection[str]) -> Answer[Setup]:
    if players:
        rules.require_covered(players)
    counts = [players] if players else [n for n in PLAYER_COUNTS if n not in rules.uncovered]
    rows = [_limits(rules, count) for count in counts]
    top = (
        p.id
        for step in rows[0].instructions
        if step.kind == "deck-top"
        for p in step.facts["plants"]
    )
    without, added = _against_base_deck(rules)
    usual = load_rules(Selection(edition=rules.edition))
    body = Setup(
        rows[0] if players else Limits(),
        rows,
        money=rules.start_money,
        fuel={
            market: {
                fuel: OpeningFuel(count=t.start, price=t.prices[-t.start] if t.start else None)
                for fuel, t in rules.tracks(market).items()
            }
            for market in rules.markets
        },
        top=as_plants(rules, top),
        without=without,
        added=added,
        tokens={fuel: n for fuel, n in rules.tokens.items() if n != usual.tokens[fuel]},
        unused=[name for name in usual.special if name not in rules.special],
        zone_connected=rules.zone_connected,
        regional_plants={
            region: as_plants(rules, cards) for region, cards in rules.regional_plants.items()
        },
    )
    cites: list[str | None] = [
        rules.cites.deck,
        rules.cites.fuel,
        rules.cites.zone,
        rules.cites.end,
    ]
    if players == PLAYER_COUNTS[0]:
        cites.append(rules.cites.two_players)
    cites += [step.rule for step in rows[-1].instructions]
    notes = _board_assumed(rules, defaults)
    context = context_of(rules, players)
    return answer("setup", rules, body, cites=cites, notes=notes, context=context)


def setup(
    rules: RuleSet, players: int | None = None, defaults: Collection[str] = ()
) -> Answer[Setup]:
    return under_open_tables(lambda there: _setup(there, players, defaults), rules, defaults)


def _card(rules: RuleSet, plant: Plant, region: str | None = None) -> Card:
    back = plant.back if rules.deck.layout == "plug-and-socket" else None
    return Card(
        plant, plant.number, plant.fuel, plant.amount, plant.storage, plant.cities, back,
        plant.burns, region, None if plant.cities else rules.plants[plant.id].cities,
    )  # fmt: skip


def _faces(rules: RuleSet, plant: Plant) -> list[Card]:
    """Without the regions in play: the usual card, then each one that could replace it."""
    if not plant.unsettled:
        return [_card(rules, plant)]
    regions = [region for region, cards in rules.regional_plants.items() if plant.id in cards]
    zones = [(None, ()), *((region, rules.board.regions[region]) for region in regions)]
    return [_card(rules, rules.for_zone(z).cards[plant.id], region) for region, z in zones]


def _cards(rules: RuleSet, ids: Sequence[str]) -> Answer[Cards]:
    chosen = [rules.all_cards[id_] for id_ in ids or rules.cards if id_ in rules.all_cards]
    rows = [card for plant in chosen for card in _faces(rules, plant)]
    notes = disputed_cards(chosen)
    notes += [finding("card-not-in-game", plant=c) for c in chosen if c.id not in rules.cards]
    regional = {id_ for cards in rules.regional_plants.values() for id_ in cards}
    changed = any(c.fuel in rules.plant_types or c.id in regional for c in chosen)
    cites = ["plant-card", *([rules.cites.of("plant-card")] if changed else [])]
    return answer("plant", rules, Cards(rows), cites=cites, notes=notes)


def plant(rules: RuleSet, plants: Iterable[Plant] = ()) -> Answer[Cards]:
    """The plants given, or the whole deck."""
    ids = [card.id for card in plants]
    return under_open_tables(lambda there: _cards(there, ids), rules)
