"""The Python API: read a position, ask a question, apply a move."""

from os import PathLike, fspath
from typing import Any, cast

from pgref.answers.answer import Answer
from pgref.answers.game import Game
from pgref.engine.play import play
from pgref.engine.sites import prices
from pgref.findings import InputError, Missing, Refusal
from pgref.languages import parse_languages
from pgref.notation.document import to_document
from pgref.notation.options import Options
from pgref.notation.writing import Writer
from pgref.session.commands import run
from pgref.session.replies import Reply
from pgref.session.subject import Subject, Voice, naming_cities_of
from pgref.tables import UserTable
from pgref.terminal.files import LocalFiles
from pgref.terminal.layout import lay_out

__all__ = [
    "Answer",
    "InputError",
    "Missing",
    "Refusal",
    "Table",
    "UserTable",
    "ask",
    "read",
    "replay",
    "text",
]
# A string is the text itself; a path names a file.
Source = str | PathLike[str]


def _voice(language: str | None) -> Voice:
    return Voice(parse_languages(language), chosen=True) if language else Voice()


def _subject(source: Source, options: dict[str, Any]) -> Subject:
    given = source if isinstance(source, str) else LocalFiles().read(fspath(source))
    return Subject(given, Options(**options))


def _answer(command: str, about: Subject | Game, /, **arguments: Any) -> Answer:
    return cast(Answer, run(command, about, **arguments))


class Table:
    """A game as it stands on the table. It never changes: `play` returns a new one."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.position = game.position

    def __str__(self) -> str:
        return self.to_text()

    def prices(self, player: str) -> dict[str, int]:
        """The total for every city open to a player, with no routes or reasons."""
        for builder in self.position.players:
            if builder.name == player:
                return prices(self.position, builder)
        return prices(self.position, self._game.player(player))

    def play(self, move: str) -> "Table":
        """Raises `Refusal` if the move is illegal."""
        with naming_cities_of(self._game):
            after = play(self.position, self._game.reader().read(move)).position
        return Table(self._game._replace(position=after))

    def to_json(self) -> dict[str, Any]:
        return to_document(self.position)

    def to_text(self, language: str = "en") -> str:
        return Writer(self.position.rules, parse_languages(language)[0]).position(self.position)

    def income(self, cities: int | None = None) -> Answer:
        return _answer("income", self._game, cities=cities)

    def refill(self) -> Answer:
        return _answer("refill", self._game)

    def setup(self) -> Answer:
        return _answer("setup", self._game)

    def plant(self, *plants: int | str) -> Answer:
        return _answer("plant", self._game, plants=" ".join(map(str, plants)))

    def path(self, start: str, end: str) -> Answer:
        return _answer("path", self._game, cities=f"{start}, {end}")

    def builds(self, player: str | None = None) -> Answer:
        return _answer("builds", self._game, player=player)

    def plan(
        self,
        player: str | None = None,
        *,
        cities: str | None = None,
        count: int | None = None,
        budget: int | None = None,
    ) -> Answer:
        return _answer("plan", self._game, player=player, cities=cities, count=count, budget=budget)

    def fuel(self, player: str | None = None, buy: str | None = None) -> Answer:
        return _answer("fuel", self._game, player=player, buy=buy)

    def power(self, player: str | None = None) -> Answer:
        return _answer("power", self._game, player=player)

    def order(self) -> Answer:
        return _answer("order", self._game)

    def next(self) -> Answer:
        return _answer("next", self._game)

    def winner(self) -> Answer:
        return _answer("winner", self._game)

    def check(self) -> Answer:
        return _answer("check", self._game)

    def judge(self, move: str) -> Answer:
        return _answer("judge", self._game, move=move)

    def ask(self, question: str, language: str | None = None) -> Answer:
        """Anything said at this table; by default answered in the asker's language."""
        return _answer("ask", Subject(held=self._game, voice=_voice(language)), sentence=question)


def read(source: Source = "", **options: Any) -> Table:
    """Read a position, a record (its last position), JSON or an export.

    The options are the fields of `pgref.notation.options.Options`: `board`, `edition`, `deck`,
    `variants`, `house_rules`, `regions`, `players` and `step`.
    """
    return Table(_subject(source, options).game())


def ask(
    sentence: str, source: Source = "", *, language: str | None = None, **options: Any
) -> Answer:
    """Answer a sentence, about a position if one is given."""
    return read(source, **options).ask(sentence, language)


def replay(
    source: Source, *, keep_going: bool = False, narrate: bool = False, **options: Any
) -> Answer:
    return _answer("replay", _subject(source, options), keep_going=keep_going, narrate=narrate)


def text(answer: Answer | Refusal | InputError, language: str | None = None) -> str:
    """An answer or an exception as the command line would print it."""
    return lay_out(Reply(answer, _voice(language)).blocks())
