"""Placeholders, filled from the tables.

    {start_money}                       a path into the rule set in use
    {limits.end.2@classic+big}          the same, with an edition, board, deck or variant pinned
    {limits.end.2@two-player-classic}   pinned to the scope of a clause
    {plants.3.amount@printed}           as published, whatever a group's own tables say
    {cards deck.market}                 written in one of `forms.FORMS`
    {by-players limits.step2 limits.end}   the rows of a table

Every figure is first pinned to the scope of its own clause, so a rule of China shows China's
numbers whichever board is in use. In a worked example, a placeholder instead names one of the
figures that `examples` computes for that clause.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pgref.findings import InputError
from pgref.rulebook.forms import FORMS, worked
from pgref.rulebook.marks import marked, marked_rows
from pgref.rulebook.markup import PLACEHOLDER, table_cells, table_row
from pgref.rulebook.pins import PRINTED, pinned
from pgref.tables import RuleSet, Selection, load_rules, shipped
from pgref.tables.files import editions_of

_BY_MARKET = ("fuel", "refill")
_TABLE_BY_EDITION = re.compile(r"^(\|.*)\n(\|.*)\n\{(.*@classic .*@recharged)\}$", re.MULTILINE)
# A mark goes after the unit: "60 Elektro (house rule)".
_FIGURE_AND_UNIT = re.compile(
    PLACEHOLDER.pattern + r"( (?:Elektro|cities|regions|plants|houses|times)\b"
    "|[元座个個张張倍号號棟位](?:城市|电厂|電廠|区域|區域)?)?"
)


def _look_up(argument: str, clause_id: str, rules: RuleSet) -> Any:
    path, _, pins = argument.partition("@")
    value: Any = pinned(rules, [clause_id, *filter(None, pins.split("+"))])
    if path in _BY_MARKET:
        return {market: getattr(value, path)[market] for market in value.markets}
    if path.startswith("special."):
        from pgref.engine.hooks import special_rules

        value = {"special": {rule.name: rule for rule in special_rules(value)}}
    for key in path.split("."):
        if isinstance(value, Mapping):
            value = value[key if key in value or not key.isdigit() else int(key)]
        elif isinstance(value, tuple | list):
            value = value[int(key)]
        else:
            value = getattr(value, key)
    return value


def _write(placeholder: str, clause_id: str, rules: RuleSet, language: str) -> str:
    words = placeholder.split()
    form, *arguments = words if len(words) > 1 else ["figure", *words]
    values = [_look_up(argument, clause_id, rules) for argument in arguments]
    return str(FORMS[form](language, *values))


def _write_or_fall_back(placeholder: str, clause_id: str, rules: RuleSet, language: str) -> str:
    try:
        return _write(placeholder, clause_id, rules, language)
    except (InputError, LookupError):
        # The pin cannot join this game (the big plants on China), or a group's own tables
        # lack the figure. The clause then speaks of the standard game.
        standard = load_rules(Selection(edition=rules.edition))
        return _write(placeholder, clause_id, standard, language)


def _for_the_boards_editions(template: str, rules: RuleSet) -> str:
    """A table loses its column for an edition that the board in use was not sold for."""

    def narrowed(table: re.Match[str]) -> str:
        unsold = set(shipped("editions")) - set(editions_of(rules.selection.board))
        heading, rule, rows = table_cells(table[1]), table_cells(table[2]), table[3].split()
        kept = [i for i, word in enumerate(rows) if word.partition("@")[2] not in unsold]
        if len(kept) == len(rows):
            return table[0]
        lines = (table_row(*(cells[i] for i in kept)) for cells in (heading, rule))
        return "\n".join([*lines, f"{{{' '.join(rows[i] for i in kept)}}}"])

    return _TABLE_BY_EDITION.sub(narrowed, template)


def fill(template: str, clause_id: str, rules: RuleSet, language: str) -> str:
    """A figure that differs from the published game's is marked as a house rule."""
    printed = pinned(rules, [PRINTED])

    def written(match: re.Match[str]) -> str:
        placeholder, unit = match[1], match[2] or ""
        own = _write_or_fall_back(placeholder, clause_id, rules, language)
        if printed is rules:
            return own + unit
        usual = ""
        with suppress(LookupError):  # The published game may lack the rule altogether.
            usual = _write_or_fall_back(placeholder, clause_id, printed, language)
        if own == usual:
            return own + unit
        is_table = own.startswith("|")
        return marked_rows(own, usual, language) if is_table else marked(own + unit, language)

    return _FIGURE_AND_UNIT.sub(written, _for_the_boards_editions(template, rules))


def fill_example(template: str, clause_id: str, language: str) -> str:
    from pgref.rulebook.examples import EXAMPLES  # Only a clause with an example needs the engine.

    figures = EXAMPLES[clause_id]()
    return PLACEHOLDER.sub(lambda match: worked(language, figures[match[1]]), template)
