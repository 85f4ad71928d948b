"""The questions that the box takes besides moves, and the final-scoring form."""

import re
from collections.abc import Callable, Mapping

from pgref.answers import building, fuel, standings, turns, verdicts
from pgref.answers.answer import Answer
from pgref.answers.game import Game
from pgref.engine.corrections import with_player_fields
from pgref.engine.position import Player, Position
from pgref.findings import InputError
from pgref.notation.expecting import expect_end
from pgref.notation.lines import clean_line
from pgref.notation.players import read_player
from pgref.notation.scanner import Lexicon, Scanner
from pgref.notation.values import Values
from pgref.referee.notice import Notice
from pgref.tables import FUELS
from pgref.wording.catalogue import N_
from pgref.wording.findings import problem_data
from pgref.wording.words import Words

# The command's own name, then its button's label. Either may be typed.
LABELS = {
    "next": N_("What next?"),
    "fuel": N_("Best fuel"),
    "power": N_("Power"),
    "order": N_("Order"),
    "builds": N_("Open cities"),
    "winner": N_("Who wins?"),
}
SCORE_FIELDS = ("cities", "plants", "money", *FUELS)
_ABOUT_EVERYONE: dict[str, Callable[[Game], Answer]] = {
    "next": turns.next_move,
    "order": standings.order,
    "winner": standings.winner,
    "check": verdicts.check,
}
# So that a command line can be typed as it is.
_COMMAND_LINE = re.compile(
    r"^\s*(pgref\s+)?(judge\s+)?|--(player|buy)\b=?|[\"“”?？]", re.IGNORECASE
)


def bare(line: str) -> str:
    return clean_line(_COMMAND_LINE.sub(" ", line))


def question_words(words: Words) -> Lexicon:
    labels = [(bare(words.say(label)), command) for command, label in LABELS.items()]
    return Lexicon([*labels, *((command, command) for command in (*LABELS, *_ABOUT_EVERYONE))])


def ask(game: Game, line: str, player: str | None, commands: Lexicon) -> Answer | None:
    """None unless the line is a question. `player` stands in where one is needed and not named."""
    scanner, roster = Scanner(line), game.reader().roster.lexicon
    is_player = scanner.match(roster)[1] >= scanner.match(commands)[1]
    command = None if is_player or ":" in line else scanner.take(commands)
    if command is None:
        return None
    scanner.skip_separators()
    if command in _ABOUT_EVERYONE:
        expect_end(scanner)
        return _ABOUT_EVERYONE[command](game)
    named = scanner.take(roster)
    scanner.skip_separators()
    if command == "fuel":
        return fuel.fuel(game, named or player, scanner.rest() or None)
    if named:
        expect_end(scanner)
    named = named or scanner.rest() or None
    if command == "power":
        return standings.power(game, named)
    return building.builds(game, named or player)


def score_of(player: Player) -> dict[str, str]:
    """What the position already tells the form."""
    held = player.fuel._asdict() if player.fuel and not player.fuel_assumed else {}
    known = {
        "cities": player.city_count or "",
        "plants": " ".join(plant.id for plant in player.plants or ()),
        "money": "" if player.money is None else player.money,
    }
    return {field: str((known | held).get(field, "")) for field in SCORE_FIELDS}


def score(game: Game, form: Mapping[str, Mapping[str, str]], language: str) -> Answer:
    """The winner by the form's figures alone."""
    rules = game.position.rules
    position = Position(rules, player_count=game.position.player_count)
    for name, row in form.items():
        given = {field: text for field in SCORE_FIELDS if (text := clean_line(row[field]))}
        if not given.keys() >= {"cities", "plants"}:
            raise Notice(N_("Give {player}'s cities and plants."), player=name)
        line = "; ".join(f"{field} {text}" for field, text in given.items())
        try:
            position = with_player_fields(position, name, read_player(Values(rules), line))
        except InputError as error:
            reason = problem_data(error, Words(language, rules))["error"]
            raise Notice(N_("{player}: {reason}"), player=name, reason=reason) from None
    return standings.winner(Game(position, defaults=game.defaults))
