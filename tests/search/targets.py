"""Each clause's scope, from the registry, and its options, from topics.txt."""

from pgref.search.files import lines
from pgref.search.model import Target
from pgref.tables import shipped
from pgref.tables.clauses import clauses


def topic_options():
    headings = (line[1:].split("]") for line in lines("search/topics.txt") if line[0] == "[")
    return {id_: dict(one.split("=") for one in options.split()) for id_, options in headings}


def _target(clause, options):
    clashes = [id_ for ids in clause.unless.values() for id_ in ids]
    if editions := clause.only.get("edition"):
        clashes += [id_ for id_ in shipped("editions") if id_ not in editions]
    return Target(
        id=clause.id,
        needs=[group.split("/") for group in options.get("needs", "").split("+") if group],
        clashes=clashes,
        scope=[list(ids) for ids in clause.only.values()],
        overrides=list(clause.overrides),
        twin=options.get("twin"),
        table=options.get("table"),
    )


def targets():
    options = topic_options()
    return [_target(clause, options[id_]) for id_, clause in clauses().items()]
