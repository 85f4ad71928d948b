"""One language's messages and names."""

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from string import Formatter
from typing import Any

from pgref.answers.answer import Context, plain
from pgref.notation.vocabulary import meanings, spellings
from pgref.tables import RuleSet, UserTable, shipped, table_names
from pgref.tables.clauses import clause_of, is_clause
from pgref.tables.files import name_of
from pgref.wording.catalogue import N_, Message, catalogue

_FUELS = {
    "coal": N_("coal"),
    "oil": N_("oil"),
    "garbage": N_("garbage"),
    "uranium": N_("uranium"),
    "biogas": N_("biogas"),
    "gas": N_("natural gas"),
    "hybrid": N_("coal or oil"),
    "ecological": N_("ecological"),
    "fusion": N_("fusion"),
}
_PHASES = {
    "auction": N_("the auction (phase 2)"),
    "fuel": N_("buying fuel (phase 3)"),
    "build": N_("building (phase 4)"),
    "power": N_("powering (phase 5)"),
    "over": N_("the end of the game"),
}
_MARKETS = {
    "main": N_("the market"),
    "north": N_("the North market"),
    "south": N_("the South market"),
}


class Words:
    """A placeholder's name says how its value is shown: `{city}` by its local name, and so on.

    `domain` names the catalogue of a front with its own messages. Names and list punctuation
    always come from the main one.
    """

    def __init__(
        self,
        language: str,
        rules: RuleSet | None = None,
        domain: str = "messages",
        *,
        titles: bool = False,
    ) -> None:
        self.titles = titles or language != "en"
        self.language = language
        self.rules = rules
        self._catalogue = catalogue(language, domain)
        self._main = catalogue(language)

    def say(self, message: str, /, **facts: Any) -> str:
        return self._fill(self._catalogue.gettext(message), facts)

    def plural(self, one: str, many: str, /, count: int, **facts: Any) -> str:
        return self._fill(self._catalogue.ngettext(one, many, count), {"count": count, **facts})

    def tell(self, message: Message, facts: Mapping[str, Any]) -> str:
        """A message of either kind, in the form that its facts call for."""
        if isinstance(message, str):
            return self.say(message, **facts)
        number = len(facts["plants"]) if "{plants}" in message[0] else facts["count"]
        return self._fill(self._catalogue.ngettext(*message, number), facts)

    def _fill(self, template: str, facts: Mapping[str, Any]) -> str:
        names = {name for _, name, _, _ in Formatter().parse(template) if name}
        shown = {
            name: _SHOW[name](self, plain(facts[name])) if name in _SHOW else str(facts[name])
            for name in names
        }
        return template.format_map(shown)

    def listed(self, items: Iterable[object]) -> str:
        return self._main.gettext(", ").join(map(str, items)) or self._main.gettext("none")

    def joined(self, sentences: Iterable[str]) -> str:
        # Translators: one sentence, and the next in the same line.
        pattern = self._main.gettext("{text} {more}")
        said = [text for text in sentences if text] or [""]
        return reduce(lambda text, more: pattern.format(text=text, more=more), said)

    def both(self, items: Iterable[str]) -> str:
        return self._main.gettext(" and ").join(items)

    def either(self, items: Iterable[object]) -> str:
        return self._main.gettext(" or ").join(map(str, items)) or self._main.gettext("none")

    def city(self, city: str) -> str:
        named = self.rules.board.table.cities.get(city) if self.rules else None
        return (named and named.name_in(self.language)) or city

    def cities(self, cities: int | Iterable[str]) -> str:
        """Their names or, given a number, "3 cities"."""
        if isinstance(cities, int):
            return self._main.ngettext("{count} city", "{count} cities", cities).format(
                count=cities
            )
        return self.listed(map(self.city, cities))

    def region(self, region: str) -> str:
        named = self.rules.board.table.regions.get(region) if self.rules else None
        return (named and named.name_in(self.language)) or region

    def route(self, route: Iterable[str], links: Iterable[int]) -> str:
        first, *rest = map(self.city, route)
        return first + "".join(f" -{cost}- {city}" for cost, city in zip(links, rest, strict=True))

    def player(self, name: str) -> str:
        return self._main.gettext("Trust") if name == "Trust" else name

    def token(self, fuel: str) -> str:
        """What the pieces are called in the base game."""
        return self._main.gettext(_FUELS[fuel])

    def fuel(self, fuel: str) -> str:
        renamed = self.rules.fuel_names.items() if self.rules else ()
        return self.token(next((name for usual, name in renamed if usual == fuel), fuel))

    def tokens(self, tokens: Mapping[str, int]) -> str:
        pattern = self._main.gettext("{count} {fuel}")
        counted = [pattern.format(count=n, fuel=self.fuel(fuel)) for fuel, n in tokens.items() if n]
        return self.listed(counted) if counted else self._main.gettext("no fuel")

    def mixes(self, options: Iterable[Mapping[str, int]]) -> str:
        """Alternatives, kept apart from the fuels within each."""
        parts = [[self.tokens({f: n}) for f, n in mix.items() if n] for mix in options]
        mixes = [" + ".join(part) or self.tokens({}) for part in parts]
        if any(part[1:] for part in parts):
            return self._main.gettext(", or ").join(mixes)
        return self.either(mixes)

    def spaces(self, counts: Mapping[str, int]) -> str:
        # Translators: so many tokens or pieces, on the space of this price.
        pattern = self._main.gettext("{count} on {price}")
        return self.listed(pattern.format(count=n, price=price) for price, n in counts.items())

    def plant(self, plant: int | str) -> str:
        """As it is typed: by its number alone, unless the deck has two of that number."""
        if plant == "step3":
            return self._main.gettext("Step 3")
        cards = self.rules.cards if self.rules else {}
        card = self.rules.all_cards.get(str(plant)) if self.rules else None
        twins = card and any(other.number == card.number for other in {*cards.values()} - {card})
        if card and not twins and card.id[0].isalpha():
            return str(card.number)
        return str(plant).replace("n", spellings("word", "new", self.language)[0], 1)

    def step(self, step: int) -> str:
        # Translators: the numerals of the three Steps, with spaces between.
        numerals = dict(enumerate(self._main.gettext("1 2 3").split(), start=1))
        return numerals.get(step, str(step))

    def market(self, market: str) -> str:
        return self._main.gettext(_MARKETS[market]) if market in _MARKETS else market

    def phase(self, phase: str) -> str:
        return self._main.gettext(_PHASES[phase])

    def table(self, folder: str, table: str | UserTable) -> str:
        """The name of a board, edition, deck or variant."""
        own = self.rules.selection.own_tables() if self.rules else []
        table = next((one for one in own if one.name == table), table)
        if isinstance(table, str) and table not in shipped(folder):
            return table
        names = table_names(folder, table)
        return str(names.get(self.language) or names.get("en") or name_of(table))

    def tables(self, context: Context) -> list[str]:
        """The names of the tables in play, leaving out the base deck."""
        names = [self.table("boards", context.map), self.table("editions", context.edition)]
        if context.deck != shipped("decks")[0]:
            names.append(self.table("decks", context.deck))
        variants = filter(None, [*context.variant, context.rules])
        return names + [self.table("variants", variant) for variant in variants]

    def clause(self, id_: str) -> str:
        """Its number, then its title; in English its id, unless `titles` were asked for."""
        if not is_clause(id_):
            return id_
        if not self.titles:
            return f"{clause_of(id_).number} {id_}"
        from pgref.rulebook import passage

        return f"{clause_of(id_).number} {passage(id_, self.language).title}"


