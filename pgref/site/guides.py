"""The site's own prose: `lesson.md`, `aid.md` and `commands.md` in `locales/<language>/`.

Each is laid out as a chapter of the rules is, and takes the same {figures}, or one of `facts`.
A line may also be, or start with, one of these:

    [if a, not b] ...    kept only where `a` is a clause that holds, or a fact that is there
    [show name]          a picture or a table
    [quote clause-id]    that clause's first paragraph, where it holds
    [changes id id]      the house rules and special rules that change these clauses
    [rules id id]        the same, and links to the clauses themselves
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple

from markupsafe import Markup

from pgref.folders import data_path
from pgref.rulebook import escape
from pgref.rulebook.figures import fill
from pgref.rulebook.markup import PLACEHOLDER
from pgref.rulebook.prose import Entry, parse_entries
from pgref.site import clauses
from pgref.site.club import Volume, address
from pgref.site.facts import facts_of
from pgref.site.games import Choice
from pgref.site.markup import joined, link, prose, tag
from pgref.site.parts import Render, Show
from pgref.tables.clauses import Clause

CONDITION = re.compile(r"\[if ([^\]]+)\] ")
DIRECTIVE = re.compile(r"\[(show|quote|changes|rules) ([^\]]+)\]")
_DIRECTIVE_LINE = re.compile(r"^((?:\[if [^\]]+\] )?\[[^\]]+\])$", re.MULTILINE)
# Figures are filled as in this clause, which holds in every game.
_ANY_GAME = "goal"
_filled = cache(fill)


@cache
def guide(name: str, language: str) -> dict[str, Entry]:
    path = data_path("locales") / language / f"{name}.md"
    return parse_entries(path.read_text(encoding="utf-8"))


class _Reader(NamedTuple):
    """Reads a guide's blocks for one game."""

    volume: Volume
    choice: Choice
    facts: Mapping[str, object]
    pictures: Mapping[str, Render]

    def html(self, block: str) -> Markup:
        text = "\n".join(self._kept_lines(block))
        if directive := DIRECTIVE.fullmatch(text):
            return joined([self._follow(directive[1], *directive[2].split())])
        known = PLACEHOLDER.sub(self._fact, text)
        return prose(_filled(known, _ANY_GAME, self.choice.rules, self.volume.language))

    def _fact(self, placeholder: re.Match[str]) -> str:
        name = placeholder[1]
        return escape(str(self.facts[name])) if name in self.facts else placeholder[0]

    def _is_met(self, term: str) -> bool:
        name = term.removeprefix("not ")
        is_so = bool(self.facts[name]) if name in self.facts else name in self.choice.clauses
        return is_so == (name == term)

    def _kept_lines(self, block: str) -> Iterator[str]:
        for line in block.splitlines():
            condition = CONDITION.match(line)
            if not condition:
                yield line
            elif all(map(self._is_met, condition[1].split(", "))):
                yield line[condition.end() :]

    def _changed_figures(self, held: list[Clause]) -> Markup | None:
        """A guide's words are the standard rules, which a club's own tables may have changed."""
        volume, rules = self.volume, self.choice.rules
        if not rules.selection.house_rules:
            return None
        changed = [clause for clause in held if volume.passage(clause.id, rules).house_rule]
        return clauses.notice(volume, volume.words.say("House rules change:"), changed)

    def _follow(self, directive: str, *names: str) -> object:
        volume, choice = self.volume, self.choice
        if directive == "show":
            return [self.pictures[name](choice) for name in names]
        held = [choice.clauses[id_] for id_ in names if id_ in choice.clauses]
        if directive == "quote":
            texts = (volume.passage(clause.id, choice.rules).text for clause in held)
            return [prose(text.partition("\n\n")[0]) for text in texts]
        changes = [
            clauses.house_notes(volume, *names),
            clauses.changed_by(volume, choice, *names),
            self._changed_figures(held),
        ]
        if directive == "rules" and held:
            links = (joined([" ", link(clause.number, address(clause))]) for clause in held)
            changes.append(tag("p", volume.words.say("Rules:"), links, class_="small-print"))
        return changes


def shown_blocks(
    volume: Volume, id_: str, entry: Entry, show: Show, pictures: Mapping[str, Render]
) -> list[Markup]:
    """Each directive, and each run of prose between them. They vary apart from one another."""

    def read(block: str, choice: Choice) -> Markup:
        return _Reader(volume, choice, facts_of(volume, choice), pictures).html(block)

    blocks = filter(None, map(str.strip, _DIRECTIVE_LINE.split(entry.text)))
    return [show(f"{id_}/{n}", partial(read, block)) for n, block in enumerate(blocks)]
