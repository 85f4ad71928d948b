"""What the box takes: a question, a move, or one more line of the position."""

import re
from collections.abc import Callable
from functools import cache

from pgref.answers import building, fuel, standings, turns, verdicts
from pgref.answers.answer import Answer
from pgref.answers.game import Game
from pgref.engine.moves import Move
from pgref.findings import InputError
from pgref.languages import LANGUAGES
from pgref.notation.lines import clean_line
from pgref.notation.next_word import expect_end
from pgref.notation.scanner import Lexicon, Scanner
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

# A command and its button's label. Either may be typed.
LABELS = {
    "next": N_("What next?"),
    "fuel": N_("Best fuel"),
    "power": N_("Power"),
    "order": N_("Order"),
    "builds": N_("Open cities"),
    "winner": N_("Who wins?"),
}
_ABOUT_EVERYONE: dict[str, Callable[[Game], Answer]] = {
    "next": turns.next_move,
    "order": standings.order,
    "winner": standings.winner,
    "check": verdicts.check,
}
# So that a command line can be typed as it is.
_DRESSING = re.compile(r"^\s*pgref\s|--(player|buy)\b=?|[\"“”?？]")


def _bare(line: str) -> str:
    return clean_line(_DRESSING.sub(" ", line))


@cache
def _commands() -> Lexicon:
    voices = [Words(language, None, "referee") for language in LANGUAGES]
    labels = [(_bare(words.say(label)), name) for words in voices for name, label in LABELS.items()]
    return Lexicon([*labels, *((name, name) for name in (*LABELS, *_ABOUT_EVERYONE, "judge"))])


def _answer(game: Game, command: str, scanner: Scanner, player: str | None) -> Answer:
    if command in _ABOUT_EVERYONE:
        expect_end(scanner)
        return _ABOUT_EVERYONE[command](game)
    if command == "fuel":
        named = scanner.take(game.reader().roster.lexicon)
        scanner.skip_separators()
        return fuel.fuel(game, named or player, scanner.rest() or None)
    if command == "power":
        return standings.power(game, scanner.rest() or None)
    return building.builds(game, scanner.rest() or player)


def _move(game: Game, line: str, player: str | None) -> tuple[str, Move]:
    try:
        return line, game.reader().read(line)
    except InputError as error:
        if error.finding.kind == "player-expected" and player and ":" not in line:
            line = f"{player} {line}"
        elif ":" in line:
            line = f"set {line}"
        else:
            raise
    return line, game.reader().read(line)


def understand(game: Game, typed: str, player: str | None) -> Answer | tuple[str, Move]:
    """An answer, or a move with its line in full. `player` stands in where nobody is named."""
    line = _bare(typed)
    scanner = Scanner(line)
    is_name = scanner.match(game.reader().roster.lexicon)[1] >= scanner.match(_commands())[1]
    command = None if is_name else scanner.take(_commands())
    scanner.skip_separators()
    if command == "judge":
        return _move(game, scanner.rest(), player)
    fires_plants = command == "power" and scanner.key.isdigit()
    if command is None or ":" in line or fires_plants:
        return _move(game, line, player)
    return _answer(game, command, scanner, player)
