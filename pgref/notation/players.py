"""A player's line: cities, money, plants and fuel, in any order."""

import re
from typing import Any

from pgref.engine.tokens import NO_TOKENS
from pgref.findings import InputError
from pgref.notation.fields import fields_of, refuse_foreign
from pgref.notation.kinds import Reader, set_once
from pgref.notation.next_word import expect_number, is_negation, naming_negatives, skip_joiners
from pgref.notation.scanner import Scanner
from pgref.notation.values import Values
from pgref.notation.vocabulary import lexicon, spellings, word
from pgref.tables import FUELS, STEP3, Plant

Fields = dict[str, Any]
_EMPTY: Fields = {"cities": (), "plants": (), "fuel": NO_TOKENS, "money": 0, "powers": 0}
_MAX_PLANTS_LISTED = 10


def _starts_something_else(values: Values, scanner: Scanner) -> bool:
    """Whether the number here is money, a city count or fuel rather than one more plant."""
    start = scanner.at
    # In "plants 13 cities Essen", the word opens a field of its own.
    is_count = values.take_city_count(scanner) is not None and not scanner.sees(values.cities)
    scanner.at = start
    found = is_count or values.take_money(scanner) is not None or values.take_fuel_run(scanner)
    scanner.at = start
    return bool(found)


def with_overrides(fields: Fields, added: Fields) -> Fields:
    """A player's fields under an added line's. Its "fuel" stands for every fuel."""
    return {k: v for k, v in fields.items() if not (k in FUELS and "fuel" in added)} | added


def _plant_list(values: Values, scanner: Scanner) -> tuple[Plant, ...]:
    plants = [values.plant(scanner)]
    while True:
        end = scanner.at
        skip_joiners(scanner)
        if scanner.sees(values.cities) or _starts_something_else(values, scanner):
            break
        if (plant := values.take_plant(scanner)) is None:
            break
        plants.append(plant)
    scanner.at = end
    if STEP3 in plants:
        raise InputError("plant-expected", word=STEP3.id)
    return tuple(plants)


