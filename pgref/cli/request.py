"""The options that commands share, and the position or rules that they add up to."""

import os
import sys
from collections.abc import Callable
from functools import cached_property
from inspect import Parameter, signature
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from pgref.answers.answer import Answer
from pgref.cli.files import read_file, read_user_table, table_option
from pgref.findings import InputError, Problem
from pgref.notation.choosing import Options, choose
from pgref.notation.numbers import counted, read_seating
from pgref.tables import STEPS, RuleSet, load_rules, shipped
from pgref.wording.catalogue import N_

if TYPE_CHECKING:
    from pgref.answers.game import Game
    from pgref.engine.replay import Record
    from pgref.notation.reading import Mentions

# A command returns an answer, text to print as it is, or None if it has done its own printing.
Result = Answer | str | None


class Invocation(NamedTuple):
    """What is known before the arguments are parsed, so that errors in them can be worded."""

    languages: tuple[str, ...] = ("en",)
    # --lang was given, rather than taken from the environment.
    language_given: bool = False
    json: bool = False
    # The game that a shell holds, and its record. They stand in for FILE.
    game: "Game | None" = None
    text: str | None = None


def _option(help_: str, *names: str, metavar: str, completes: str = "") -> Any:
    complete = (lambda: list(shipped(completes))) if completes else None
    return typer.Option(*names, help=help_, metavar=metavar, autocompletion=complete)


_SHARED: dict[str, Any] = {
    "file": Annotated[
        str | None,
        typer.Argument(help=N_("A position or record, or - for standard input."), metavar="[FILE]"),
    ],
    "game": Annotated[
        str | None, _option(N_("A position or record to answer from."), "--game", metavar="FILE")
    ],
    "lines": Annotated[
        list[str] | None,
        _option(N_("Add a line to the position. Repeat for more."), "--with", metavar="LINE"),
    ],
    "board": Annotated[
        str | None,
        _option(
            N_("germany, usa, china, korea, france, italy, or your own .toml file."),
            "--map",
            metavar="BOARD",
            completes="boards",
        ),
    ],
    "edition": Annotated[
        str | None,
        _option(N_("classic or recharged."), "--edition", metavar="NAME", completes="editions"),
    ],
    "deck": Annotated[
        str | None,
        _option(
            N_("base, new, mixed, big, or your own .toml file."),
            "--deck",
            metavar="DECK",
            completes="decks",
        ),
    ],
    "variants": Annotated[
        list[str] | None,
        _option(
            N_("first-game, no-trust or starting-cities."),
            "--variant",
            metavar="NAME",
            completes="variants",
        ),
    ],
    "house_rules": Annotated[
        str | None,
        _option(N_("House rules, as a .toml file of differences."), "--rules", metavar="FILE"),
    ],
    "regions": Annotated[
        str | None,
        _option(
            N_("The regions in play, by name or by any city in each."), "--regions", metavar="LIST"
        ),
    ],
    "players": Annotated[
        str | None,
        _option(
            N_("The player count, or the names in seating order."), "-p", "--players", metavar="N"
        ),
    ],
    "step": Annotated[str | None, _option(N_("The Step: 1, 2 or 3."), "-s", "--step", metavar="N")],
    "lang": Annotated[
        str | None,
        _option(N_("en, zh-Hans, zh-Hant, or two joined by +."), "--lang", metavar="LANG"),
    ],
    "json": Annotated[bool, typer.Option("--json", help=N_("Answer in JSON."))],
}
PlayerOption = Annotated[
    str | None, typer.Option("--player", help=N_("The player to answer for."), metavar="NAME")
]
TABLES = ("board", "edition", "deck", "variants", "house_rules")
LOOKUP = (*TABLES, "players", "step")
# With `--game FILE`, for commands that never wait on standard input.
OPTIONAL_GAME = ("game", "lines", *LOOKUP, "regions")
POSITION = ("lines", *LOOKUP, "regions")
GAME = ("file", *POSITION)


