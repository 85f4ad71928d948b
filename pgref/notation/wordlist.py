"""The words in which one language writes the notation."""

from collections.abc import Iterable

from pgref.engine.tokens import Tokens
from pgref.notation.roster import DUMMY
from pgref.notation.vocabulary import meanings, spellings
from pgref.tables import Plant, RuleSet, UserTable, table_names
from pgref.tables.board import Named
from pgref.tables.files import name_of


class Wordlist:
    def __init__(self, rules: RuleSet, language: str = "en") -> None:
        self.rules = rules
        self.language = language

    def word(self, kind: str, meaning: str) -> str:
        if meaning not in meanings(kind):
            return meaning
        return spellings(kind, meaning, self.language)[0].replace("-", " ")

    def player(self, name: str) -> str:
        return self.word("word", "trust") if name == DUMMY else name

    def listed(self, items: Iterable[str]) -> str:
        return ", ".join(items) or self.word("word", "none")

    def cities(self, cities: Iterable[str]) -> str:
        table = self.rules.board.table.cities
        return self.listed(table[city].name_in(self.language) or city for city in cities)

    def regions(self, regions: Iterable[str]) -> str:
        named = self.rules.board.table.regions
        return self.listed(named.get(id_, Named()).name_in(self.language) or id_ for id_ in regions)

    def table(self, folder: str, table: str | UserTable) -> str:
        if self.language == "en" or isinstance(table, UserTable):
            return name_of(table)
        return str(table_names(folder, table)[self.language])

    def plants(self, plants: Iterable[Plant]) -> str:
        return self.listed(plant.id for plant in plants)

    def tokens(self, tokens: Tokens) -> str:
        return self.listed(f"{n} {self.word('fuel', fuel)}" for fuel, n in tokens.present().items())
