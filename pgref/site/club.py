"""What a club may choose about its site, and one language's view of that."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from pgref.rulebook import Passage, about, passage
from pgref.rulebook.markup import REFERENCE
from pgref.site.games import Choice, printings, seatings
from pgref.site.house_notes import house_notes
from pgref.tables import RuleSet, Selection, UserTable, shipped
from pgref.tables.clauses import Clause, clauses
from pgref.tables.files import name_of
from pgref.wording.words import Words

_USUAL_PLAYERS = 4
# A passage keeps its figures once they are worked out, and many pages show the same one.
_passage = cache(passage)


class RefereePage(NamedTuple):
    """What the referee adds to a site. It is handed in, as neither front knows the other."""

    # HTML, given a language: for the head of every page, and for the body of its own.
    head: Callable[[str], str]
    body: Callable[[str], str]
    # Called last, with the folder of the finished site.
    install: Callable[[Path], None]


@dataclass(frozen=True)
class Club:
    # The first board is the one shown first.
    boards: tuple[str | UserTable, ...] = shipped("boards")
    edition: str = shipped("editions")[0]
    house_rules: UserTable | None = None
    title: str | None = None
    url: str | None = None
    # For readers whose browser asks for none of the site's languages.
    language: str = "en"
    referee: RefereePage | None = None

    @cached_property
    def printings(self) -> dict[str, list[Choice]]:
        """Each board in its editions, the club's own edition first."""
        return {
            name_of(board): printings(Selection(board, self.edition, house_rules=self.house_rules))
            for board in self.boards
        }

    @cached_property
    def choices(self) -> list[Choice]:
        games = (game for editions in self.printings.values() for game in editions)
        return [choice for game in games for choice in seatings(game.rules)]

    @cached_property
    def first(self) -> Choice:
        """The game shown until a reader chooses another."""
        return next((c for c in self.choices if c.players == _USUAL_PLAYERS), self.choices[0])

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        """All but those of boards that the club leaves out, unless another clause cites them."""
        boards = {id_ for choice in self.choices for id_ in choice.rules.in_play["board"]}
        kept = [c.id for c in clauses().values() if boards & {*c.only.get("board", boards)}]
        for id_ in kept:
            cited = REFERENCE.findall(passage(id_).entry.text)
            kept.extend(other for other in cited if other not in kept)
        return {id_: clause for id_, clause in clauses().items() if id_ in kept}

    def title_in(self, language: str) -> str:
        return self.title or about("about", language).title


def address(clause: Clause) -> str:
    return f"rules.html#{clause.id}"


@dataclass(frozen=True)
class Volume:
    """The site in one language."""

    club: Club
    language: str

    @cached_property
    def words(self) -> Words:
        return Words(self.language, domain="site")

    @cached_property
    def house_notes(self) -> dict[str, str]:
        return house_notes(self.club.house_rules, self.language)

    def words_for(self, rules: RuleSet) -> Words:
        """For what `pgref.wording` says, which is in the main catalogue, and for a game's names."""
        return Words(self.language, rules, titles=True)

    def passage(self, clause_id: str, rules: RuleSet | None = None) -> Passage:
        return _passage(clause_id, self.language, rules or self.club.first.rules, address)

    def board_name(self, choice: Choice) -> str:
        return self.words.table("boards", choice.rules.selection.board)

    def edition_name(self, edition: str) -> str:
        return self.words.table("editions", edition)

    def game_name(self, choice: Choice) -> str:
        words, selection = self.words, choice.rules.selection
        names = [self.board_name(choice), self.edition_name(selection.edition)]
        if selection.deck != Selection().deck:
            names.append(words.table("decks", selection.deck))
        variants = filter(None, (*selection.variants, selection.house_rules))
        names += (words.table("variants", variant) for variant in variants)
        if choice.players:
            names.append(words.say("{count} players", count=choice.players))
        return words.listed(names)
