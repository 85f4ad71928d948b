"""What a club may choose about its site, and one language's view of that."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pgref.rulebook import Passage, about, passage
from pgref.rulebook.markup import REFERENCE
from pgref.tables import RuleSet, Selection, UserTable, load_rules, shipped
from pgref.tables.clauses import Clause, clauses
from pgref.wording.words import Words


class Club(NamedTuple):
    # The first board is the one shown first.
    boards: tuple[str | UserTable, ...] = shipped("boards")
    edition: str = shipped("editions")[0]
    house_rules: UserTable | None = None
    title: str | None = None
    url: str | None = None
    # For readers whose browser asks for none of the site's languages.
    language: str = "en"
    referee: bool = True

    @property
    def selection(self) -> Selection:
        return Selection(self.boards[0], self.edition, house_rules=self.house_rules)

    def rules_on(self, board: str | UserTable, edition: str | None = None) -> RuleSet:
        return load_rules(self.selection._replace(board=board, edition=edition or self.edition))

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
    def rules(self) -> RuleSet:
        """What the general rules quote: the base game's figures, under any house rules."""
        return self.club.rules_on(shipped("boards")[0])

    @cached_property
    def words(self) -> Words:
        return Words(self.language, self.rules, "site")

    @cached_property
    def core_words(self) -> Words:
        """For what `pgref.wording` says, which is in the main catalogue."""
        return Words(self.language, self.rules)

    @cached_property
    def clauses(self) -> list[Clause]:
        """All but those of boards that the club leaves out, unless another clause cites them."""
        boards = {id_ for b in self.club.boards for id_ in self.club.rules_on(b).in_play["board"]}
        kept = [
            c.id for c in clauses().values() if boards.intersection(c.only.get("board", boards))
        ]
        for id_ in kept:
            cited = REFERENCE.findall(self.passage(id_).entry.text)
            kept.extend(other for other in cited if other not in kept)
        return [clause for clause in clauses().values() if clause.id in kept]

    def passage(self, clause_id: str, rules: RuleSet | None = None) -> Passage:
        return passage(clause_id, self.language, rules or self.rules, address)

    def board_name(self, board: str | UserTable) -> str:
        return self.words.table("boards", board)

    def edition_name(self, edition: str) -> str:
        return self.words.table("editions", edition)

    def game_name(self, board: str | UserTable, edition: str) -> str:
        return self.words.say("{name} ({edition})", name=self.board_name(board), edition=edition)
