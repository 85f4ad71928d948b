"""Where a special rule joins the base game.

A table names a rule, as `[special.some-rule]`, and `pgref/special/some_rule.py` holds its class,
`SomeRule`. Most hooks are given what the base game and the earlier rules arrived at, and return it
as this rule would have it. Each is called from one place in the engine.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from itertools import chain
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from pgref.findings import Finding, InputError, Missing
from pgref.spelling import nearest
from pgref.tables import Plant, RuleSet
from pgref.tables.files import validated
from pgref.tables.schema import Strict

if TYPE_CHECKING:
    from pgref.engine.deck import Layout
    from pgref.engine.moves import Action, Choices
    from pgref.engine.outcome import Outcome
    from pgref.engine.position import Player, Position
    from pgref.engine.refill import Refill
    from pgref.engine.sites import Quote, Sites

T = TypeVar("T")
Holder = TypeVar("Holder", "Position", "Player")
Topic = Literal["setup", "order", "build", "power", "refill", "winner"]
Kind = Literal["flag", "number", "plant", "plants", "city", "cities"]


class State(NamedTuple, Generic[T]):
    """A fact that a rule keeps on the position, or on each player. It is unknown until set.

    `key` is its name in JSON and in locales/vocabulary.toml, and `kind` says how it is written.
    """

    key: str
    kind: Kind
    # Its value in a new game.
    opening: T | None = None
    per_player: bool = False

    def of(self, holder: Position | Player) -> T | None:
        return holder.special.get(self.key)

    def need(self, holder: Position | Player) -> T:
        if (value := self.of(holder)) is None:
            whose = {"player": getattr(holder, "name", "")} if self.per_player else {}
            raise Missing(f"need-{self.key.replace('_', '-')}", field=self.key, **whose)
        return value

    def on(self, holder: Holder, value: T | None) -> Holder:
        others = {key: kept for key, kept in holder.special.items() if key != self.key}
        special = others if value is None else others | {self.key: value}
        return holder._replace(special=MappingProxyType(special))


class Task(NamedTuple):
    """An item of the agenda. A rule's task with the name of a base one takes its place."""

    run: Callable[[Outcome], None] = lambda _: None
    # It is put on the agenda whenever one of these is.
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    only_if: Callable[[Position], object] = lambda _: True
    # While this offers a choice, the game waits for a `Pick`; `takes` gets its player and city.
    waits: Callable[[Position], Choices | None] = lambda _: None
    takes: Callable[[Outcome, str, str], None] = lambda *_: None
    clause: str | None = None


