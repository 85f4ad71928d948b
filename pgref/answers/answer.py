"""What every question returns, and how it becomes JSON."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, is_dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from pgref.findings import Finding, finding
from pgref.tables import Plant, RuleSet
from pgref.tables.clauses import clause_of
from pgref.tables.files import name_of

# A JSON object.
Data = dict[str, Any]
# Tokens by market and fuel.
ByMarket = Mapping[str, Mapping[str, int]]
Route = tuple[str, ...]
Body = TypeVar("Body")
AnyBody = TypeVar("AnyBody", covariant=True, default=object)


def plain(value: Any, without: Collection[str] = ()) -> Any:
    """A value as JSON has it. A field whose name ends in _ lends its own fields to its parent."""
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, Plant):
        return value.json_id
    if isinstance(value, Finding):
        return {"kind": value.kind, "rule": value.rule, **plain(value.facts, without)}
    if isinstance(value, Mapping):
        return {str(k): plain(item, without) for k, item in value.items() if k not in without}
    if not hasattr(value, "_asdict") and not is_dataclass(value):
        return [plain(item, without) for item in value]
    fields = plain(vars(value) if is_dataclass(value) else value._asdict(), without)
    for name in [name for name in fields if name.endswith("_")]:
        lent = fields.pop(name) or {}
        fields |= lent | fields
    return fields


class Verdict(NamedTuple):
    """What the first line says. What does not apply is None."""

    # The figure asked for; for a claim, the right figure.
    number: int | None = None
    legal: bool | None = None
    player: str | None = None
    refill: ByMarket | None = None

    @property
    def data(self) -> Data:
        return {key: value for key, value in plain(self).items() if value is not None}


class Zone(NamedTuple):
    # None for the whole board, where nobody gave them.
    regions: list[str] | None
    # Where the zone is not made of whole regions.
    zone_cities: int | None = None


class Context(NamedTuple):
    """The game that an answer is for."""

    map: str
    edition: str
    deck: str
    variant: tuple[str, ...]
    rules: str | None
    players: int | None = None
    step: int | None = None
    zone_: Zone | None = None


class Alternative(NamedTuple):
    """The answer if something that was taken for granted is otherwise."""

    # None for the edition of the answer itself.
    edition: str | None
    out_of_play: tuple[str, ...]
    # None where it would take a fact that the position does not give.
    answer: "Answer | None"


@dataclass(frozen=True)
class Answer(Generic[AnyBody]):
    # Names the function in `pgref.wording` that words the body.
    command: str
    body: AnyBody
    rules: RuleSet
    # False for an illegal move or an impossible position.
    ok: bool = True
    # The language to answer in where the user has not chosen one.
    language: str | None = None
    verdict: Verdict = Verdict()  # noqa: RUF009
    cites: tuple[str, ...] = ()
    notes: tuple[Finding, ...] = ()
    context: Context | None = None
    # The connections that its prices rest on.
    routes: tuple[Route, ...] = ()
    alternatives: tuple[Alternative, ...] = ()
    # Where house rules change the answer: what it would be without them, if anything.
    without_house_rules: "Answer | None" = None

    @cached_property
    def data(self) -> Data:
        """Exactly what --json prints. An alternative has only the keys that differ."""
        body: Data = plain(self.body)
        frame = {
            "verdict": self.verdict.data,
            "alternatives": [_beside(body, other) for other in self.alternatives],
            "cites": list(self.cites),
            "notes": plain(self.notes),
        } | ({"context": plain(self.context)} if self.context else {})
        return body | {key: value for key, value in frame.items() if key not in body}

    def noting(self, kind: str) -> bool:
        return any(note.kind == kind for note in self.notes)

    def __str__(self) -> str:
        from pgref import text

        return str(text(self))


def _beside(ours: Data, other: Alternative) -> Data:
    condition = {"edition": other.edition, "out_of_play": list(other.out_of_play)}
    if other.answer is None:
        return condition | {"verdict": None}
    theirs = plain(other.answer.body, without={"position"})
    differing = {key: value for key, value in theirs.items() if value != ours.get(key)}
    return condition | {"verdict": other.answer.verdict.data} | differing


def context_of(
    rules: RuleSet, players: int | None = None, step: int | None = None, zone: Zone | None = None
) -> Context:
    board, edition, deck, variants, house, _ = rules.selection
    house_rules = house.name if house else None
    return Context(
        name_of(board), edition, name_of(deck), variants, house_rules, players, step, zone
    )


def standing_notes(
    rules: RuleSet,
    cited: Iterable[str | None],
    found: Iterable[Finding] = (),
    players: int | None = None,
) -> list[Finding]:
    """Say where an answer rests on an inference, or on a rule that is often misread."""
    main = [clause_of(id_) for id_ in cited if id_]
    inferred = [clause.id for clause in main if clause.standing == "inferred"]
    for item in found:
        if item.rule and (
            item.facts.get("inferred") or clause_of(item.rule).standing == "inferred"
        ):
            inferred.append(item.rule)
    notes = [finding("inferred", id_) for id_ in dict.fromkeys(inferred)]
    notes += [finding("misread", clause.id) for clause in main if clause.misread][:1]
    if rules.is_inferred(players):
        notes.append(finding("inferred-combination", "uncovered-combinations"))
    return notes


def disputed_cards(plants: Iterable[Plant]) -> list[Finding]:
    disputed = sorted({plant for plant in plants if plant.disputed})
    return [finding("disputed-cards", plants=disputed)] if disputed else []


def answer(
    command: str,
    rules: RuleSet,
    body: Body,
    verdict: Verdict | None = None,
    *,
    cites: Iterable[str | None] = (),
    notes: Iterable[Finding] = (),
    found: Iterable[Finding] = (),
    context: Context | None = None,
    routes: tuple[Route, ...] = (),
) -> Answer[Body]:
    """`found` are the findings in the body, whose standing may call for a caveat."""
    cited, verdict = tuple(id_ for id_ in dict.fromkeys(cites) if id_), verdict or Verdict()
    return Answer(
        command,
        body,
        rules,
        ok=verdict.legal is not False,
        verdict=verdict,
        cites=cited,
        notes=(*notes, *standing_notes(rules, cited, found, context and context.players)),
        context=context or context_of(rules),
        routes=routes,
    )
