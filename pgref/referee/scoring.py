"""The final-scoring form."""

from collections.abc import Mapping

from pgref.answers import standings
from pgref.answers.answer import Answer
from pgref.answers.game import Game
from pgref.engine.corrections import with_player_fields
from pgref.engine.position import Player, Position
from pgref.findings import InputError, Missing
from pgref.notation.lines import clean_line
from pgref.notation.numbers import counted
from pgref.notation.players import read_player
from pgref.notation.values import Values
from pgref.referee.notice import Notice
from pgref.tables import FUELS
from pgref.wording.catalogue import N_
from pgref.wording.findings import problem_data
from pgref.wording.words import Words

FIELDS = ("cities", "plants", "money", *FUELS)
LARGEST_FIGURE = 9999
# The usual messages say which line to add, and a form has no lines.
_STILL_NEEDED = {
    "need-money": N_("It comes down to cash. Give {player}'s."),
    "need-held-fuel": N_("Give the fuel that each player holds, or 0."),
}


def row_for(player: Player) -> dict[str, str]:
    """What the position already tells the form."""
    held = player.fuel._asdict() if player.fuel and not player.fuel_assumed else {}
    known = {
        "cities": player.city_count or "",
        "plants": " ".join(plant.id for plant in player.plants or ()),
        "money": "" if player.money is None else player.money,
    }
    return {field: str((known | held).get(field, "")) for field in FIELDS}


def _line(row: Mapping[str, str]) -> str:
    """The row as a player's line. A figure is read alone, so it cannot run into the next."""
    figures = [
        f"{field} {counted(row[field], row[field], 0, LARGEST_FIGURE)}"
        for field in FIELDS
        if field != "plants" and row[field].strip()
    ]
    return "; ".join([*figures, f"plants {clean_line(row['plants'])}"])


def score(game: Game, form: Mapping[str, Mapping[str, str]], language: str) -> Answer:
    """The winner by the form's figures alone."""
    rules = game.position.rules
    position = Position(rules, player_count=game.position.player_count)
    for name, row in form.items():
        if not (row["cities"].strip() and row["plants"].strip()):
            raise Notice(N_("Give {player}'s cities and plants."), player=name)
        try:
            position = with_player_fields(position, name, read_player(Values(rules), _line(row)))
        except InputError as error:
            reason = problem_data(error, Words(language, rules))["error"]
            raise Notice(N_("{player}: {reason}"), player=name, reason=reason) from None
    try:
        return standings.winner(Game(position, defaults=game.defaults))
    except Missing as missing:
        if message := _STILL_NEEDED.get(missing.finding.kind):
            raise Notice(message, **missing.finding.facts) from None
        raise
