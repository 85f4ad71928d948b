"""Questions that the tables answer alone."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from pgref.answers.answer import Answer, ByMarket, Verdict, answer, context_of, disputed_cards
from pgref.answers.assumptions import other_editions, under_open_tables
from pgref.engine.deck import as_plants, lay_out
from pgref.findings import Finding, finding
from pgref.tables import FUELS, PLAYER_COUNTS, STEPS, Plant, RuleSet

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
    boxed_plug: int | None = None
    boxed_socket: int | None = None
    boxed_plants: Sequence[Plant] | None = None
    market: Sequence[Plant] | None = None
    dealt: int | None = None
    max_plants: int | None = None
    step2: int | None = None
    end: int | None = None
    trust: bool | None = None


class OpeningFuel(TypedDict):
    count: int
    price: int | None


class Setup(NamedTuple):
    limits_: Limits
    table: list[Limits]
    money: int
    fuel: dict[str, dict[str, OpeningFuel]]
    layout: str
    top: Sequence[Plant]
    without: Sequence[Plant]
    bands: tuple[int, int]
    trust_houses: int
    reserve: bool


class Card(NamedTuple):
    plant: Plant
    number: int
    fuel: str
    amount: int
    storage: int
    cities: int
    back: str | None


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


def uranium_may_stop(rules: RuleSet) -> list[Finding]:
    plants = [rules.cards[card] for card in rules.uranium_stop if card in rules.cards]
    return [finding("uranium-may-stop", "germany-plant-39", plant_options=plants)] if plants else []


def _board_assumed(rules: RuleSet, defaults: Collection[str]) -> list[Finding]:
    return [finding("on-board", board=rules.board.id)] if "board" in defaults else []


def tables_assumed(rules: RuleSet, defaults: Collection[str]) -> list[Finding]:
    """What a refill owes to a board or an edition that nobody gave."""
    return _board_assumed(rules, defaults) + [
        finding("uranium-stops-elsewhere", note.rule, edition=other.edition, **note.facts)
        for other in other_editions(rules, defaults)
        for note in uranium_may_stop(other)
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
            notes=uranium_may_stop(there) + tables_assumed(there, defaults),
            found=[finding("inferred", "trust-fuel", inferred=there.has_trust(players))],
            context=context_of(there, players, step),
        )

    return under_open_tables(work, rules, defaults)


def _limits(rules: RuleSet, players: int) -> Limits:
    limits, layout, style = rules.limits, lay_out(rules, players), rules.deck.layout
    certain = as_plants(rules, layout.certain_market())
    by_back = style == "plug-and-socket"
    return Limits(
        players=players,
        regions=None if limits.zone_cities else limits.regions[players],
        zone_cities=limits.zone_cities.get(players),
        boxed=layout.boxed,
        boxed_plug=limits.boxed_plug[players] if by_back else None,
        boxed_socket=limits.boxed_socket[players] if by_back else None,
        boxed_plants=as_plants(rules, limits.boxed_plants[players] if style == "ordered" else ()),
        market=certain,
        dealt=layout.market_size - len(certain),
        max_plants=limits.max_plants[players],
        step2=limits.step2[players] if rules.last_step > 1 else None,
        end=limits.end[players],
        trust=rules.has_trust(players),
    )


def _setup(rules: RuleSet, players: int | None, defaults: Collection[str]) -> Answer[Setup]:
    if players:
        rules.require_covered(players)
    counts = [players] if players else [n for n in PLAYER_COUNTS if n not in rules.uncovered]
    rows = [_limits(rules, count) for count in counts]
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
        layout=rules.deck.layout,
        top=as_plants(rules, rules.deck.top if rules.deck.layout == "shuffled" else ()),
        without=as_plants(rules, (c for c in rules.deck.without if c in rules.deck.cards)),
        bands=rules.deck.bands,
        trust_houses=sum(rules.trust.placing) if rules.trust else 0,
        reserve=rules.reserve_first_city,
    )
    cites = [rules.cites.deck, rules.cites.fuel, rules.cites.zone, rules.cites.end]
    if players == PLAYER_COUNTS[0]:
        cites.append(rules.cites.two_players)
    if rules.reserve_first_city:
        cites.append("starting-city-option")
    notes = _board_assumed(rules, defaults)
    if rules.has_trust(players) and rules.plant_market.kind == "planned":
        notes.append(finding("inferred-combination", "uncovered-combinations"))
    context = context_of(rules, players)
    return answer("setup", rules, body, cites=cites, notes=notes, context=context)


def setup(
    rules: RuleSet, players: int | None = None, defaults: Collection[str] = ()
) -> Answer[Setup]:
    return under_open_tables(lambda there: _setup(there, players, defaults), rules, defaults)


def _cards(rules: RuleSet, ids: Sequence[str]) -> Answer[Cards]:
    chosen = [rules.all_cards[id_] for id_ in ids or rules.cards if id_ in rules.all_cards]
    by_back, firings = rules.deck.layout == "plug-and-socket", rules.storage_firings
    rows = [
        Card(
            c, c.number, c.fuel, c.amount, c.amount * firings, c.cities, c.back if by_back else None
        )
        for c in chosen
    ]
    notes = disputed_cards(chosen)
    notes += [finding("card-not-in-game", plant=c) for c in chosen if c.id not in rules.cards]
    return answer("plant", rules, Cards(rows), cites=["plant-card"], notes=notes)


def plant(rules: RuleSet, plants: Iterable[Plant] = ()) -> Answer[Cards]:
    """The plants given, or the whole deck."""
    ids = [card.id for card in plants]
    return under_open_tables(lambda there: _cards(there, ids), rules)
