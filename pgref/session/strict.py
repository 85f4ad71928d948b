"""A typed line read in the strict notation: a command, a line of the position, or a move."""

import re
import shlex
from contextlib import suppress
from typing import NamedTuple

from pgref.engine import moves as m
from pgref.engine.legal import choices
from pgref.engine.play import settle
from pgref.findings import InputError, Problem, Refusal
from pgref.folding import fold, normalise
from pgref.notation.lines import clean_line
from pgref.notation.moves import MoveReader
from pgref.notation.scanner import Scanner
from pgref.notation.vocabulary import lexicon, word
from pgref.session.arguments import has_options, refuse_misspelt
from pgref.session.commands import COMMANDS, Command, at_prompt, command_named
from pgref.session.edits import HEADER_ONLY, Clerk
from pgref.session.kept import KeptGame
from pgref.session.record_text import statements_of
from pgref.session.sentences.lexicon import key_of, table_talk
from pgref.spelling import is_one_slip_from
from pgref.wording.catalogue import N_

_MOST_TERSE_WORDS = 3
_OVERDRAWN = N_("{player} has only {money}.")
_FIRST_WORD = re.compile(r"(?:([^\x00-\x7f]+)(?=[0-9])|(\S+))\s*(.*)", re.DOTALL)
_QUESTION_MARK = re.compile(r"[?吗呢嘛]\s*$")
_CASH_CHANGE = re.compile(r"(.+?)[\s:]*([+-])\s*\$?([0-9]{1,5})\s*(\D*)")
# The verb that a bare figure, fuel or city stands for, where it is not the task's own name.
_VERB_OF_TASK = {"open": "auction", "fuel": "buy"}
_PASSABLE = ("open", "fuel", "build", "power")


class CommandLine(NamedTuple):
    command: Command
    typed_name: str
    words: list[str]


class TypedMove(NamedTuple):
    # With any board, edition or player that the move brings.
    kept: KeptGame
    move: m.Move
    # In full, as the record will have it.
    line: str


def is_asked(text: str) -> bool:
    return bool(_QUESTION_MARK.search(fold(text)))


def is_meant_strictly(text: str, kept: KeptGame) -> bool:
    """It has a key, starts as a move does, or is a few words around a name or a figure."""
    scanner, reader = Scanner(text), kept.game.reader()
    named = (reader.roster.lexicon, reader.values.cities)
    has_data = bool(re.search("[0-9]", text)) or any(map(scanner.holds, named))
    starts_as_move = bool(scanner.take(reader.roster.lexicon)) and scanner.sees(lexicon("verb"))
    return ":" in text or starts_as_move or (has_data and len(scanner.atoms) <= _MOST_TERSE_WORDS)


def is_past_mending(slip: InputError, text: str) -> bool:
    """The line was understood; or a sentence would pass over its word, or guess at it, and play on."""
    kind, _, facts = slip.finding
    if kind == "header-only":
        return True
    if kind == "ambiguous-city":
        return ":" in text
    typed, near = (fold(facts.get(key) or "") for key in ("word", "near"))
    return (
        kind in ("unknown-city", "unknown-player") and bool(near) and is_one_slip_from(typed, near)
    )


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


def read_command(line: str, kept: KeptGame) -> CommandLine | None:
    """None if the line starts with no command's name."""
    text = normalise(line).strip()
    bare = re.sub(r"^(?:\$\s*)?pgref(?:\s+|$)", "", text, flags=re.IGNORECASE)
    chinese, other, rest = found.groups() if (found := _FIRST_WORD.match(bare)) else ("", "?", "")
    name, words = chinese or other, _split(rest)
    command = command_named(name)
    if command is None:
        return CommandLine(COMMANDS["ask"], "", [name, *words]) if bare != text else None
    # 退出 is also how a player drops out of the bidding.
    if kept.position.auction and lexicon("verb", "pass").get(name):
        return None
    if command.where == "prompt" and words and not has_options(words[:1]):
        topic = command_named(rest) if command.name == "help" else None
        return topic and CommandLine(topic, name, ["--help"])  # Not "show me the income table".
    return CommandLine(command, name, words)


def session_command(line: str, kept: KeptGame) -> str | None:
    """The name of a command that is about the session, rather than the game."""
    typed = read_command(line, kept)
    if typed is None or typed.command.where != "prompt" or typed.command.function:
        return None
    return "help" if "--help" in typed.words else typed.command.name


def refuse_misspelt_command(text: str, kept: KeptGame) -> None:
    first, *rest = words = text.split()
    if not kept.game.reader().roster.find(first) and (not rest or has_options(rest)):
        refuse_misspelt(words, at_prompt())


