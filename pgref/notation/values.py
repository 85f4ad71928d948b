"""Numbers, fuel, plants and cities, wherever they stand in a line."""

import re

from pgref.findings import InputError
from pgref.notation.gazetteer import boards_with, cities_like
from pgref.notation.lines import clean_line
from pgref.notation.next_word import (
    expect,
    expect_end,
    expect_number,
    is_negation,
    not_understood,
    skip_joiners,
    suggestion,
)
from pgref.notation.scanner import Lexicon, Scanner, key_of
from pgref.notation.vocabulary import city_lexicon, fuel_lexicon, lexicon, region_lexicon, word
from pgref.spelling import is_one_slip_from
from pgref.tables import STEP3, Plant, RuleSet

_LONGEST_NAME = 8  # In words, or Chinese characters.
# Only here is "no" short for "number".
_NUMBER_SIGN = re.compile(r"(?<=plant )no\b|no\.", re.I)


class Values:
    """Reads values in the terms of one rule set."""

    def __init__(
        self, rules: RuleSet, *, lenient: bool = False, edition_is_open: bool = False
    ) -> None:
        self.rules = rules
        self.fuels = fuel_lexicon(tuple(rules.fuel_names.items()))
        self.edition_is_open = edition_is_open
        # Any city of the board will do, to learn whether it has them all.
        self.lenient = lenient
        # A city was named that only this edition has.
        self.edition_confirmed = False
        self.cities_read = 0
        # The zone last read. Of two cities with one name, only one may lie in it.
        self.in_play: frozenset[str] | None = None

    @property
    def board_confirmed(self) -> bool:
        return self.cities_read > 0

    @property
    def cities(self) -> Lexicon:
        return city_lexicon(self.rules.selection.board)

    def _take_unit(self, scanner: Scanner, unit: Lexicon) -> bool:
        # 元 and 城 also begin the names of cities.
        return scanner.sees(unit) and not scanner.sees(self.cities) and bool(scanner.take(unit))

    def take_field(self, scanner: Scanner, *only: str) -> str | None:
        """A word such as "money" or "cities". 城津 begins with one, and may tell the board."""
        fields = lexicon("field", *only)
        if scanner.key == "城" and scanner.rest()[1:2] != "市" and boards_with(scanner):
            return None
        return scanner.take(fields)

    def take_money(self, scanner: Scanner) -> int | None:
        """An amount that is marked as money: $50 or 50元."""
        start = scanner.at
        before = self._take_unit(scanner, word("money"))
        number = scanner.take_number()
        # In "plants 5 $50" the sign belongs to the number after it.
        sign_follows = scanner.key in ("$", "¥", "€", "£") and scanner.rest()[1:2].isdigit()
        if number is not None and (
            (not sign_follows and self._take_unit(scanner, word("money"))) or before
        ):
            return number
        scanner.at = start
        return None

    def amount(self, scanner: Scanner) -> int:
        money = self.take_money(scanner)
        return expect_number(scanner) if money is None else money

    def take_city_count(self, scanner: Scanner) -> int | None:
        start = scanner.at
        number = scanner.take_number()
        scanner.take(word("times"))
        if number is not None and self._take_unit(scanner, lexicon("field", "cities")):
            return number
        scanner.at = start
        return None

    def _take_count(self, scanner: Scanner) -> int | None:
        start = scanner.at
        if self.take_money(scanner) is None and self.take_city_count(scanner) is None:
            scanner.take(word("times"))
            if (number := scanner.take_number()) is not None and scanner.key != "号":
                scanner.take(word("times"))
                return number
        scanner.at = start
        return None

    def take_fuel_run(self, scanner: Scanner) -> list[tuple[str, int]]:
        """ "2 coal 1 oil" or "coal 2 oil 1". A run that does not pair up is left alone."""
        start, fuels = scanner.at, self.fuels
        fuel_first = scanner.sees(fuels)
        pairs: list[tuple[str, int]] = []
        while True:
            before = scanner.at
            if fuel_first:
                fuel = scanner.take(fuels)
                if fuel and not scanner.take_sign(":"):
                    scanner.take_sign("=")
                count = self._take_count(scanner) if fuel else None
            else:
                count = self._take_count(scanner)
                fuel = None if count is None else scanner.take(fuels)
            if fuel is None or count is None:
                unpaired = count is not None and not fuel_first
                scanner.at = start if unpaired else before
                return [] if unpaired else pairs
            pairs.append((fuel, count))

    def fuel_error(self, scanner: Scanner) -> InputError:
        scanner.take_number()
        if fuel := scanner.take(self.fuels):
            return InputError("fuel-count-expected", fuel=fuel)
        return not_understood(scanner, self.fuels)

    def take_market(self, scanner: Scanner) -> str | None:
        """One of several fuel markets."""
        markets = self.rules.markets
        market = scanner.take(lexicon("market"))
        if market is None and scanner.key in markets and len(markets) > 1:
            market = scanner.key
            scanner.at += 1
        if market is not None and market not in markets:
            raise InputError("no-such-market", market=market, other_board=self.rules.board.id)
        return market

    def card(self, name: str) -> Plant:
        """A plain number is the card of the deck in play; of twins, the old one."""
        rules = self.rules
        if name == STEP3.id:
            return STEP3
        if name in rules.cards and not name.isdigit():
            return rules.cards[name]
        number = name.strip("no+")
        if name.isdigit():
            twins = [plant for plant in rules.cards.values() if plant.number == int(name)]
            if len(twins) == 1:
                return twins[0]
        old_deck = any(card.isdigit() for card in rules.deck.cards)
        ids = {"n": (name, f"{number}+"), "o": (name, number)}.get(name[:1], (name,))
        for card_id in (f"n{name}",) if name.isdigit() and not old_deck else ids:
            if card_id in rules.all_cards:
                return rules.all_cards[card_id]
        if name.isdigit() and any(card.number == int(name) for card in rules.all_cards.values()):
            raise InputError("plant-in-other-deck", word=name)
        raise InputError("unknown-plant", "no-plant-48", word=name[:20])

    def take_plant(self, scanner: Scanner) -> Plant | None:
        start = scanner.at
        if scanner.take(word("step3")):
            return STEP3
        if scanner.key == "no" and _NUMBER_SIGN.match(scanner.text, scanner.atoms[start].start):
            scanner.at += 1
        scanner.take(word("number"))
        prefix = {"new": "n", "old": "o", None: ""}[scanner.take(word("new", "old"))]
        if not prefix and len(scanner.key) == 1 and scanner.key.isascii() and scanner.key.isalpha():
            prefix = scanner.key  # A group's own cards.
            scanner.at += 1
        if (number := scanner.take_number()) is None:
            scanner.at = start
            return None
        # "46+" is a card; "5+13" is two.
        joins_two = scanner.rest()[1:2].isdigit()
        attached = (
            scanner.key == "+"
            and scanner.atoms[scanner.at].start == scanner.atoms[scanner.at - 1].end
        )
        plus = "+" if attached and not joins_two and scanner.take_sign("+") else ""
        scanner.take(word("number"))
        return self.card(f"{prefix}{number}{plus}")

    def plant(self, scanner: Scanner) -> Plant:
        scanner.take(lexicon("field", "plants"))
        if (plant := self.take_plant(scanner)) is None:
            if is_negation(scanner):
                raise not_understood(scanner)
            raise InputError("plant-expected", word=scanner.phrases()[0])
        return plant

    def plants(self, scanner: Scanner) -> tuple[Plant, ...]:
        plants: list[Plant] = []
        if scanner.take(word("none")):
            expect_end(scanner)
            return ()
        while not (scanner.done and plants):
            plants.append(self.plant(scanner))
            skip_joiners(scanner)
        return tuple(plants)

    def plants_and_twins(self, text: str) -> list[Plant]:
        """For a look-up, a plain number shows every card that bears it."""
        found: list[Plant] = []
        for plant in self.plants(Scanner(clean_line(text))):
            if plant == STEP3:
                raise InputError("plant-expected", word=STEP3.id)
            twins = [card for card in self.rules.cards.values() if card.number == plant.number]
            found += twins if plant.id.isdigit() and plant in twins else [plant]
        return found

    def take_city(self, scanner: Scanner) -> str | None:
        cities, end = scanner.match(self.cities)
        in_play = [city for city in cities if city in (self.in_play or ())]
        if cities and (self.lenient or len(in_play) == 1 < len(cities)):
            scanner.at = end
            self.cities_read += 1
            return (in_play or cities)[0]
        city = scanner.take(self.cities)
        self.cities_read += city is not None
        if city and (edition := self.rules.board.table.cities[city].only):
            if edition != self.rules.edition:
                raise InputError("city-in-other-edition", city=city, edition=edition)
            self.edition_confirmed = True
        return city

    def route_end(self, scanner: Scanner) -> str:
        """The parts of Paris are joined for nothing, so any of them will do."""
        cities, end = scanner.match(self.cities)
        links = self.rules.board.links.get(cities[0], {}) if cities else {}
        if cities[1:] and all(links.get(other) == 0 for other in cities[1:]):
            scanner.at = end
            self.cities_read += 1
            return cities[0]
        return self.city(scanner)

    def city_error(self, scanner: Scanner, *also: Lexicon) -> InputError:
        # 哈勒 is on one board and 哈勒姆 on another, so the name may have begun with the last city.
        read = range(max(0, scanner.at - _LONGEST_NAME), scanner.at)
        begun = [start for start in read if scanner.match(self.cities, start)[1] == scanner.at]
        for start in (*begun, scanner.at):
            if boards := boards_with(scanner, start=start):
                city = scanner.match(city_lexicon(boards[0]), start)[0][0]
                return InputError(
                    "city-on-other-board", word=city, board=boards[0], boards=boards,
                    other_board=self.rules.board.id,
                )  # fmt: skip
        if scanner.done or is_negation(scanner):
            return not_understood(scanner)
        if scanner.sees(word("colour")):
            return InputError("region-by-colour", word=scanner.phrases()[0])
        found = suggestion(scanner, self.cities, *also)
        typed, near = (key_of(found[key] or "") for key in ("word", "near"))
        if not near or not (self.board_confirmed or is_one_slip_from(typed, near)):
            found = suggestion(scanner, self.cities, *also, also=cities_like(scanner.phrases()[-1]))
        return InputError("unknown-city", **found)

    def city(self, scanner: Scanner) -> str:
        if (city := self.take_city(scanner)) is None:
            raise self.city_error(scanner)
        return city

    def city_list(self, scanner: Scanner, *, as_ends: bool = False) -> tuple[str, ...]:
        cities: list[str] = []
        while not (scanner.done and cities):
            cities.append(self.route_end(scanner) if as_ends else self.city(scanner))
            skip_joiners(scanner)
            scanner.take_sign("-")
        return tuple(cities)

    def zone(self, scanner: Scanner) -> frozenset[str]:
        """Regions by name or by any city in them; single cities where the zone is chosen so."""
        board, regions = self.rules.board, region_lexicon(self.rules.selection.board)
        zone: set[str] = set()
        self.in_play = None
        while not (scanner.done and zone):
            cities, city_end = scanner.match(self.cities)
            if scanner.match(regions)[1] > city_end:
                zone.update(board.regions.get(expect(scanner, regions), ()))
            elif cities and not self.rules.limits.zone_cities:
                named = {board.table.cities[city].region for city in cities}
                if len(named) == 1 < len(cities):
                    scanner.at = city_end  # Every Paris lies in the same region.
                    self.cities_read += 1
                else:
                    self.city(scanner)
                zone.update(board.regions[named.pop()])
            elif city := self.take_city(scanner):
                zone.add(city)
            else:
                error = self.city_error(scanner, regions)
                error.finding.facts.setdefault("boards", boards_with(scanner, "regions"))
                raise error
            skip_joiners(scanner)
        self.in_play = frozenset(zone)
        return self.in_play