class Request:
    def __init__(self, invocation: Invocation, given: dict[str, Any]) -> None:
        self.invocation = invocation
        self.languages = invocation.languages
        self.given = given
        self.file: str | None = given.get("file") or given.get("game")
        # Those of the game that was read, so that a problem can name its cities.
        self.rules_read: RuleSet | None = None

    @cached_property
    def options(self) -> Options:
        given = self.given.get
        return Options(
            board=table_option(given("board")),
            edition=given("edition"),
            deck=table_option(given("deck")),
            variants=tuple(given("variants") or ()),
            house_rules=read_user_table(self.given["house_rules"])
            if given("house_rules")
            else None,
            regions=given("regions"),
            players=given("players"),
            step=None
            if given("step") is None
            else counted(self.given["step"], "step", 1, len(STEPS)),
            lines=tuple(given("lines") or ()),
            default_board=table_option(os.environ.get("PGREF_MAP")),
            default_edition=os.environ.get("PGREF_EDITION") or None,
        )

    def _options_over_held_game(self) -> Options:
        """A shell's own tables stay in play unless an option replaces them."""
        options, held = self.options, self.invocation.game
        if held is None or self.file:
            return options
        selection = held.position.rules.selection
        own = {
            "board": selection.board,
            "deck": selection.deck,
            "house_rules": selection.house_rules,
        }
        kept = {
            k: t for k, t in own.items() if t in selection.own_tables() and not getattr(options, k)
        }
        return options._replace(**kept)  # type: ignore[arg-type]

    @property
    def players(self) -> int | None:
        if self.options.players is not None:
            return int(read_seating(str(self.options.players))["count"])
        held = self.invocation.game
        return held.position.player_count if held else None

    def rules(self) -> tuple[RuleSet, tuple[str, ...]]:
        """The tables in play, and which of "board" and "edition" a default stood in for."""
        if self.invocation.game is not None:
            game = self.game()
            return game.position.rules, game.defaults
        options = self.options
        selection, open_choices = choose([], options)
        owned = {"board": options.default_board, "edition": options.default_edition}
        return load_rules(selection), tuple(sorted(c for c in open_choices if not owned[c]))

    @property
    def has_position(self) -> bool:
        """Whether there is one without reading standard input unasked."""
        held = self.invocation.game is not None
        return bool(self.file or self.options.lines or held or os.environ.get("PGREF_GAME"))

    def text(self, *, wait: bool = True) -> str:
        if self.file:
            return read_file(self.file)
        if self.invocation.text is not None:
            return self.invocation.text
        if self.options.lines:
            return ""
        if name := os.environ.get("PGREF_GAME"):
            return read_file(name)
        if not wait:
            return ""
        if sys.stdin and sys.stdin.isatty():
            from pgref.cli.terminal import write
            from pgref.wording.words import Words

            hint = N_(
                "Paste the position, then press Ctrl-D on a new line (Windows: Ctrl-Z, Enter)."
            )
            write(Words(self.languages[0]).say(hint), sys.stderr)
        text = read_file("-")
        if not text.strip():
            raise InputError("no-position")
        return text

    def record(self) -> "Record":
        from pgref.notation.reading import read_record

        return read_record(self.text(), self._options_over_held_game())

    def game(self, mentions: "Mentions | None" = None, *, wait: bool = True) -> "Game":
        """`mentions` reads the question's own cities, which may tell the board."""
        from pgref.answers.game import read_game

        game = self.invocation.game
        board_is_open = game is not None and mentions is not None and "board" in game.defaults
        if game is None or self.file or any(self.given.values()) or board_is_open:
            game = read_game(self.text(wait=wait), self._options_over_held_game(), mentions)
        self.rules_read = game.position.rules
        return game


def command(help_: str, *shared: str) -> Callable[[Callable[..., Result]], Callable[..., Result]]:
    """Make a typer command of `function(request, **its own parameters)`.

    `shared` names the common options that it takes; every command takes --lang and --json.
    """

    def decorate(function: Callable[..., Result]) -> Callable[..., Result]:
        def run(context: typer.Context, lang: str | None, json: bool, **values: Any) -> Result:
            given = {name: values.pop(name) for name in shared}
            request = Request(context.obj, given)
            try:
                return function(request, **values)
            except Problem as problem:
                problem.rules = problem.rules or request.rules_read
                raise

        keyword = Parameter.KEYWORD_ONLY
        _, *own = signature(function).parameters.values()
        common = [
            Parameter(
                name, keyword, default=False if name == "json" else None, annotation=_SHARED[name]
            )
            for name in (*shared, "lang", "json")
        ]
        parameters = [
            Parameter("context", keyword, annotation=typer.Context),
            *(parameter.replace(kind=keyword) for parameter in own),
            *common,
        ]
        run.__signature__ = signature(run).replace(parameters=parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {}
        run.__doc__ = help_
        return run

    return decorate
