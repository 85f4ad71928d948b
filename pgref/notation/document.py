"""A position as JSON: the whole state, hidden deck included. Any key may be left out."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, create_model

from pgref.engine.corrections import with_fields, with_player_fields
from pgref.engine.position import Player, Position, Stock
from pgref.engine.setup import dummy_for
from pgref.findings import InputError
from pgref.folding import normalise
from pgref.notation import kinds
from pgref.notation.fields import fields_of, refuse_foreign
from pgref.notation.header import complete_order, require_dummy
from pgref.notation.roster import DUMMY, Roster
from pgref.notation.scanner import Scanner
from pgref.notation.statements import Statement
from pgref.notation.values import Values
from pgref.notation.vocabulary import meanings
from pgref.tables import FUELS, RuleSet
from pgref.tables.files import name_of, validated
from pgref.tables.schema import Strict

FORMAT = 1
Json = dict[str, Any]
_Places = Annotated[tuple[str, ...], Field(max_length=200)]


def _dumped(holder: Position | Player, rules: RuleSet) -> Json:
    fields = fields_of(rules, player=isinstance(holder, Player)).values()
    return {
        key: None if (value := field.of(holder)) is None else field.kind.dump(value)
        for field in fields
        if (key := field.json_key)
    }


def _player_json(player: Player, rules: RuleSet) -> Json:
    given = _dumped(player._replace(unnamed_cities=player.unnamed_cities or None), rules)
    always = {key: given[key] for key in ("money", "plants", "fuel")}
    known = {key: value for key, value in given.items() if value is not None}
    cities = {} if player.knows_cities else {"cities": None}
    return {"name": player.name, **always, **known, **cities}


def zone_json(position: Position) -> dict[str, list[str] | None]:
    """By region where the zone is made of whole regions, otherwise city by city."""
    board, zone = position.rules.board, position.zone
    if zone is None:
        return {"regions": None}
    regions = board.regions_of(zone)
    if sum(len(board.regions[name]) for name in regions) == len(zone):
        return {"regions": regions}
    return {"zone": [city for city in board.cities if city in zone]}


def to_document(position: Position) -> Json:
    rules, selection = position.rules, position.rules.selection
    unsold: Stock = {m: {f: 0 for f in FUELS if f not in rules.fuel[m]} for m in position.stock}
    return {
        "format": FORMAT,
        "map": name_of(selection.board),
        "edition": selection.edition,
        "deck": name_of(selection.deck),
        "variant": list(selection.variants),
        "rules": selection.house_rules and selection.house_rules.name,
        **zone_json(position),
        "player_count": position.player_count,
        "seated": position.seated,
        **_dumped(position.with_stock(unsold), rules),
        "players": [_player_json(player, rules) for player in position.players],
        "trust": position.dummy and _player_json(position.dummy, rules),
    }


class _Seat(Strict):
    model_config = ConfigDict(extra="allow")
    name: str


class Document(Strict):
    """The keys that choose the tables and seat the players. The rest depend on the tables."""

    model_config = ConfigDict(extra="allow")
    format: Literal[1] = 1
    map: str | None = None
    edition: str | None = None
    deck: str | None = None
    variant: _Places | str = ()
    rules: str | None = None
    regions: _Places | None = None
    zone: _Places | None = None
    # Left out, it is the number of players listed.
    player_count: Annotated[int, Field(ge=2, le=6)] | None = None
    seated: bool | None = None
    players: Annotated[tuple[_Seat, ...], Field(max_length=6)] = ()
    trust: _Seat | None = None

    def choices(self) -> list[Statement]:
        variants = (self.variant,) if isinstance(self.variant, str) else self.variant
        named = [(key, getattr(self, key)) for key in ("map", "edition", "deck", "rules")]
        pairs = [*named, *(("variant", variant) for variant in variants)]
        return [Statement(None, key, normalise(value)) for key, value in pairs if value]


@lru_cache(maxsize=64)
def _shape(rules: RuleSet, *, player: bool) -> type[Strict]:
    fields = fields_of(rules, player=player).values()
    shapes: Json = {f.json_key: (f.kind.shape | None, None) for f in fields if f.json_key}
    return create_model("Fields", __base__=Strict, **shapes)


def _loaded(reader: kinds.Reader, given: Json, within: str = "") -> Json:
    rules, player = reader.values.rules, bool(within)
    fields = {field.json_key: field for field in fields_of(rules, player=player).values()}
    for key in (given.keys() - fields.keys()) & {*meanings("field" if player else "key")}:
        if given[key]:
            refuse_foreign(reader.values, key, key)
        given = {other: value for other, value in given.items() if other != key}
    checked = validated(_shape(rules, player=player), given, "JSON", within)
    return {
        fields[key].name: None if raw is None else fields[key].kind.load(reader, raw)
        for key, raw in checked
        if key in given
    }


def _seat(position: Position, reader: kinds.Reader, name: str, seat: _Seat) -> Position:
    given = dict(seat.model_extra or {})
    if isinstance(given.get("cities"), int):
        given |= {"cities": [], "unnamed_cities": given["cities"]}
    return with_player_fields(position, name, _loaded(reader, given, "players"))


def from_document(document: Document, values: Values, players: int | None = None) -> Position:
    rules, listed = values.rules, len(document.players)
    counted = "player_count" in document.model_fields_set or listed < 2
    count = players or (document.player_count if counted else listed)
    reader = kinds.Reader(values, Roster(seats=count))
    dummy = require_dummy(rules, count) if document.trust else dummy_for(rules, count)
    seated = count == listed and document.seated is not False
    position = Position(rules, player_count=count, seated=seated, dummy=dummy)
    for seat in document.players:
        if reader.roster.find(name := normalise(seat.name)):
            raise InputError("named-twice", word=name[:60])
        position = _seat(position, reader, reader.roster.add(name), seat)
    if document.trust:
        position = _seat(position, reader, DUMMY, document.trust)
    zone = None
    if document.zone:
        zone = frozenset(kinds.Cities().load(reader, document.zone))
    elif document.regions:
        zone = values.zone(Scanner(normalise(",".join(document.regions))))
    fields = _loaded(reader, document.model_extra or {}) | {"zone": zone}
    return with_fields(position, complete_order(position, fields))
