"""The end of the game, and who wins."""

from typing import NamedTuple

from pgref.engine.firing import Firing, best_firing
from pgref.engine.play import Play
from pgref.engine.position import Player, Position
from pgref.engine.steps import threshold_reached, zone_is_full
from pgref.findings import Finding, Missing, finding


class Score(NamedTuple):
    player: Player
    firing: Firing
    powered: int


class Result(NamedTuple):
    ranking: list[Score]
    winners: list[str]
    # "powered", "money", "cities", or "shared" when nothing separates the winners.
    decided_by: str


def end_trigger(position: Position) -> Finding | None:
    rules = position.rules
    if reached := threshold_reached(position, rules.limits.end, "end-triggered", rules.cites.end):
        return reached
    if rules.last_step == 1 and zone_is_full(position):
        return finding("zone-full", rules.cites.end, inferred=True)
    return None


def end_game(play: Play, trigger: Finding) -> None:
    play.events.append(trigger)
    play.change(phase="over", turn=None, acted=(), due=())
    play.tell("game-over", "final-income")


def _measure(score: Score, by: str) -> int:
    if by == "powered":
        return score.powered
    return score.player.need_money() if by == "money" else score.player.city_count


def result(position: Position) -> Result:
    players = position.players
    if not players:
        raise Missing("need-player-lines")
    scores = []
    for player in players:
        firing = best_firing(position.rules, player)
        scores.append(Score(player, firing, firing.powered(player)))
    burns_fuel = any(plant.amount for player in players for plant in player.need_plants())
    if burns_fuel and all(player.fuel_assumed for player in players):
        raise Missing("need-held-fuel", player=players[0].name)

    measures = ("powered", *position.rules.tie_break)
    leaders, decided_by = scores, "shared"
    for by in measures:
        best = max(_measure(score, by) for score in leaders)
        leaders = [score for score in leaders if _measure(score, by) == best]
        if len(leaders) == 1:
            decided_by = by
            break

    def rank(score: Score) -> list[int]:
        # Money is asked for only where it decides the winner.
        known = score._replace(player=score.player._replace(money=score.player.money or 0))
        return [-_measure(known, by) for by in measures]

    return Result(sorted(scores, key=rank), [score.player.name for score in leaders], decided_by)
