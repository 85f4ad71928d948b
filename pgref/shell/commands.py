"""Commands at the prompt: their names in each language, and telling one from other lines."""

import re
import shlex
from functools import cache

from pgref.cli import app
from pgref.findings import InputError, Problem
from pgref.folding import fold, normalise
from pgref.languages import LANGUAGES
from pgref.shell.sheet import statements_of
from pgref.shell.sorting import asks, is_move_of_player, misspells
from pgref.shell.table import Table
from pgref.wording.catalogue import N_, catalogue

# Translators: this and the next are the names of commands, each typed as one word.
OWN = (N_("undo"), N_("show"), N_("help"), N_("quit"))
NAMES = (
    *(N_("builds"), N_("plan"), N_("fuel"), N_("power"), N_("order"), N_("next"), N_("winner")),
    *(N_("check"), N_("judge"), N_("replay"), N_("new"), N_("income"), N_("refill"), N_("setup")),
    *(N_("plant"), N_("path"), N_("map"), N_("rule"), N_("ask"), N_("term"), N_("diff")),
    *OWN,
)
_ALIASES = {"exit": "quit", "?": "help", "--help": "help"}
_WORDS_NOT_ARGUMENTS = ("extra-arguments", "no-such-file", "number-expected", "plant-expected")
_FIRST_WORD = re.compile(r"(?:([^\x00-\x7f]+)(?=[0-9])|(\S+))\s*(.*)", re.DOTALL)


def name_in(command: str, language: str) -> str:
    return catalogue(language, "shell").gettext(command)


@cache
def _chinese_names() -> dict[str, str]:
    return {fold(name_in(name, language)): name for language in LANGUAGES for name in NAMES}


def command_named(word: str) -> str | None:
    word = fold(word)
    if word.isascii():
        return word if word in (*app.COMMANDS, *OWN) else _ALIASES.get(word)
    return _chinese_names().get(word)


def options_of(command: str) -> list[str]:
    parameters = app.load_command(command).params if command in app.COMMANDS else ()
    return [name for parameter in parameters for name in parameter.opts if name.startswith("-")]


def _split(text: str) -> list[str]:
    """As a POSIX shell would, but an apostrophe or a backslash needs no escape."""
    splitter = shlex.shlex(text, posix=True)
    splitter.whitespace_split, splitter.commenters, splitter.escape = True, "", ""
    if not re.search(r"(?:^|[\s=])'", text):
        splitter.quotes = '"'
    try:
        return list(splitter)
    except ValueError:
        return text.split()


def has_options(words: list[str]) -> bool:
    return any(re.match("--?[a-z]", word) for word in words)


def arguments_of(line: str, table: Table) -> list[str] | None:
    """A command and its arguments, or None if the line is something else."""
    text = normalise(line).strip()
    bare = re.sub(r"^(?:\$\s*)?pgref(?:\s+|$)", "", text, flags=re.IGNORECASE)
    chinese, other, rest = found.groups() if (found := _FIRST_WORD.match(bare)) else ("", "?", "")
    word, words = chinese or other, _split(rest)
    command = command_named(word)
    if command is None:
        near = misspells(word, NAMES) if not words or has_options(words) else None
        if bare != text or (near and not table.reader.roster.find(word)):
            raise InputError("unknown-command", word=word[:60], near=near)
        return None
    roster = table.reader.roster
    names_player = words and (roster.find(words[0]) or misspells(words[0], roster.names))
    if names_player and "--player" in options_of(command):
        return [command, "--player", *words]
    if bare == text and words and not has_options(words):
        # "map usa" and "fuel coal 2@3" are lines of a position.
        states = any(s.key not in ("unknown", "player") for s in statements_of(text))
        if states or rest.startswith(":") or is_move_of_player(text, table):
            return None
    return [command, *words]


def only_begins_with_command(arguments: list[str], problem: Problem) -> bool:
    """Whether a command failed because it was a question, such as "income for 5 cities"."""
    command, *words = arguments
    if command in ("ask", "judge") or has_options(words) or not isinstance(problem, InputError):
        return False
    is_prose = not re.search(r"[./\\]\S", " ".join(words)) and any(map(str.isalpha, words))
    return asks(arguments[-1]) or (is_prose and problem.finding.kind in _WORDS_NOT_ARGUMENTS)
