"""The one list of a position's fields. Text and JSON are both read and written from it."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from pgref.engine.corrections import implied_to_have_acted
from pgref.engine.fuel import supply
from pgref.engine.hooks import State, states_of
from pgref.engine.position import Position
from pgref.findings import InputError, Problem
from pgref.notation import kinds
from pgref.notation.values import Values
from pgref.tables import STEPS, RuleSet, load_rules, shipped


class Field(NamedTuple):
    # Its name in `Position` or `Player`, or a special rule's key. Also its word in the vocabulary.
    name: str
    kind: kinds.Kind
    # Its key in JSON: None where it has none, and "" where that is its name.
    json: str | None = ""
    # What the text shows, where that is not simply its value. None is nothing.
    shown: Callable[[Position], Any] | None = None
    state: State[Any] | None = None

    @property
    def json_key(self) -> str | None:
        return self.name if self.json == "" else self.json

    def of(self, holder: Any) -> Any:
        return self.state.of(holder) if self.state else getattr(holder, self.name)


def _supply(position: Position) -> dict[str, int] | None:
    return {fuel: supply(position, fuel) for fuel in position.fuel_elsewhere.present()} or None


def _acted(position: Position) -> tuple[str, ...] | None:
    return None if position.acted == implied_to_have_acted(position) else position.acted


def _unless_empty(name: str, kind: kinds.Kind, json: str = "") -> Field:
    return Field(name, kind, json, lambda position: getattr(position, name) or None)


# The tables, the zone and the seating come before these, and the players after.
_POSITION = (
    Field("round", kinds.Number("round", 1)),
    Field("step", kinds.Number("step", 1, len(STEPS))),
    Field("phase", kinds.PhaseName()),
    Field("order", kinds.Names()),
    Field("turn", kinds.Name()),
    Field("acted", kinds.Names(), shown=_acted),
    _unless_empty("bought", kinds.Names()),
    _unless_empty("passed", kinds.Names()),
    Field("market", kinds.Plants()),
    Field("auction", kinds.RunningAuction()),
    Field("just_bought", kinds.OnePlant(none=None)),
    Field("step3_card", kinds.Step3Card()),
    Field("deck", kinds.DrawPile(), "draw_pile"),
    _unless_empty("stock", kinds.FuelMarkets(), "fuel"),
    _unless_empty("links", kinds.Links()),
    _unless_empty("due", kinds.Tasks()),
    Field("fuel_elsewhere", kinds.Handful(), shown=lambda _: None),
    # Text only: `corrections.with_fields` folds these into other fields.
    Field("future", kinds.Plants(), None, lambda _: None),
    Field("out", kinds.Names(), None, lambda p: (p.auction and p.auction.out) or None),
    Field("supply", kinds.Handful(), None, _supply),
)
_PLAYER = (
    Field("money", kinds.Number("money", -999_999, 999_999)),
    Field("plants", kinds.Plants()),
    Field("fuel", kinds.Handful()),
    Field("cities", kinds.Cities()),
    Field("unnamed_cities", kinds.Number("cities")),
    Field("powers", kinds.Number("powers")),
)
# Format 1 let a position state these in any game.
_HARMLESS = ("uranium_stopped", "open_pile", "to_box")


def _special(state: State[Any]) -> Field:
    kind = {
        "flag": kinds.Flag(state.key),
        "number": kinds.Number(state.key),
        "plant": kinds.OnePlant(none=False),
        "plants": kinds.Plants(),
        "city": kinds.City(),
        "cities": kinds.Cities(),
    }[state.kind]
    return Field(state.key, kind, state=state)


@lru_cache(maxsize=64)
def fields_of(rules: RuleSet, *, player: bool = False) -> dict[str, Field]:
    special = (_special(state) for state in states_of(rules) if state.per_player == player)
    return {field.name: field for field in (*(_PLAYER if player else _POSITION), *special)}


def refuse_foreign(values: Values, key: str, typed: str) -> None:
    """For the state of a rule that is not in play. The error names a table that would have it."""
    selection = values.rules.selection
    others = [("edition", id_, {"edition": id_}) for id_ in shipped("editions")] + [
        ("variant", id_, {"variants": tuple(sorted({*selection.variants, id_}))})
        for id_ in shipped("variants")
    ]
    facts = {}
    for choice, id_, change in others:
        with suppress(Problem):
            if any(
                state.key == key for state in states_of(load_rules(selection._replace(**change)))
            ):
                facts[choice] = id_
    if key not in _HARMLESS or (values.edition_is_open and facts):
        raise InputError("line-not-in-game", word=typed[:60], **facts)
