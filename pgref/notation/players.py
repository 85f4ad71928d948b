"""A player's line: cities, money, plants and fuel, in any order."""

from typing import Any

from pgref.engine.tokens import NO_TOKENS
from pgref.findings import InputError
from pgref.notation.next_word import expect_number, skip_joiners
from pgref.notation.scanner import Scanner
from pgref.notation.values import Values
from pgref.notation.vocabulary import lexicon, word
from pgref.tables import FUELS, STEP3, Plant

Fields = dict[str, Any]
_EMPTY: Fields = {"cities": (), "plants": (), "fuel": NO_TOKENS, "money": 0, "reserved": None}
_MAX_PLANTS_LISTED = 10


def set_once(fields: Fields, key: str, value: Any, label: str | None = None) -> None:
    old: Any = fields.setdefault(key, value)
    any_order = key in ("cities", "bought", "passed", "out")
    if old != value and not (any_order and sorted(old) == sorted(value)):
        raise InputError("given-twice", word=label or key)


def _starts_something_else(values: Values, scanner: Scanner) -> bool:
    """Whether the number here is money, a city count or fuel rather than one more plant."""
    start = scanner.at
    # In "plants 13 cities Essen", the word opens a field of its own.
    is_count = values.take_city_count(scanner) is not None and not scanner.sees(values.cities)
    scanner.at = start
    found = is_count or values.take_money(scanner) is not None or values.take_fuel_run(scanner)
    scanner.at = start
    return bool(found)


def _plant_list(values: Values, scanner: Scanner) -> tuple[Plant, ...]:
    plants = [values.plant(scanner)]
    while True:
        skip_joiners(scanner)
        if scanner.sees(values.cities) or _starts_something_else(values, scanner):
            break
        if (plant := values.take_plant(scanner)) is None:
            break
        plants.append(plant)
    if STEP3 in plants:
        raise InputError("plant-expected", word=STEP3.id)
    return tuple(plants)


def _read_field(values: Values, scanner: Scanner, field: str, fields: Fields) -> None:
    if not scanner.take_sign(":"):
        scanner.take_sign("=")
    start = scanner.at
    if not _starts_something_else(values, scanner) and (
        scanner.take_sign("0") or scanner.take(word("none"))
    ):
        if scanner.take_number() is None:
            set_once(fields, field, _EMPTY[field])
            return
        scanner.at = start
    if field == "money":
        set_once(fields, field, values.amount(scanner))
    elif field == "plants":
        fields[field] = (*fields.get(field, ()), *_plant_list(values, scanner))
    elif field == "fuel":
        fields[field] = NO_TOKENS  # What follows is all of it.
    elif field == "reserved":
        set_once(fields, field, values.city(scanner))
    elif field == "cities" and scanner.key.isdigit() and not scanner.sees(values.cities):
        set_once(fields, "unnamed_cities", expect_number(scanner), field)
        scanner.take(word("times"))


def _read_absence(values: Values, scanner: Scanner, fields: Fields) -> None:
    """What follows "no" or "none"."""
    if field := scanner.take(lexicon("field")):
        set_once(fields, field, _EMPTY[field])
    elif fuel := scanner.take(lexicon("fuel")):
        set_once(fields, fuel, 0)
    elif scanner.key.isdigit():
        raise InputError("bare-number", word=scanner.phrases()[-1])


def _read_labelled_number(values: Values, scanner: Scanner, fields: Fields) -> None:
    """A number with its label after it, as in "50 money" or 5号电厂."""
    start = scanner.at
    number = scanner.take_number()
    if number is not None and scanner.take(lexicon("field", "money")):
        set_once(fields, "money", number)
    elif number is not None and scanner.take(word("number")):
        fields["plants"] = (*fields.get("plants", ()), values.card(str(number)))
    else:
        if scanner.sees(word("powered")):
            raise InputError("powered-is-derived")
        scanner.at = start
        error = values.city_error(scanner, lexicon("field"), lexicon("fuel"))
        if number is not None and error.finding.kind == "unknown-city":
            raise InputError("bare-number", word=scanner.phrases()[-1])
        raise error


def _read_part(values: Values, scanner: Scanner, fields: Fields) -> None:
    if city := values.take_city(scanner):
        fields["cities"] = (*fields.get("cities", ()), city)
    elif run := values.take_fuel_run(scanner):
        for fuel, count in run:
            set_once(fields, fuel, count)
    elif (money := values.take_money(scanner)) is not None:
        set_once(fields, "money", money)
    elif (cities := values.take_city_count(scanner)) is not None:
        set_once(fields, "unnamed_cities", cities, "cities")
    elif field := values.take_field(scanner):
        _read_field(values, scanner, field, fields)
    elif scanner.take_sign("-"):
        if scanner.key.isdigit():
            raise InputError("bare-number", word=f"-{scanner.key}")
    elif scanner.take(word("none")):
        _read_absence(values, scanner, fields)
    elif scanner.sees(lexicon("fuel")):
        raise values.fuel_error(scanner)
    else:
        _read_labelled_number(values, scanner, fields)


def read_player(values: Values, text: str) -> Fields:
    """The fields of `Player` that the text gives, with each fuel under its own name."""
    scanner = Scanner(text)
    fields: Fields = {}
    skip_joiners(scanner)
    while not scanner.done:
        _read_part(values, scanner, fields)
        skip_joiners(scanner)
    if "fuel" in fields or fields.keys() & set(FUELS):
        fields["fuel_assumed"] = False
    if "plants" in fields:
        if len(fields["plants"]) > _MAX_PLANTS_LISTED:
            raise InputError("too-many-listed", limit=_MAX_PLANTS_LISTED)
        fields["plants"] = tuple(sorted(fields["plants"]))
    if "cities" in fields:
        named = len(fields["cities"])
        if (counted := fields.get("unnamed_cities", named)) != named:
            raise InputError("city-count-differs", count=counted, found=named)
        fields["unnamed_cities"] = 0
    elif "unnamed_cities" in fields:
        fields["cities"] = ()
    return fields