def cash_line(text: str, kept: KeptGame, clerk: Clerk) -> str | None:
    """The line of a position that `Anna -2` stands for."""
    change = _CASH_CHANGE.fullmatch(text)
    name = change and kept.game.reader().roster.find(change[1])
    if not (change and name) or (change[4] and not word("money").get(change[4])):
        return None
    money = kept.game.player(name).need_money()
    if (left := money + int(change[2] + change[3])) < 0:
        raise Refusal("overdrawn", message=_OVERDRAWN, player=name, money=money)
    return f"{name}: {clerk.word('field', 'money')} {left}"


def position_line(line: str, kept: KeptGame) -> str | None:
    """None if it is not a line of a position."""
    text = clean_line(line)
    scanner, roster = Scanner(text), kept.game.reader().roster
    prefixes = lexicon("command", "set", "force")
    if scanner.match(prefixes)[1] > scanner.match(roster.lexicon)[1]:
        # These are moves, but the tables and the seating are only ever in the header.
        scanner.take(prefixes)
        scanner.skip_separators()
        is_choice = any(s.key in HEADER_ONLY for s in statements_of(scanner.rest()))
        return scanner.rest() if is_choice else None
    return None if statements_of(line)[0].key == "unknown" else line


def acting(kept: KeptGame) -> tuple[str, str | None]:
    """The task that is due and who must do it, where turns are tracked."""
    position = kept.position
    if position.turn and position.phase in ("fuel", "build", "power") and not position.due:
        return position.phase, position.turn  # Listing the moves is slow, and needs more facts.
    with suppress(Problem):
        if kept.tracks_turns:
            due = choices(settle(position).position)
            # While a card is due, a scrap may be owed too.
            scrapping = (move.player for move in due.moves if isinstance(move, m.Scrap))
            return due.task, due.player or next(scrapping, None)
    return "", None


def with_name(text: str, kept: KeptGame, player: str | None) -> str:
    """A move that starts with its verb is made by the player in hand, or the one to act."""
    scanner, command = Scanner(text), command_named(text.partition(" ")[0])
    # "power 5" is a move, but "builds Köln" is not.
    if command and not lexicon("verb", "power").get(command.name):
        return text
    if scanner.match(lexicon("verb"))[1] <= scanner.match(kept.game.reader().roster.lexicon)[1]:
        return text
    return f"{name} {text}" if (name := player or acting(kept)[1]) else text


def after_name(text: str, kept: KeptGame) -> tuple[str | None, str]:
    """The player that a line starts with, if any, and the rest of it."""
    scanner, reader = Scanner(text), kept.game.reader()
    if scanner.match(reader.roster.lexicon)[1] <= scanner.match(reader.values.cities)[1]:
        return None, text
    name = scanner.take(reader.roster.lexicon)
    scanner.take_sign(",")
    return name, scanner.rest()


def with_verb(text: str, name: str | None, kept: KeptGame, clerk: Clerk) -> str | None:
    """What a bare figure, fuel or city is short for, given the task that is due."""
    task, to_act = acting(kept)
    if task == "draw":
        return None if name else f"{clerk.word('command', 'draw')} {text}"
    if (player := name or to_act) is None:
        return None
    if word("passing").get(text) and (task in _PASSABLE or kept.position.auction):
        return f"{player} {clerk.word('verb', 'pass')}"
    if to_act is None or (task == "fuel" and Scanner(text).sees(word("burn"))):
        return None
    if task == "build":
        scanner, cities = Scanner(text), kept.game.reader().values.cities
        leads = any(scanner.match(cities, start)[0] for start in (0, 1, 2))
        may_name_city = leads or "board" in kept.game.defaults
        if scanner.holds(word("in")) or not may_name_city:  # "Essen to Kassel" asks for a route.
            return None
    return f"{player} {clerk.word('verb', _VERB_OF_TASK.get(task, task))} {text}"


def read_move(line: str, kept: KeptGame, clerk: Clerk, *, asked: bool = False) -> TypedMove:
    """A new name must look like one, so that no word of a sentence takes a seat."""

    def read(reader: MoveReader) -> m.Move:
        reader.anyone_may_join |= not kept.tracks_turns
        return reader.question(line) if asked else reader.read(line)

    known = kept.game.reader()
    kept, move = kept.reading(read)
    action = m.action_of(move)
    name = getattr(action, "player", None)
    if name is None or known.roster.find(name) or isinstance(action, m.Mark | m.Correct):
        return TypedMove(kept, move, line)
    is_other_word = "someone" not in table_talk().tags.get(key_of(name), {"someone"})
    looks_like_name = name in line.split() and not (name.islower() or is_other_word)
    if not looks_like_name or not (isinstance(action, m.Build) or kept.position.unlisted):
        raise known.roster.unknown(name)
    return TypedMove(clerk.state(kept, clerk.blank_line(kept, name)), move, line)
