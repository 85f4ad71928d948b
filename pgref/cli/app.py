"""The `pgref` command: finding a subcommand, running it and printing its result."""

import gc
import locale
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Annotated, Any

import typer
from typer import _click
from typer._click import exceptions as usage
from typer.core import TyperCommand, TyperGroup

from pgref import __version__
from pgref.answers.answer import Answer
from pgref.cli.request import Invocation, Result
from pgref.cli.terminal import fitted, show, show_json, write
from pgref.findings import InputError, Problem, Refusal
from pgref.languages import match_language, parse_languages
from pgref.spelling import nearest
from pgref.wording.catalogue import N_
from pgref.wording.findings import problem_data
from pgref.wording.render import render
from pgref.wording.words import Words

# Each command's module in this package. Only the one that runs is imported and built.
# The function has the command's name, with a trailing _ where Python needs one.
COMMANDS = {
    **dict.fromkeys(("income", "refill", "setup", "plant", "path"), "lookups"),
    **dict.fromkeys(("builds", "plan"), "building"),
    **dict.fromkeys(("fuel", "power", "order", "winner"), "standings"),
    **dict.fromkeys(("check", "judge", "replay"), "verdicts"),
    **dict.fromkeys(("next", "new"), "turns"),
    "shell": "shell",
    "rule": "rulebook",
    "ask": "ask",
    "term": "rulebook",
    "diff": "rulebook",
    "map": "board",
    "site": "site",
}
_LONG_RUNNING = ("shell", "site")


class _TranslatedHelp(_click.Command):
    def get_help(self, ctx: _click.Context) -> str:
        from pgref.cli.help import help_blocks

        languages = (ctx.obj or Invocation()).languages
        pages = (help_blocks(self, ctx, Words(language)) for language in languages)
        return "\n\n".join(fitted(page, sys.stdout) for page in pages)


class Command(_TranslatedHelp, TyperCommand):
    def parse_args(self, ctx: _click.Context, args: list[str]) -> list[str]:
        ctx.allow_extra_args = True
        extra = super().parse_args(ctx, args)
        if extra and not ctx.resilient_parsing:
            raise InputError("extra-arguments", word=" ".join(extra)[:60])
        return extra


class Group(_TranslatedHelp, TyperGroup):
    def resolve_command(
        self, ctx: _click.Context, args: list[str]
    ) -> tuple[str | None, _click.Command | None, list[str]]:
        if self.get_command(ctx, args[0]) is None and not ctx.resilient_parsing:
            near = nearest(args[0], self.list_commands(ctx))
            raise InputError(
                "unknown-command" if near else "not-a-command", word=args[0][:60], near=near
            )
        return super().resolve_command(ctx, args)


def _single(name: str, function: Any) -> _click.Command:
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(name, cls=Command)(function)
    return typer.main.get_command(app)


@cache
def load_command(name: str) -> _click.Command:
    """A command with subcommands is a dict of them, with its own help under the key ""."""
    if name in _LONG_RUNNING:
        gc.enable()
    module = import_module(f"pgref.cli.{COMMANDS[name]}")
    found = getattr(module, f"{name}_", None) or getattr(module, name)
    if not isinstance(found, dict):
        return _single(name, found)
    commands = {key: _single(key, function) for key, function in found.items() if key}
    return Group(name=name, help=found[""], commands=commands, no_args_is_help=True)


class _Root(Group):
    def list_commands(self, ctx: _click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: _click.Context, cmd_name: str) -> _click.Command | None:
        return load_command(cmd_name) if cmd_name in COMMANDS else None


def _print_version(wanted: bool) -> None:
    if wanted:
        write(f"pgref {__version__}")
        raise typer.Exit


def _root_options(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option(
            "--version", help=N_("Show the version."), callback=_print_version, is_eager=True
        ),
    ] = False,
    lang: Annotated[
        str | None,
        typer.Option(help=N_("en, zh-Hans, zh-Hant, or two joined by +."), metavar="LANG"),
    ] = None,
) -> str | None:
    return None if context.invoked_subcommand else context.get_help()


@cache
def root() -> _click.Command:
    app = typer.Typer(cls=_Root, rich_markup_mode=None, invoke_without_command=True)
    app.callback(help=N_("A rules reference and referee for Power Grid."))(_root_options)
    return typer.main.get_command(app)


def _system_language() -> str:
    names = ("PGREF_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    tag = next(filter(None, map(os.environ.get, names)), None) or locale.setlocale(locale.LC_CTYPE)
    return tag if os.environ.get("PGREF_LANG") else match_language(tag) or "en"


def invocation_of(arguments: Sequence[str], default: Invocation | None = None) -> Invocation:
    tag = None
    for argument, following in zip(arguments, [*arguments[1:], None], strict=False):
        if argument == "--lang" or argument.startswith("--lang="):
            tag = argument.partition("=")[2] or following
    base = default or Invocation(parse_languages(tag or _system_language()))
    base = base._replace(json=base.json or "--json" in arguments)
    return base._replace(languages=parse_languages(tag), language_given=True) if tag else base


def _as_input_error(error: usage.UsageError) -> InputError:
    """Typer words its own errors in English only."""
    if isinstance(error, usage.NoSuchOption):
        near = next(iter(error.possibilities or ()), None)
        return InputError("unknown-option", word=error.option_name[:60], near=near)
    if isinstance(error, usage.BadOptionUsage):
        kind = "no-value-expected" if "does not take" in error.message else "value-expected"
        return InputError(kind, option=error.option_name)
    parameter = getattr(error, "param", None)
    name = "COMMAND" if parameter is None else parameter.opts[-1]
    name = name if parameter is None or name.startswith("-") else parameter.metavar
    if parameter is None or isinstance(error, usage.MissingParameter):
        return InputError("missing-argument", word=name)
    return InputError("bad-value", option=name)


def run(arguments: Sequence[str], invocation: Invocation) -> Result | int:
    """Run a command line. An int is the exit status of one that has printed for itself."""
    try:
        result: Result | int = root().main(
            arguments, "pgref", standalone_mode=False, obj=invocation
        )
    except usage.NoArgsIsHelpError as error:
        return error.message
    except usage.UsageError as error:
        raise _as_input_error(error) from None
    return result


def report(result: Result | int | Problem, invocation: Invocation) -> int:
    """Print a result, and give its exit status."""
    if isinstance(result, Problem):
        refused = isinstance(result, Refusal)
        if invocation.json:
            show_json(problem_data(result, Words(invocation.languages[0], result.rules)))
        if not (refused and invocation.json):
            show(render(result, invocation.languages), sys.stdout if refused else sys.stderr)
        return 1 if refused else 2
    if isinstance(result, Answer):
        own = result.language and (result.command == "new" or not invocation.language_given)
        if invocation.json:
            show_json(result.data)
        else:
            show(
                render(
                    result, [result.language] if own and result.language else invocation.languages
                )
            )
        return 0 if result.ok else 1
    if isinstance(result, str):
        write(result.rstrip("\n"))
    return result if isinstance(result, int) else 0


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    invocation = Invocation(json="--json" in arguments)
    try:
        try:
            invocation = invocation_of(arguments)
            return report(run(arguments, invocation), invocation)
        except Problem as problem:
            return report(problem, invocation)
    except BrokenPipeError:
        # Python would complain again when it flushes the closed pipe on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
