"""A command as it is typed: its words and options, and the subject that they add up to."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import Any, NamedTuple

from pgref.findings import InputError, Problem
from pgref.folding import fold
from pgref.languages import parse_languages
from pgref.session.commands import COMMANDS, FILE, PLAYER, VOICE, Command, typed_values
from pgref.session.subject import Subject, Voice
from pgref.spelling import is_one_slip_from, nearest
from pgref.tables import UserTable, shipped

# Errors that show a command's name to be only the first word of a sentence.
_NOT_ARGUMENTS = (
    "extra-arguments", "number-expected", "plant-expected", "unknown-word", "no-such-file",
    "no-file-or-player",
)  # fmt: skip
_SHORTEST_MISSPELT = 3
_OPTION_FOR = {"editions": "edition", "boards": "board", "decks": "deck", "variants": "variants"}
# The words of the other commands may be a table's name by chance: "plant new 13".
_TAKE_TABLE_NAMES = ("setup", "refill", "income", "map", "new", "aid")


class Call(NamedTuple):
    command: Command
    # What follows the command's name, apart from options.
    words: Sequence[str]
    # The options, by parameter.
    values: dict[str, Any]


def has_options(words: Sequence[str]) -> bool:
    return any(re.match("--?[a-z]", word) for word in words)


def looks_like_path(word: str) -> bool:
    return word == "-" or bool(re.fullmatch(r"\S*(?:[/\\]\S*|\.[A-Za-z]\w*)", word))


def voice_of(words: Sequence[str], usual: Voice) -> Voice:
    """Found before the words are parsed, so that an error in them can be worded."""
    voice = usual._replace(json=usual.json or "--json" in words, why=usual.why or "--why" in words)
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word.partition("=")[0] == "--lang" and (tag := word.partition("=")[2] or following):
            voice = voice._replace(languages=parse_languages(tag), chosen=True)
    return voice


def refuse_misspelt(words: Sequence[str], commands: Sequence[Command]) -> None:
    """One slip from a command's name, and not the start of a sentence."""
    typed, *rest = words
    is_prose = any(word.isalpha() for word in rest[:1])
    if len(typed) >= _SHORTEST_MISSPELT and not is_prose:
        for command in commands:
            if is_one_slip_from(fold(typed), command.name):
                raise InputError("unknown-command", word=typed[:60], near=command.name)


def parse(command: Command, words: Sequence[str]) -> Call:
    """For a prompt. On the command line, typer does this."""
    from getopt import GetoptError, gnu_getopt

    by_flag = {flag: p for p in command.all_parameters for flag in p.flags}
    short = [flag[1] + ":" for flag in by_flag if flag[1] != "-"]
    long = [flag[2:] + "=" * bool(p.metavar) for flag, p in by_flag.items() if flag[1] == "-"]
    try:
        pairs, rest = gnu_getopt(list(words), "".join(short), long)
    except GetoptError as error:
        flag = "-" * min(len(error.opt), 2) + error.opt
        if flag not in by_flag:
            raise InputError(
                "unknown-option", word=flag[:60], near=nearest(flag, by_flag)
            ) from None
        kind = "value-expected" if by_flag[flag].metavar else "no-value-expected"
        raise InputError(kind, option=flag) from None
    values: dict[str, Any] = {}
    for flag, value in pairs:
        if (parameter := by_flag[flag]).repeats:
            values.setdefault(parameter.name, []).append(value)
        else:
            values[parameter.name] = value if parameter.metavar else True
    return Call(command, rest, values)


def table_option(value: str | None, subject: Subject) -> str | UserTable | None:
    """The name of a shipped table, or the path of the group's own."""
    if value and (value.lower().endswith(".toml") or PurePath(value).name != value):
        return subject.need_files(value).read_table(value)
    return value or None


def named_table(name: str) -> dict[str, object]:
    """The option that a bare name stands for: `diff china` is `diff --map china`."""
    from pgref.notation.vocabulary import table_lexicon

    for folder, option in _OPTION_FOR.items():
        if id_ := name if name in shipped(folder) else table_lexicon(folder).get(name):
            return {option: (id_,) if option == "variants" else id_}
    names = [spelling for folder in _OPTION_FOR for spelling in table_lexicon(folder).spellings]
    raise InputError("unknown-word", word=name[:60], near=nearest(name, names))


