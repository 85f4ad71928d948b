"""The end of the game, and who wins."""

from math import inf
from typing import NamedTuple

from pgref.engine.firing import Firing, best_firing, legal_firings
from pgref.engine.outcome import Outcome
from pgref.engine.position import Player, Position
from pgref.engine.steps import threshold_reached
from pgref.engine.tokens import NO_TOKENS
from pgref.findings import Finding, Missing

# The least and the most that a figure could be.
Span = tuple[float, float]


class Score(NamedTuple):
    player: Player
    # None where it was not worked out from plants and fuel.
    firing: Firing | None
    # The cities powered; None where facts that cannot change the winner are missing.
    powered: int | None
    # The span of each measure, in the order in which they decide.
    spans: tuple[Span, ...]

    @property
    def worst(self) -> list[float]:
        return [least for least, _ in self.spans]

    @property
    def best(self) -> list[float]:
        return [most for _, most in self.spans]


class Result(NamedTuple):
    ranking: list[Score]
    winners: list[str]
    # "powered", "money", "cities", or "shared" when nothing separates the winners.
    decided_by: str


def end_trigger(position: Position) -> Finding | None:
    rules = position.rules
    reached = threshold_reached(position, rules.limits.end.get, "end-triggered", rules.cites.end)
    others = (rule.end_trigger(position) for rule in position.special_rules)
    return reached or next(filter(None, others), None)


def end_game(outcome: Outcome) -> None:
    outcome.change(phase="over", turn=None, acted=(), due=())
    outcome.tell("game-over", outcome.rules.cites.of("final-income"))


def _powered_span(player: Player) -> Span:
    if player.powers is not None:
        return player.powers, player.powers
    least, most = 0.0, inf
    if player.plants is not None:
        fuelled = player._replace(fuel=player.fuel or NO_TOKENS)
        least = max(firing.capacity for firing in legal_firings(fuelled))
        most = least if player.fuel else sum(plant.cities for plant in player.plants)
    cities = player.city_count
    return (min(least, cities), min(most, cities)) if player.knows_cities else (0, most)


def _score(player: Player, measures: tuple[str, ...]) -> Score:
    powered, cities = _powered_span(player), player.city_count
    spans: dict[str, Span] = {
        "powered": powered,
        "money": (0, inf) if player.money is None else (player.money, player.money),
        "cities": (cities, cities) if player.knows_cities else (powered[0], inf),
    }
    known = powered[0] == powered[1]
    fired = player.powers is None and player.plants is not None and player.fuel and known
    return Score(
        player,
        best_firing(player) if fired else None,
        int(powered[0]) if known else None,
        tuple(spans[measure] for measure in measures),
    )


def _question(contenders: list[Score], measures: tuple[str, ...]) -> Missing | None:
    """The first missing fact that could settle it."""
    for at, measure in enumerate(measures):
        for player, _, _, spans in contenders:
            if spans[at][0] == spans[at][1]:
                continue
            if measure == "money":
                return Missing("need-money", player=player.name)
            if measure == "powered" and player.plants is None:
                return Missing("need-powers", player=player.name)
            kind = "need-held-fuel" if player.knows_cities else "need-city-count"
            return Missing(kind, player=player.name)
    return None


def result(position: Position) -> Result:
    """Asks for a fact only if some value of it would change the winner."""
    if not position.players:
        raise Missing("need-player-lines")
    measures = ("powered", *position.rules.tie_break)
    scores = [_score(player, measures) for player in position.players]
    leader, *others = sorted(scores, key=lambda score: score.worst, reverse=True)
    rivals = [score for score in others if score.best >= leader.worst]
    if (rivals or not others) and (question := _question([leader, *rivals], measures[: None if others else 1])):  # fmt: skip
        raise question
    others.sort(key=lambda score: score.best, reverse=True)
    decided_by = "shared" if rivals else "powered"
    if others and not rivals:
        pairs = zip(measures, leader.worst, others[0].best, strict=True)
        decided_by = next(measure for measure, own, next_best in pairs if own != next_best)
    return Result([leader, *others], [s.player.name for s in (leader, *rivals)], decided_by)
