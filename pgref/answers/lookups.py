"""Questions that the tables answer alone."""

from collections.abc import Iterable

from pgref.answers.answer import Answer, Data, answer, disputed_cards, other_tables_differ
from pgref.engine.deck import as_plants, lay_out
from pgref.findings import Finding, finding
from pgref.tables import FUELS, PLAYER_COUNTS, STEPS, Plant, RuleSet


def income(rules: RuleSet, cities: int | None = None) -> Answer:
    if cities is None:
        return answer(
            "income", rules, {"cities": None, "income": rules.income}, cites=["income-table"]
        )
    rule = (
        "income-above-20"
        if cities >= len(rules.income)
        else "income-table"
        if cities
        else "minimum-income"
    )
    return answer(
        "income", rules, {"cities": cities, "income": rules.income_for(cities)}, cites=[rule]
    )


def refill_rows(rules: RuleSet, players: int | None, step: int | None) -> list[Data]:
    return [
        {
            "players": count,
            "step": number,
            "refill": {
                market: dict(zip(FUELS, rules.refill[market][count][number - 1], strict=True))
                for market in rules.markets
            },
        }
        for count in ([players] if players else PLAYER_COUNTS)
        for number in ([step] if step else STEPS[: rules.last_step])
    ]


def uranium_stoppers(rules: RuleSet) -> list[Plant]:
    return [rules.cards[card] for card in rules.uranium_stop if card in rules.cards]


def refill_differs(
    rules: RuleSet, players: int | None, step: int | None, defaults: Iterable[str]
) -> list[Finding]:
    notes = other_tables_differ(rules, defaults, lambda other: refill_rows(other, players, step))
    if other_tables_differ(rules, {"edition"} & {*defaults}, lambda other: other.uranium_stop):
        notes.append(finding("uranium-stops-elsewhere", "germany-plant-39"))
    return notes


def refill(
    rules: RuleSet,
    players: int | None = None,
    step: int | None = None,
    defaults: Iterable[str] = (),
) -> Answer:
    """One row of the refill table; without the player count or the Step, every row that fits."""
    rows = refill_rows(rules, players, step)
    notes = refill_differs(rules, players, step, defaults)
    if stoppers := uranium_stoppers(rules):
        notes.insert(0, finding("uranium-may-stop", "germany-plant-39", plant_options=stoppers))
    data = {"refill": rows[0]["refill"] if len(rows) == 1 else None, "table": rows}
    context = {"players": players, "step": step}
    found = [finding("inferred", "trust-fuel", inferred=rules.has_trust(players))]
    return answer(
        "refill", rules, data, cites=["refill-table"], notes=notes, found=found, context=context
    )


def _set_up_for(rules: RuleSet, players: int) -> Data:
    limits, layout, style = rules.limits, lay_out(rules, players), rules.deck.layout
    certain = as_plants(rules, layout.certain_market())
    by_back = style == "plug-and-socket"
    return {
        "players": players,
        "regions": None if limits.zone_cities else limits.regions[players],
        "zone_cities": limits.zone_cities.get(players),
        "boxed": layout.boxed,
        "boxed_plug": limits.boxed_plug[players] if by_back else None,
        "boxed_socket": limits.boxed_socket[players] if by_back else None,
        "boxed_plants": as_plants(rules, limits.boxed_plants[players])
        if style == "ordered"
        else (),
        "market": certain,
        "dealt": layout.market_size - len(certain),
        "max_plants": limits.max_plants[players],
        "step2": limits.step2[players] if rules.last_step > 1 else None,
        "end": limits.end[players],
        "trust": rules.has_trust(players),
    }


def _set_up(rules: RuleSet, players: int | None) -> Data:
    counts = [players] if players else [n for n in PLAYER_COUNTS if n not in rules.uncovered]
    rows = [_set_up_for(rules, count) for count in counts]
    fuel = {
        market: {
            name: {
                "count": track.start,
                "price": track.prices[-track.start] if track.start else None,
            }
            for name, track in rules.tracks(market).items()
        }
        for market in rules.markets
    }
    return {
        **(rows[0] if players else dict.fromkeys(rows[0])),
        "table": rows,
        "money": rules.start_money,
        "fuel": fuel,
        "layout": rules.deck.layout,
        "top": as_plants(rules, rules.deck.top if rules.deck.layout == "shuffled" else ()),
        "without": as_plants(rules, (c for c in rules.deck.without if c in rules.deck.cards)),
        "bands": rules.deck.bands,
        "trust_houses": sum(rules.trust.placing) if rules.trust else 0,
        "reserve": rules.reserve_first_city,
    }


def setup(rules: RuleSet, players: int | None = None, defaults: Iterable[str] = ()) -> Answer:
    if players:
        rules.require_covered(players)
    cites = [rules.cites.deck, rules.cites.fuel, rules.cites.zone, rules.cites.end]
    if players == PLAYER_COUNTS[0]:
        cites.append(rules.cites.two_players)
    if rules.reserve_first_city:
        cites.append("starting-city-option")
    notes = other_tables_differ(rules, defaults, lambda other: _set_up(other, players))
    if rules.has_trust(players) and rules.plant_market.kind == "planned":
        notes.append(finding("inferred-combination", "uncovered-combinations"))
    data = _set_up(rules, players)
    return answer("setup", rules, data, cites=cites, notes=notes, context={"players": players})


def plant(rules: RuleSet, plants: Iterable[Plant] = ()) -> Answer:
    """The plants given, or the whole deck."""
    chosen = list(plants) or list(rules.cards.values())
    rows = [
        {
            "plant": card,
            "number": card.number,
            "fuel": card.fuel,
            "amount": card.amount,
            "storage": card.amount * rules.storage_firings,
            "cities": card.cities,
            "back": card.back if rules.deck.layout == "plug-and-socket" else None,
        }
        for card in chosen
    ]
    notes = disputed_cards(chosen)
    notes += [
        finding("card-not-in-game", plant=card) for card in chosen if card.id not in rules.cards
    ]
    return answer("plant", rules, {"plants": rows}, cites=["plant-card"], notes=notes)
