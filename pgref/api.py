"""The Python API: read a position, ask a question, apply a move."""

from typing import Any

from pgref.answers import building, fuel, lookups, routes, standings, turns, verdicts
from pgref.answers.answer import Answer
from pgref.answers.game import Game, read_game
from pgref.engine.building import prices
from pgref.engine.game import play
from pgref.findings import InputError, Missing, Refusal
from pgref.languages import parse_languages
from pgref.notation.choosing import Options
from pgref.notation.document import to_document
from pgref.notation.numbers import in_range
from pgref.notation.reading import read_record
from pgref.notation.values import Values
from pgref.notation.writing import Writer
from pgref.tables import UserTable

__all__ = [
    "Answer",
    "InputError",
    "Missing",
    "Refusal",
    "Table",
    "UserTable",
    "read",
    "replay",
    "text",
]


class Table:
    """A game as it stands on the table. It never changes: `play` returns a new one."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.position = game.position

    def prices(self, player: str) -> dict[str, int]:
        """The total for every city open to a player, with no routes or reasons."""
        builder = self.position.player(player)
        known = builder in self.position.players
        return prices(self.position, builder if known else self._game.player(player))

    def play(self, move: str) -> "Table":
        """Raises `Refusal` if the move is illegal."""
        after = play(self.position, self._game.reader().read(move)).position
        return Table(self._game._replace(position=after))

    def to_json(self) -> dict[str, Any]:
        return to_document(self.position)

    def to_text(self, language: str = "en") -> str:
        return Writer(self.position.rules, parse_languages(language)[0]).position(self.position)

    def income(self, cities: int | None = None) -> Answer:
        return lookups.income(self.position.rules, cities and in_range(cities, "cities", 0, 999))

    def refill(self) -> Answer:
        return fuel.refill(self._game)

    def setup(self) -> Answer:
        return lookups.setup(self.position.rules, self.position.player_count, self._game.defaults)

    def plant(self, *plants: int | str) -> Answer:
        rules, names = self.position.rules, " ".join(map(str, plants))
        return lookups.plant(rules, Values(rules).plants_and_twins(names) if plants else ())

    def path(self, start: str, end: str) -> Answer:
        return routes.path(self._game, f"{start}, {end}")

    def builds(self, player: str | None = None) -> Answer:
        return building.builds(self._game, player)

    def plan(
        self,
        player: str | None = None,
        *,
        cities: str | None = None,
        count: int | None = None,
        budget: int | None = None,
    ) -> Answer:
        return building.plan(self._game, player, cities=cities, count=count, budget=budget)

    def fuel(self, player: str | None = None, buy: str | None = None) -> Answer:
        return fuel.fuel(self._game, player, buy)

    def power(self, player: str | None = None) -> Answer:
        return standings.power(self._game, player)

    def order(self) -> Answer:
        return standings.order(self._game)

    def next(self) -> Answer:
        return turns.next_move(self._game)

    def winner(self) -> Answer:
        return standings.winner(self._game)

    def check(self) -> Answer:
        return verdicts.check(self._game)

    def ask(self, question: str, language: str | None = None) -> Answer:
        """The rulings for a question in plain words; by default in the asker's language."""
        from pgref.answers.ask import ask

        position = self.position
        return ask(
            question, position.rules, self._game.defaults, players=position.player_count,
            step=position.step, language=language and parse_languages(language)[0],
        )  # fmt: skip

    def judge(self, move: str) -> Answer:
        return verdicts.judge(self._game, move)


def read(source: str = "", **options: Any) -> Table:
    """Read a position, a record (its last position), JSON or an export.

    The options are the fields of `pgref.notation.choosing.Options`: `board`, `edition`, `deck`,
    `variants`, `house_rules`, `regions`, `players` and `step`.
    """
    return Table(read_game(source, Options(**options)))


def replay(
    source: str, *, keep_going: bool = False, narrate: bool = False, **options: Any
) -> Answer:
    record = read_record(source, Options(**options))
    return verdicts.replay(record, keep_going=keep_going, narrate=narrate)


def text(answer: Answer | Refusal | InputError, language: str = "en") -> str:
    """An answer or an exception as the command line would print it."""
    from pgref.cli.terminal import lay_out
    from pgref.wording.render import render

    return lay_out(render(answer, parse_languages(language)))
