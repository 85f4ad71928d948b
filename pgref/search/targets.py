"""What decides a clause's place besides its words: its scope, and its options in topics.txt."""

from functools import cache
from typing import NamedTuple

from pgref.search.files import lines, settings
from pgref.tables.clauses import Clause, clauses


class Target(NamedTuple):
    id: str
    # The question or the game in play should name one concept of each group, and no clash.
    needs: list[list[str]]
    clashes: list[str]
    # Where it overrides other clauses: the editions, boards, decks or variants that it is for.
    scope: list[list[str]]
    overrides: list[str]
    # The other edition's clause on the same matter.
    twin: str | None
    table: str | None


def topic_options() -> dict[str, dict[str, str]]:
    headings = (line[1:].split("]") for line in lines("search/topics.txt") if line[0] == "[")
    return {id_: dict(one.split("=") for one in options.split()) for id_, options in headings}


def _target(clause: Clause, options: dict[str, str]) -> Target:
    clashes = [id_ for ids in clause.unless.values() for id_ in ids]
    for key, ids in clause.only.items():
        clashes += [id_ for id_ in settings()["rivals"].get(key, ()) if id_ not in ids]
    return Target(
        id=clause.id,
        needs=[group.split("/") for group in options.get("needs", "").split("+") if group],
        clashes=clashes,
        scope=[list(ids) for ids in clause.only.values()],
        overrides=list(clause.overrides),
        twin=options.get("twin"),
        table=options.get("table"),
    )


@cache
def targets() -> dict[str, Target]:
    options = topic_options()
    return {id_: _target(clause, options[id_]) for id_, clause in clauses().items()}