def _market_as_typed(words: Words, market: str) -> str:
    return (
        spellings("market", market, words.language)[0] if market in meanings("market") else market
    )


def _each(
    show: Callable[[Words, Any], str], join: Callable[[Words, Any], str] = Words.listed
) -> Callable[[Words, Any], str]:
    return lambda words, values: join(words, [show(words, value) for value in values])


def _table(folder: str) -> Callable[[Words, Any], str]:
    return lambda words, table: words.table(folder, table)


_SHOW: dict[str, Callable[[Words, Any], str]] = {
    **dict.fromkeys(("city", "other_city"), Words.city),
    **dict.fromkeys(("cities", "powered", "capacity"), Words.cities),
    **dict.fromkeys(("player", "other"), Words.player),
    **dict.fromkeys(("plant", "other_plant"), Words.plant),
    **dict.fromkeys(("phase", "other_phase"), Words.phase),
    **dict.fromkeys(("board", "other_board"), _table("boards")),
    "edition": _table("editions"),
    "deck": _table("decks"),
    "step": Words.step,
    "fuel": Words.fuel,
    "token": Words.token,
    "tokens": Words.tokens,
    "market": Words.market,
    "rule": Words.clause,
    "choices": Words.listed,
    "players": _each(Words.player),
    "plants": _each(Words.plant),
    "regions": _each(Words.region),
    "rules": _each(Words.clause),
    "boards": _each(_table("boards")),
    "editions": _each(_table("editions")),
    "variants": _each(_table("variants")),
    "city_options": _each(Words.city, Words.either),
    "edition_options": _each(_table("editions"), Words.either),
    "region_options": _each(Words.region, Words.either),
    "plant_options": _each(Words.plant, Words.either),
    "token_options": Words.mixes,
    "market_options": _each(_market_as_typed, Words.either),
    "offers": lambda words, offers: words.listed(f"{words.city(c)} {n}" for c, n in offers.items()),
    "spaces": Words.spaces,
    "fuels": _each(Words.fuel, Words.both),
    "counts": Words.either,
}