class _PlayerLine:
    def __init__(self, reader: Reader, text: str) -> None:
        self.reader, self.values = reader, reader.values
        # Brackets set a plant's fuel apart from the next plant: "20 (3 coal) 36 (3 coal)".
        self.scanner = Scanner(re.sub(r"(?<=[0-9]) ?\(([^()]*)\)", r", \1,", text))
        self.fields: Fields = {}
        # The fields said to be empty.
        self.denied: set[str] = set()
        # The plant just named, and the plants on which each fuel has been counted.
        self.holder: Plant | None = None
        self.holders: dict[str, list[Plant | None]] = {}

    def read(self) -> Fields:
        while True:
            start = self.scanner.at
            skip_joiners(self.scanner)
            if any(atom.key in ";|" for atom in self.scanner.atoms[start : self.scanner.at]):
                self.holder = None
            if self.scanner.done:
                break
            self._read_part()
        for field in self.denied:
            held = field == "fuel" and any(map(self.fields.get, FUELS))
            if held or self.fields[field] != _EMPTY[field]:
                raise InputError("given-twice", word=field)
        return self.fields

    def _deny(self, field: str) -> None:
        if field not in _EMPTY:
            raise InputError("negation", word=self.scanner.text[:60])
        set_once(self.fields, field, _EMPTY[field])
        self.denied.add(field)

    def _add_plants(self, *plants: Plant) -> None:
        self.fields["plants"] = (*self.fields.get("plants", ()), *plants)
        self.holder = plants[-1]

    def _add_fuel(self, run: list[tuple[str, int]]) -> None:
        """A fuel is added up over plants. Otherwise a second figure may be a total or a change."""
        holder = self.values.plant(self.scanner) if self.scanner.take(word("in")) else self.holder
        if holder and holder not in self.fields.get("plants", ()):
            self.fields["plants"] = (*self.fields.get("plants", ()), holder)
        for fuel, count in run:
            earlier = self.holders.setdefault(fuel, [])
            if earlier and (holder is None or {None, holder} & {*earlier}):
                raise InputError("fuel-twice", fuel=fuel)
            earlier.append(holder)
            self.fields[fuel] = self.fields.get(fuel, 0) + count

    def _read_field(self, field: str) -> None:
        values, scanner, fields = self.values, self.scanner, self.fields
        if not scanner.take_sign(":"):
            scanner.take_sign("=")
        start = scanner.at
        if scanner.take(word("unknown")):
            set_once(fields, field, None)
            return
        if field not in _EMPTY:
            self._read_special(field)
            return
        if not _starts_something_else(values, scanner) and (
            scanner.take_sign("0") or scanner.take(word("none"))
        ):
            signs_money = scanner.atoms[start].key == "-" and scanner.sees(word("money"))
            if scanner.take_number() is None and not signs_money:
                self._deny(field)
                return
            scanner.at = start
        if field == "money":
            set_once(fields, field, values.amount(scanner))
        elif field == "plants":
            self._add_plants(*_plant_list(values, scanner))
        elif field == "fuel":
            fields[field] = NO_TOKENS  # What follows is all of it.
        elif field == "powers":
            count = values.take_city_count(scanner)
            set_once(fields, field, expect_number(scanner) if count is None else count)
        elif field == "cities" and scanner.key.isdigit() and not scanner.sees(values.cities):
            set_once(fields, "unnamed_cities", expect_number(scanner), field)
            scanner.take(word("times"))

    def _read_special(self, key: str, said: bool | None = None) -> None:
        if field := fields_of(self.values.rules, player=True).get(key):
            value = field.kind.take(self.reader, self.scanner) if said is None else said
            set_once(self.fields, key, value)
        elif not self.scanner.take(word("none")):
            refuse_foreign(self.values, key, spellings("field", key)[0])

    def _read_absence(self) -> None:
        """A whole field or a fuel can be denied. Of "no Köln, Aachen", the reach is unclear."""
        scanner = self.scanner
        start = scanner.at
        is_whole_line = scanner.match(word("none"), 0)[1] == len(scanner.atoms)
        scanner.take(word("not", "none"))
        if is_whole_line:
            self._deny("cities")
        while not is_whole_line:
            if field := scanner.take(lexicon("field")):
                self._deny(field)
            elif fuel := scanner.take(self.values.fuels):
                self._add_fuel([(fuel, 0)])
            numbered = scanner.key.isdigit() and not _starts_something_else(self.values, scanner)
            if not (field or fuel) or numbered:  # "no Köln", "no plant 5"
                scanner.at = start
                raise self.values.city_error(scanner)
            if not scanner.take(word("or")):
                return

    def _read_labelled_number(self) -> None:
        """A number with its label after it, as in "50 money" or 5号电厂, or a plant with its fuel."""
        values, scanner = self.values, self.scanner
        start = scanner.at
        number = scanner.take_number()
        if number is not None and scanner.take(lexicon("field", "money")):
            set_once(self.fields, "money", number)
        elif number is not None and scanner.take(lexicon("field", "powers")):
            set_once(self.fields, "powers", number)
        elif number is not None and (scanner.take(word("number")) or self._fuel_follows()):
            self._add_plants(values.card(str(number)))
        else:
            scanner.at = start
            error = values.city_error(scanner, lexicon("field"), self.values.fuels)
            is_figure = number is not None or scanner.sees(word("money"))
            if is_figure and error.finding.kind == "unknown-city":
                raise InputError("bare-number", word=scanner.phrases()[-1])
            raise error

    def _fuel_follows(self) -> bool:
        """Whether a list of plants, each with its fuel, goes on."""
        scanner, start = self.scanner, self.scanner.at
        scanner.take_sign(",") or scanner.take_sign(":") or scanner.take(word("holding"))
        found = self.holder and self.values.take_fuel_run(scanner)
        scanner.at = start
        return bool(found)

    def _take_more_cities(self) -> int | None:
        """Those besides the ones named: "8 more cities", or 另有8城."""
        scanner, start = self.scanner, self.scanner.at
        before = scanner.take(word("more"))
        count = scanner.take_number()
        scanner.take(word("times"))
        if (
            count
            and (before or scanner.take(word("more")))
            and self.values.take_field(scanner, "cities")
        ):
            return count
        scanner.at = start
        return None

    def _read_part(self) -> None:
        values, scanner, fields = self.values, self.scanner, self.fields
        if city := values.take_city(scanner):
            fields["cities"] = (*fields.get("cities", ()), city)
        elif run := values.take_fuel_run(scanner):
            self._add_fuel(run)
        elif (money := values.take_money(scanner)) is not None:
            set_once(fields, "money", money)
        elif more := self._take_more_cities():
            set_once(fields, "more_cities", more, "cities")
        elif (cities := values.take_city_count(scanner)) is not None:
            # "15 cities powered", unless that word opens a field of its own.
            _, end = scanner.match(lexicon("field", "powers"))
            is_powered = end > scanner.at and not any(
                a.number is not None for a in scanner.atoms[end : end + 1]
            )
            scanner.at = end if is_powered else scanner.at
            set_once(fields, "powers" if is_powered else "unnamed_cities", cities, "cities")
        elif flag := scanner.take(lexicon("flag-set")):
            self._read_special(flag, True)
        elif flag := scanner.take(lexicon("flag-cleared")):
            self._read_special(flag, False)
        elif field := values.take_field(scanner):
            self._read_field(field)
        elif scanner.key == "-":
            self._read_dash()
        elif is_negation(scanner):
            self._read_absence()
        elif fuel := scanner.take(self.values.fuels):
            scanner.take_sign(":")
            if scanner.key == "-" or not scanner.take(word("none")):
                raise InputError("fuel-count-expected", fuel=fuel)
            self._add_fuel([(fuel, 0)])
        elif not (self.holder and scanner.take(word("holding"))):
            self._read_labelled_number()

    def _read_dash(self) -> None:
        """It separates, unless it leans on what follows, as in "-2 coal" and "Essen -Köln"."""
        scanner = self.scanner
        start = scanner.atoms[scanner.at].start
        before, after = scanner.text[:start][-1:], scanner.rest()[1:2]
        if after.isdigit():
            raise InputError("bare-number", word=scanner.phrases()[0])
        if after.isalpha() and not before.isalnum():
            raise InputError("negation", word=scanner.phrases()[0])
        scanner.at += 1


def read_player(reader: Reader, text: str) -> Fields:
    """The fields of `Player` that the text gives, with each fuel under its own name."""
    with naming_negatives(text):
        fields = _PlayerLine(reader, text).read()
    if fields.get("plants"):
        if len(fields["plants"]) > _MAX_PLANTS_LISTED:
            raise InputError("too-many-listed", limit=_MAX_PLANTS_LISTED)
        fields["plants"] = tuple(sorted(fields["plants"]))
    more = fields.pop("more_cities", None)
    if more and not fields.get("cities"):
        raise InputError("line-ends-early", word=text[:60])
    if fields.get("cities") is not None:
        named = len(fields["cities"]) + (more or 0)
        if (counted := fields.get("unnamed_cities", named)) != named:
            raise InputError("city-count-differs", count=counted, found=named)
        fields["unnamed_cities"] = more
    elif "unnamed_cities" in fields:
        fields["cities"] = ()
    return fields
