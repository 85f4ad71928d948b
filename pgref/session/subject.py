"""What a command is asked about, and in which language."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pgref.findings import InputError, Problem
from pgref.notation.numbers import read_seating
from pgref.notation.options import Options, choose
from pgref.tables import RuleSet, UserTable, load_rules

if TYPE_CHECKING:
    from pgref.answers.game import Game
    from pgref.engine.replay import Record
    from pgref.notation.reading import Mentions

TABLE_OPTIONS = ("board", "edition", "deck", "variants", "house_rules")


class Voice(NamedTuple):
    """How to reply."""

    languages: tuple[str, ...] = ("en",)
    # The user set the language, so their words do not change it.
    chosen: bool = False
    json: bool = False
    # Also the notes that decide nothing.
    why: bool = False
    # Cite a rule by its title in English too, and not by its id.
    titles: bool = False

    def answering(self, text: str) -> "Voice":
        """With no language set, Chinese is answered in its own script."""
        if self.chosen or not any("㐀" <= character <= "鿿" for character in text):
            return self
        from pgref.search.script import language_of

        return self._replace(languages=(language_of(text, self.languages[0]),))


class Files(Protocol):
    """Plugged in by a front that has a file system."""

    def read(self, name: str) -> str: ...

    def exists(self, name: str) -> bool: ...

    def read_table(self, name: str) -> UserTable: ...

    def save_picture(self, name: str, picture: str, refusal: str = ...) -> None: ...


class Subject(NamedTuple):
    """A position's text, or a game that is already read, with the options that amend it.

    Nothing is read until it is asked for, so a look-up never loads the engine.
    """

    text: str | None = None
    options: Options = Options()
    # With it, `text` is its record, if it has one.
    held: "Game | None" = None
    voice: Voice = Voice()
    files: Files | None = None

    @property
    def has_position(self) -> bool:
        return self.text is not None or self.held is not None or bool(self.options.lines)

    @property
    def names_tables(self) -> bool:
        return any(getattr(self.options, name) for name in TABLE_OPTIONS)

    @property
    def players(self) -> int | None:
        if self.options.players is not None:
            return int(read_seating(str(self.options.players))["count"])
        return self.game().position.player_count if self.has_position else None

    def need_files(self, name: str) -> Files:
        if self.files is None:
            raise InputError("no-such-file", file=name[:200])
        return self.files

    def with_options(self, **options: Any) -> "Subject":
        return self._replace(options=self.options._replace(**options))

    def rules(self) -> tuple[RuleSet, tuple[str, ...]]:
        """The tables in play, and which of "board" and "edition" a default stood in for."""
        if self.has_position or self.options.regions:  # A zone may choose the plants.
            game = self.game()
            return game.position.rules, game.defaults
        options = self.options
        selection, open_choices = choose([], options)
        owned = {"board": options.default_board, "edition": options.default_edition}
        return load_rules(selection), tuple(sorted(c for c in open_choices if not owned[c]))

    def bare(self) -> "Subject":
        """Only the tables, player count and Step of the held game, under the options."""
        if self.held is None:
            return self
        position, defaults = self.held.position, self.held.defaults
        known = {name: getattr(position.rules.selection, name) for name in TABLE_OPTIONS}
        known |= {"players": position.player_count, "step": position.step}
        kept = {
            k: v for k, v in known.items() if k not in defaults and not getattr(self.options, k)
        }
        return self.with_options(**kept)._replace(text=None, held=None)

    def for_look_up(self, count: int | None = None) -> "Subject":
        """A held game's houses and moves mean nothing on another board or for other players."""
        if self.held is None:
            return self
        if count and self.names_tables and self.options.players is None:
            return self.with_options(players=count).bare()
        others = (
            self.options.players is not None and self.players != self.held.position.player_count
        )
        return self.bare() if others or self.names_tables else self

    def with_own_tables(self) -> "Subject":
        """A held game's own tables stay in play unless an option replaces them."""
        selection = self.held and self.held.position.rules.selection
        tables = {name: getattr(selection, name, None) for name in TABLE_OPTIONS}
        own = {name: table for name, table in tables.items() if isinstance(table, UserTable)}
        return self.with_options(**{n: getattr(self.options, n) or t for n, t in own.items()})

    def _text_and_options(self) -> tuple[str, Options]:
        text = self.text
        if text is None and self.held:
            from pgref.notation.writing import Writer

            text = Writer(self.held.position.rules).position(self.held.position)
        return text or "", self.with_own_tables().options

    def record(self) -> "Record":
        from pgref.notation.reading import read_record

        return read_record(*self._text_and_options())

    def game(self, mentions: "Mentions | None" = None) -> "Game":
        """`mentions` reads the question's own cities, which may tell the board."""
        from pgref.answers.game import read_game

        held = self.held
        if held is not None and not self.names_tables and self.options.players is None:
            # What makes sense only under other tables is found by reading the text again.
            with suppress(InputError):
                game = _amended(held, self.options)
                if "board" in game.defaults and mentions:
                    mentions(game.reader())
                return game
        return read_game(*self._text_and_options(), mentions)


def _amended(game: "Game", options: Options) -> "Game":
    from pgref.engine.play import play
    from pgref.notation.lines import clean_line

    keyed = {"regions": options.regions, "step": options.step}
    lines = [*options.lines, *(f"{key}: {value}" for key, value in keyed.items() if value)]
    for line in filter(None, map(clean_line, "\n".join(lines).splitlines())):
        game = game._replace(position=play(game.position, game.reader().correction(line)).position)
    return game


@contextmanager
def naming_cities_of(game: "Game") -> Iterator[None]:
    """A problem needs the tables in play to call a city by its local name."""
    try:
        yield
    except Problem as problem:
        problem.rules = problem.rules or game.position.rules
        raise
