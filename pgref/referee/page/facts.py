"""What can be said about a game by tapping: each fact's name, its kind, and how it is set."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pgref.engine.hooks import State, states_of
from pgref.engine.tokens import Tokens
from pgref.findings import Finding
from pgref.referee.page.pieces import deck
from pgref.referee.page.visit import Visit
from pgref.session.replies import Reply
from pgref.tables import PLAYER_COUNTS, STEPS, Plant
from pgref.wording.catalogue import N_
from pgref.wording.special import STATES

UNKNOWN = "?"


class Field(NamedTuple):
    # Names its control: see `controls`.
    kind: str
    label: str
    question: str


_FIELDS = {
    "edition": Field("choice", N_("Edition"), N_("Which edition is it?")),
    "player_count": Field("choice", N_("Players"), N_("How many are playing?")),
    "zone": Field("zone", N_("Regions in play"), N_("Which regions are in play?")),
    "round": Field("number", N_("Round"), N_("Which round is it?")),
    "step": Field("choice", N_("Step"), N_("Which Step is it?")),
    "phase": Field("choice", N_("Phase"), N_("Which phase is it?")),
    "turn": Field("choice", N_("Turn"), N_("Whose turn is it?")),
    "order": Field("players", N_("Player order"), N_("What is the player order?")),
    "bought": Field("players", N_("Bought a plant"), N_("Who has bought a plant this round?")),
    "market": Field("plants", N_("Plant market"), N_("Which plants are on the market?")),
    "money": Field("number", N_("Cash"), N_("How much cash does {player} have?")),
    "plants": Field("plants", N_("Plants"), N_("Which plants does {player} have?")),
    "fuel": Field("tokens", N_("Fuel"), N_("What fuel does {player} hold?")),
    "cities": Field("cities", N_("Houses"), N_("Where are {player}'s houses?")),
    "unnamed_cities": Field("count", N_("Cities"), N_("How many cities does {player} have?")),
    "powers": Field("count", N_("Powers"), N_("How many cities does {player} power?")),
}
# The findings that ask for a fact by another name than its field's.
_ASKED_AS = {
    "players": "player_count",
    "regions": "zone",
    "regions-for-plant": "zone",
    "held-fuel": "fuel",
    "city-count": "unnamed_cities",
}
_PHASES = {
    "auction": N_("Auction"),
    "fuel": N_("Fuel"),
    "build": N_("Building"),
    "power": N_("Powering"),
    "over": N_("Over"),
}


def _state(visit: Visit, key: str) -> State[Any]:
    return next(state for state in states_of(visit.rules) if state.key == key)


class Fact(NamedTuple):
    """A field of the position, or of one player. Its value is as JSON has it, and None if unknown."""

    key: str
    player: str | None = None

    @classmethod
    def asked_by(cls, finding: Finding) -> "Fact | None":
        if "field" in finding.facts:
            return cls(finding.facts["field"], finding.facts.get("player"))
        asked = finding.kind.removeprefix("need-")
        key = _ASKED_AS.get(asked, asked)
        return cls(key, finding.facts.get("player")) if key in _FIELDS else None

    @classmethod
    def declared(cls, visit: Visit, player: str | None = None) -> list["Fact"]:
        """Those that the special rules in play keep, for the table or for this player."""
        states = states_of(visit.rules)
        return [cls(state.key, player) for state in states if state.per_player == bool(player)]

    def kind(self, visit: Visit) -> str:
        return _FIELDS[self.key].kind if self.key in _FIELDS else _state(visit, self.key).kind

    def label(self, visit: Visit) -> str:
        if self.key in _FIELDS:
            return visit.words.say(_FIELDS[self.key].label)
        return visit.common_words.say(STATES[self.key])

    def question(self, visit: Visit) -> str:
        if self.key in _FIELDS:
            return visit.words.say(_FIELDS[self.key].question, player=self.player)
        return " · ".join(filter(None, (self.player, self.label(visit))))

    def opening(self, visit: Visit) -> Any:
        """What a special rule starts it at."""
        return None if self.key in _FIELDS else _state(visit, self.key).opening

    def choices(self, visit: Visit) -> dict[Any, str]:
        words = visit.words
        match self.key:
            case "edition":
                editions = visit.shelf.editions_of(visit.rules.selection.board)
                return {edition: words.table("editions", edition) for edition in editions}
            case "player_count":
                return {count: str(count) for count in PLAYER_COUNTS}
            case "step":
                return {step: str(step) for step in STEPS[: visit.rules.last_step]}
            case "phase":
                return {phase: words.say(label) for phase, label in _PHASES.items()}
            case "turn":
                return {player.name: player.name for player in visit.position.players}
        return {True: words.say("Yes"), False: words.say("No")}

    def value(self, visit: Visit) -> Any:
        position = visit.position
        if self.key == "edition":
            return None if "edition" in visit.game.defaults else position.rules.edition
        holder = position.player(self.player) if self.player else position
        held = getattr(holder, self.key) if self.key in _FIELDS else holder.special.get(self.key)
        if held is None or (self.key == "cities" and not getattr(holder, "knows_cities", True)):
            return None
        if isinstance(held, Plant):
            return held.id
        if self.kind(visit) == "plants":
            return [plant.id for plant in held]
        return list(held) if isinstance(held, tuple | frozenset) else held

    def decoded(self, visit: Visit, value: Any) -> Any:
        if value is None:
            return None
        match self.kind(visit):
            case "plants":
                return tuple(sorted(deck(visit)[id_] for id_ in value))
            case "plant":
                return value and deck(visit)[value]
            case "tokens":
                return Tokens(*value)
            case "zone":
                return frozenset(value) or None
        return tuple(value) if isinstance(value, Sequence) and not isinstance(value, str) else value

    def shown(self, visit: Visit) -> str:
        value, words = self.value(visit), visit.words
        if value is None:
            return UNKNOWN
        match self.kind(visit):
            case "choice" | "flag":
                return self.choices(visit).get(value, str(value))
            case "plants":
                return words.listed(map(words.plant, value))
            case "plant":
                return words.listed(map(words.plant, [value] if value else []))
            case "city":
                return words.cities([value] if value else [])
            case "players":
                return words.listed(map(words.player, value))
            case "tokens":
                return words.tokens(Tokens(*value).present())
            case "cities":
                return words.cities(value)
            case "zone":
                regions = visit.rules.board.regions
                whole = [region for region in regions if set(regions[region]) <= set(value)]
                if sum(len(regions[region]) for region in whole) == len(value):
                    return words.listed(map(words.region, whole))
                return words.cities(len(value))
        return str(value)

    def set(self, visit: Visit, value: Any) -> Reply:
        session = visit.session
        if self.key == "edition":
            return session.choose(edition=value)
        if self.key == "player_count":
            return session.set_player_count(value)
        if self.key == "zone" and not visit.rules.limits.zone_cities:
            return session.choose(regions=visit.rules.board.regions_of(frozenset(value or ())))
        return session.set(self.player, **{self.key: self.decoded(visit, value)})
