"""What every question returns, and the caveats that go with it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from pgref.findings import Finding, Problem, finding
from pgref.tables import Plant, RuleSet, load_rules, shipped
from pgref.tables.clauses import clauses
from pgref.tables.files import name_of

Data = dict[str, Any]


class Answer(NamedTuple):
    # Names the function in `pgref.wording` that words it.
    command: str
    # Exactly what --json prints.
    data: Data
    rules: RuleSet
    # False for an illegal move or an impossible position.
    ok: bool = True
    # The language to answer in where the user has not chosen one.
    language: str | None = None


def plain(value: Any) -> Any:
    """The engine's values as JSON has them."""
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, Plant):
        return value.json_id
    if isinstance(value, Finding):
        return {"kind": value.kind, "rule": value.rule, **plain(value.facts)}
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if hasattr(value, "_asdict"):
        return plain(value._asdict())
    return [plain(item) for item in value]


def standing_notes(
    rules: RuleSet, cited: Iterable[str | None], found: Iterable[Finding] = ()
) -> list[Finding]:
    """Say where an answer rests on an inference, or on a rule that is often misread."""
    main = [clauses()[id_] for id_ in cited if id_]
    inferred = [clause.id for clause in main if clause.standing == "inferred"]
    for item in found:
        if item.rule and (
            item.facts.get("inferred") or clauses()[item.rule].standing == "inferred"
        ):
            inferred.append(item.rule)
    notes = [finding("inferred", id_) for id_ in dict.fromkeys(inferred)]
    notes += [finding("misread", clause.id) for clause in main if clause.misread][:1]
    if rules.inferred:
        notes.append(finding("inferred-combination", "uncovered-combinations"))
    return notes


def disputed_cards(plants: Iterable[Plant]) -> list[Finding]:
    disputed = sorted({plant for plant in plants if plant.disputed})
    return [finding("disputed-cards", plants=disputed)] if disputed else []


def other_tables_differ(
    rules: RuleSet, defaults: Iterable[str], essence: Callable[[RuleSet], object]
) -> list[Finding]:
    """Where a default edition or board stood in, name the others that would answer differently."""
    notes = []
    for choice in defaults:
        ours, differing = essence(rules), []
        for other in shipped(f"{choice}s"):
            change: Data = {choice: other}
            selection = rules.selection._replace(**change)
            with suppress(Problem):
                if selection != rules.selection and essence(load_rules(selection)) != ours:
                    differing.append(other)
        if differing:
            notes.append(finding(f"{choice}-differs", **{f"{choice}s": differing}))
    return notes


def answer(
    command: str,
    rules: RuleSet,
    data: Data,
    *,
    cites: Iterable[str | None] = (),
    notes: Iterable[Finding] = (),
    found: Iterable[Finding] = (),
    context: Data | None = None,
    ok: bool = True,
) -> Answer:
    """Add what all answers carry: the tables in play, the rules cited and the caveats.

    `found` are the findings among the data, whose standing may call for a caveat.
    """
    selection = rules.selection
    cited = [id_ for id_ in dict.fromkeys(cites) if id_]
    in_play = {
        "map": name_of(selection.board),
        "edition": selection.edition,
        "deck": name_of(selection.deck),
        "variant": selection.variants,
        "rules": selection.house_rules and selection.house_rules.name,
    }
    frame = {
        "cites": cited,
        "notes": [*notes, *standing_notes(rules, cited, found)],
        "context": in_play | (context or {}),
    }
    return Answer(command, plain(data | frame), rules, ok)