class Rule(Strict):
    """Its fields are the parameters that a table may set."""

    clause: str
    states: ClassVar[tuple[State[Any], ...]] = ()
    # Words of the notation that it reads from a move's `options`.
    options: ClassVar[tuple[str, ...]] = ()

    @property
    def name(self) -> str:
        return type(self).__module__.rpartition(".")[2].replace("_", "-")

    def finding(self, kind: str, /, **facts: Any) -> Finding:
        return Finding(kind, self.clause, facts)

    def effect(self, **facts: Any) -> Finding:
        """That the rule changed a figure. Its kind is the rule's name."""
        return self.finding(self.name, **self.model_dump(exclude={"clause"}), **facts)

    # The game as a whole

    def tasks(self) -> Mapping[str, Task]:
        return {}

    def dummy(self, players: int) -> str | None:
        """The name of a hand that this rule plays."""
        return None

    def implied(self, position: Position) -> Position:
        """With the state that follows from the facts given."""
        return position

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        return found

    def remarks(self, position: Position, topic: Topic) -> Iterable[Finding]:
        """What a table that looks this up must also know."""
        return ()

    # Turns

    def ranked(self, position: Position, order: Sequence[str]) -> Sequence[str]:
        return order

    def phase_opens(self, outcome: Outcome) -> None:
        pass

    def still_to_act(self, position: Position, names: list[str]) -> list[str]:
        return names

    def move_fault(self, position: Position, move: Action) -> Finding | None:
        return None

    def after_move(self, outcome: Outcome, move: Action, before: Position) -> None:
        pass

    # Cards

    def layout(self, rules: RuleSet, players: int) -> Layout | None:
        """A set-up of the deck in place of the edition's."""
        return None

    def cards_shown(self, position: Position) -> Iterable[Plant]:
        """Those face up in a place of this rule's own."""
        return ()

    def next_cards(self, position: Position, cards: frozenset[str]) -> frozenset[str]:
        return cards

    def takes_card(self, outcome: Outcome, plant: Plant) -> bool:
        """Whether the rule has dealt with a card just drawn, which otherwise joins the market."""
        return False

    def market_sizes(self, position: Position, sizes: range) -> range:
        return sizes

    def on_sale(self, position: Position, plants: tuple[Plant, ...]) -> tuple[Plant, ...]:
        return plants

    def minimum_bid(self, position: Position, plant: Plant, bid: int) -> int:
        return bid

    def after_sale(self, outcome: Outcome, buyer: str, plant: Plant) -> None:
        pass

    def counted_plants(self, plants: tuple[Plant, ...]) -> tuple[Plant, ...]:
        """Those that count towards the plant limit."""
        return plants

    # Fuel

    def fuel_spaces(self, position: Position, fuel: str, prices: Sequence[int]) -> Sequence[int]:
        """The price of each place on a track, cheapest first."""
        return prices

    def fuel_offer(
        self, position: Position, buyer: Player | None, fuel: str, prices: list[int]
    ) -> list[int]:
        """The price of each token that can be bought, cheapest first."""
        return prices

    def refill_due(self, position: Position, fuel: str, count: int) -> int:
        return count

    def after_refill(self, outcome: Outcome, placed: Refill) -> None:
        pass

    # Cities

    def survey(self, sites: Sites) -> None:
        """Close cities to a builder, limit them, or offer a way round the links."""

    def after_house(self, outcome: Outcome, builder: str, quote: Quote) -> None:
        pass

    def income(self, position: Position, player: Player, amount: int) -> int:
        return amount

    def end_trigger(self, position: Position) -> Finding | None:
        """A further way for the game to end."""
        return None


def rule_names() -> list[str]:
    files = (Path(__file__).parents[1] / "special").glob("[a-z]*.py")
    return sorted(file.stem.replace("_", "-") for file in files)


def rule_class(name: str) -> type[Rule]:
    module = import_module(f"pgref.special.{name.replace('-', '_')}")
    found: type[Rule] = getattr(module, name.title().replace("-", ""))
    return found


@lru_cache(maxsize=128)
def special_rules(rules: RuleSet) -> tuple[Rule, ...]:
    """Those in play, in the order of their tables."""
    file = rules.selection.files
    for name in rules.special if rules.selection.own_tables() else ():
        if name not in rule_names():
            near = nearest(name, rule_names())
            raise InputError("unknown-table-key", file=file, key=f"special.{name}", near=near)
    return tuple(
        validated(rule_class(name), parameters, file, within=f"special.{name}")
        for name, parameters in rules.special.items()
    )


def states_of(rules: RuleSet) -> list[State[Any]]:
    return [state for rule in special_rules(rules) for state in rule.states]


@lru_cache(maxsize=128)
def special_tasks(rules: RuleSet) -> dict[str, Task]:
    return {name: task for rule in special_rules(rules) for name, task in rule.tasks().items()}


def with_attached(position: Position, names: Iterable[str]) -> tuple[str, ...]:
    """These tasks, with those that special rules put before and after them."""
    tasks = special_tasks(position.rules).items()

    def around(name: str) -> Iterator[str]:
        for own, task in tasks:
            if name in task.before and task.only_if(position):
                yield from around(own)
        yield name
        for own, task in tasks:
            if name in task.after and task.only_if(position):
                yield from around(own)

    return tuple(chain.from_iterable(map(around, names)))