def _with_tables_named(call: Call, subject: Subject) -> Call:
    """`setup north america 4` is `setup --map north-america 4`."""
    names = [word for word in call.words if not word.isdigit() and not _is_file(word, subject)]
    if not names or call.command.name not in _TAKE_TABLE_NAMES:
        return call
    for phrases in ([" ".join(names)], names):
        with suppress(InputError):
            named = [pair for phrase in phrases for pair in named_table(phrase).items()]
            if len(dict(named)) == len(named) and not any(call.values.get(o) for o, _ in named):
                rest = [word for word in call.words if word not in names]
                return Call(call.command, rest, call.values | dict(named))
    return call


def _is_file(word: str, subject: Subject) -> bool:
    return looks_like_path(word) or bool(subject.files and subject.files.exists(word))


def _with_words(call: Call, subject: Subject) -> dict[str, Any]:
    command, words, values = call.command, list(call.words), dict(call.values)
    own = next((p for p in command.parameters if not p.flags and p is not FILE), None)
    names = [word for word in words if not _is_file(word, subject)]
    if PLAYER in command.parameters and len(names) == 1 and not values.get(PLAYER.name):
        if not (subject.has_position or values.get("lines") or names != words):
            raise InputError("no-file-or-player", file=names[0][:60])
        values[PLAYER.name] = words.pop(words.index(names[0]))
    if FILE in command.parameters and words and (own is None or words[0] not in names):
        values[FILE.name] = words.pop(0)
    if own is None and words:
        raise InputError("extra-arguments", word=" ".join(words)[:60])
    if own and not words and not own.metavar.startswith("["):
        raise InputError("missing-argument", word=own.metavar)
    return values | ({own.name: " ".join(words)} if own and words else {})


def bind(call: Call, subject: Subject) -> tuple[Subject, dict[str, Any]]:
    """The subject with the shared options and FILE in it, and the command's own arguments."""
    values = typed_values(call.command, _with_words(_with_tables_named(call, subject), subject))
    for parameter in VOICE:
        values.pop(parameter.name, None)
    options = {name: values.pop(name) for name in subject.options._fields if name in values}
    for name, value in options.items():
        if name == "house_rules":
            options[name] = subject.need_files(value).read_table(value)
        elif name in ("board", "deck"):
            options[name] = table_option(value, subject)
        elif isinstance(value, list):
            options[name] = tuple(value)
    files = [values.pop(name) for name in ("file", "game") if name in values]
    if len(files) > 1:
        raise InputError("options-clash", choices=["FILE", "--game"])
    for file in files:
        subject = subject._replace(text=subject.need_files(file).read(file), held=None)
    return subject.with_options(**options), values


def as_sentence(call: Call, error: Problem, *, at_prompt: bool = False) -> Call | None:
    """The same words for `ask`, if the command failed for being "income for 5 cities"."""
    text, ask = " ".join(call.words), COMMANDS["ask"]
    takes_prose = call.command.name in ("ask", "judge", "rule", "term")
    options_fit = {k for k, v in call.values.items() if v} <= {p.name for p in ask.all_parameters}
    if takes_prose or not options_fit or any(map(looks_like_path, call.words)) or error.line:
        return None
    kind, _, facts = error.finding
    if kind in ("unknown-city", "unknown-player"):  # "path Essen to Kassel", "fuel prices"
        is_prose = len(text.split()) > 2 or (at_prompt and bool(text) and not facts.get("near"))
    else:
        # On the command line, a single word is more likely a mistyped file or argument.
        is_prose = kind in _NOT_ARGUMENTS and (at_prompt or " " in text or text.isdigit())
    if not (is_prose or text.endswith(("?", "？"))):
        return None
    return Call(
        ask, [call.command.name_in("en" if text.isascii() else "zh-Hans"), text], call.values
    )
