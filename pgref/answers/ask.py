"""A question in plain words: the rulings that answer it, and any figure that it asks for."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from pgref.answers import lookups
from pgref.answers.answer import Answer, Data, plain
from pgref.answers.rulebook import Reader, reader_of
from pgref.findings import Problem, finding
from pgref.rulebook import passage
from pgref.rulebook import plain as plain_text
from pgref.search.particulars import Particulars, particulars
from pgref.search.question import read_question
from pgref.search.ranking import Found, rank
from pgref.search.script import language_of
from pgref.tables import PLAYER_COUNTS, RuleSet, load_rules, shipped
from pgref.tables.clauses import clauses

# The set-up figures that a clause is about. For any other, the whole set-up is the answer.
_LIMITS_OF = {
    "regions-count": ("regions", "zone_cities"),
    "plant-limit": ("max_plants",),
    "step2-trigger": ("step2",),
    "end-threshold": ("end",),
    **dict.fromkeys(
        ("two-player-classic", "two-player-recharged"), ("regions", "max_plants", "step2", "end")
    ),
    **dict.fromkeys(
        ("classic-deck-setup", "recharged-deck-setup"), ("boxed", "boxed_plug", "boxed_socket")
    ),
}
# Where a ruling of these chapters is best, a plant named by its number is worth showing.
_ABOUT_PLANTS = ("fuel", "upkeep", "boards")


def _as_named(
    rules: RuleSet, defaults: Collection[str], asked: Particulars
) -> tuple[RuleSet, list[str]]:
    """The board or edition that the question names takes the place of the one in use."""
    named: Data = {"board": asked.board, "edition": asked.edition}
    named = {choice: id_ for choice, id_ in named.items() if id_}
    with suppress(Problem):
        return load_rules(rules.selection._replace(**named)), [*set(defaults) - named.keys()]
    return rules, [*defaults]


def _setups(reader: Reader, limits: Sequence[str], defaults: Collection[str]) -> list[Answer]:
    """One for each edition, where none was chosen and they differ."""
    found: dict[tuple[int, ...], Answer] = {}
    for edition in reader.scope.get("edition", shipped("editions")):
        with suppress(Problem):
            rules = load_rules(reader.rules.selection._replace(edition=edition))
            one = lookups.setup(rules, reader.players, () if limits else {"edition"} & {*defaults})
            found.setdefault(tuple(one.data[key] for key in limits), one)
    return list(found.values())


def _figures(
    found: Found, asked: Particulars, reader: Reader, step: int | None, defaults: Collection[str]
) -> list[Answer]:
    rules, best = reader.rules, clauses()[found.ids[0]]
    if found.table == "income" and asked.cities is not None:
        return [lookups.income(rules, asked.cities)]
    if found.table == "refill" and (reader.players or step):
        step = step if step and step <= rules.last_step else None
        return [lookups.refill(rules, reader.players, step, {"edition"} & {*defaults})]
    if found.table == "setup" and reader.players:
        return _setups(reader, _LIMITS_OF.get(best.id, ()), defaults)
    if asked.plants and (found.table == "plant" or best.chapter in _ABOUT_PLANTS):
        cards = [card for card in rules.cards.values() if card.number in asked.plants]
        return [lookups.plant(rules, cards)] if cards else []
    return []


def _result(id_: str, reader: Reader, language: str) -> Data:
    written = passage(id_, language, reader.rules)
    return {
        "id": id_,
        "number": written.clause.number,
        "title": written.title,
        "text": plain_text(written.text),
        "standing": written.clause.standing_in(reader.rules.edition),
        "applies": reader.sees(written.clause),
    }


def ask(
    question: str,
    rules: RuleSet | None = None,
    defaults: Collection[str] = ("board", "edition"),
    *,
    players: int | None = None,
    step: int | None = None,
    language: str | None = None,
    usual_language: str = "en",
) -> Answer:
    """In `language`, or else the asker's; `usual_language` decides where the question does not.

    `defaults` are those of "board" and "edition" that nobody chose. `figures` has what the command
    named by `table` would answer: one answer, or one for each edition where they differ.
    """
    language = language or language_of(question, usual_language)
    read = read_question(question)
    asked = particulars(read)
    rules, defaults = _as_named(rules or load_rules(), defaults, asked)
    reader = reader_of(rules, defaults, asked.players or players)
    context = [id_ for ids in reader.scope.values() for id_ in ids]
    found = rank(read, context + (["two-players"] if players == PLAYER_COUNTS[0] else []))
    figures = _figures(found, asked, reader, asked.step or step, defaults) if found.ids else []
    data = {
        "results": [_result(id_, reader, language) for id_ in found.ids],
        # The first result is shown in full, and with it the other edition's on the same matter.
        "in_full": 2 if found.twins else 1,
        "table": figures[0].command if figures else None,
        "figures": [figure.data for figure in figures],
        "limits": _LIMITS_OF.get(found.ids[0], ()) if figures else (),
        "notes": [finding("stage-is-step", step=asked.stage)] if asked.stage and found.ids else [],
        "scope": reader.scope,
        "players": reader.players,
        "language": language,
    }
    return Answer("ask", plain(data), rules, language=language)
