"""The table of commands as a typer app. Only the command that is named gets built."""

import sys
from collections.abc import Sequence
from functools import cache
from inspect import Parameter as Slot
from inspect import Signature
from typing import Annotated, Any

import typer
from typer import _click
from typer._click import exceptions as usage
from typer.core import TyperCommand, TyperGroup

from pgref import __version__
from pgref.findings import InputError
from pgref.session.arguments import Call, refuse_misspelt
from pgref.session.commands import COMMANDS, Command, Parameter, command_named, on_command_line
from pgref.session.subject import Voice
from pgref.spelling import nearest
from pgref.terminal.output import fitted, write
from pgref.wording.words import Words


class _TableHelp(_click.Command):
    def get_help(self, ctx: _click.Context) -> str:
        from pgref.session.help import ROOT, command_help

        command = COMMANDS.get(self.name or "", ROOT)
        pages = (command_help(command, Words(language)) for language in ctx.obj.languages)
        # Left to typer, it would be printed with no care for the encoding or a full disk.
        write("\n\n".join(fitted(page, sys.stdout) for page in pages))
        raise typer.Exit


class _Command(_TableHelp, TyperCommand):
    pass


class _Group(_TableHelp, TyperGroup):
    @property
    def _prefix(self) -> str:
        return self.name if self.name in COMMANDS else ""

    def list_commands(self, ctx: _click.Context) -> list[str]:
        return [command.name.split()[-1] for command in on_command_line(self._prefix)]

    def get_command(self, ctx: _click.Context, cmd_name: str) -> _click.Command | None:
        command = command_named(f"{self._prefix} {cmd_name}".strip())
        return _built(command.name) if command in on_command_line(self._prefix) else None

    def resolve_command(
        self, ctx: _click.Context, args: list[str]
    ) -> tuple[str | None, _click.Command | None, list[str]]:
        if self.get_command(ctx, args[0]) or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        if self._prefix:
            near = nearest(args[0], self.list_commands(ctx))
            raise InputError("unknown-command", word=args[0][:60], near=near)
        refuse_misspelt(args, on_command_line())
        return "ask", _built("ask"), args


def _slot(parameter: Parameter) -> Slot:
    kind = bool if not parameter.metavar else list[str] if parameter.repeats else str
    option = typer.Option(*parameter.flags, autocompletion=parameter.choices)
    annotation: Any = Annotated[kind | None, option]
    return Slot(parameter.name, Slot.KEYWORD_ONLY, default=None, annotation=annotation)


@cache
def _built(name: str) -> _click.Command:
    command: Command = COMMANDS[name]
    if on_command_line(name):
        return _Group(name=name, help=command.help, no_args_is_help=True)

    def parsed(words: list[str] | None, **values: Any) -> Call:
        return Call(command, words or [], values)

    annotation = Annotated[list[str] | None, typer.Argument()]
    words = Slot("words", Slot.KEYWORD_ONLY, default=None, annotation=annotation)
    slots = [words, *(_slot(parameter) for parameter in command.all_parameters if parameter.flags)]
    parsed.__signature__ = Signature(slots)  # type: ignore[attr-defined]
    parsed.__annotations__ = {}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(name, cls=_Command, help=command.help)(parsed)
    return typer.main.get_command(app)


def _root_options(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version")] = False,
    lang: str | None = None,
) -> None:
    if version or not context.invoked_subcommand:
        write(f"pgref {__version__}" if version else context.get_help())
        raise typer.Exit


@cache
def _root() -> _click.Command:
    # A sentence may start with the options of `ask`.
    settings = {"ignore_unknown_options": True}
    app = typer.Typer(
        cls=_Group, rich_markup_mode=None, invoke_without_command=True, context_settings=settings
    )
    app.callback()(_root_options)
    return typer.main.get_command(app)


def _as_input_error(error: usage.UsageError) -> InputError:
    """Typer words its own errors in English only."""
    if isinstance(error, usage.NoSuchOption):
        near = next(iter(error.possibilities or ()), None)
        return InputError("unknown-option", word=error.option_name[:60], near=near)
    if isinstance(error, usage.BadOptionUsage):
        kind = "no-value-expected" if "does not take" in error.message else "value-expected"
        return InputError(kind, option=error.option_name)
    return InputError("missing-argument", word="COMMAND")


def parse_arguments(arguments: Sequence[str], voice: Voice) -> Call | None:
    """None if that was all there was to do, as for --help."""
    named = [command_named(argument) for argument in arguments]
    if named[:1] == [COMMANDS["help"]] and all(named):  # Not "help me with the refill".
        arguments = [*arguments[1:], "--help"]
    try:
        parsed = _root().main(arguments, "pgref", standalone_mode=False, obj=voice)
    except usage.UsageError as error:
        raise _as_input_error(error) from None
    return parsed if isinstance(parsed, Call) else None
