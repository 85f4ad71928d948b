"""Once a game, a player may build in a start city for the house alone."""

from pgref.engine.hooks import Rule, State
from pgref.engine.moves import Action, Build
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position, need
from pgref.engine.sites import Bypass, Quote, Sites
from pgref.findings import Finding

JUMPED = State[bool]("jump_used", "flag", opening=False, per_player=True)


class SecondNetwork(Rule):
    clause: str = "japan-second-network"
    first_round_clause: str = "japan-first-round"
    tag: str
    first_round_cities: int = 2
    states = (JUMPED,)

    def _is_first_round(self, position: Position) -> bool:
        if position.round is not None:
            return position.round == 1
        starts = set(position.board.tagged(self.tag))
        later = position.step != 1 or any(
            player.city_count > self.first_round_cities
            or len(player.plants or ()) > 1
            or not starts.issuperset(player.cities)
            for player in position.players
        )
        return not later and need(position.round, "round") == 1

    def survey(self, sites: Sites) -> None:
        position, builder = sites.position, sites.builder
        starts = position.board.tagged(self.tag)
        if not builder.cities and position.round != 1:
            return  # The round does not change where a first house may go.
        if self._is_first_round(position):
            rule, most = self.first_round_clause, self.first_round_cities
            others = (city for city in sites.network.cities if city not in starts)
            sites.stop_at(most, Finding("first-round-limit", rule, {"cities": most}))
            sites.close(others, Finding("first-round-starts", rule, {}))
            sites.bypass = Bypass(rule, 0, starts)
        elif len(builder.cities) < 2 or not JUMPED.of(builder):
            unsure = len(builder.cities) > 1 and JUMPED.of(builder) is None
            sites.bypass = Bypass(self.clause, 0, starts, once=True, on_request=True, unsure=unsure)

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        rule, most = self.first_round_clause, self.first_round_cities
        starts, own = position.board.tagged(self.tag), list[Finding]()
        for player in position.players if position.round == 1 else ():
            if player.city_count > most:
                own.append(Finding("first-round-limit", rule, {"cities": most}))
            others = (city for city in player.cities if city not in starts)
            own += [Finding("first-round-starts", rule, {"city": city}) for city in others]
        return found + own

    def move_fault(self, position: Position, move: Action) -> Finding | None:
        if not isinstance(move, Build) or not move.bypassing:
            return None
        builder, starts = position.player(move.player), position.board.tagged(self.tag)
        for city in move.bypassing:
            if city not in starts:
                in_play = [start for start in starts if start in position.cities_in_play]
                return self.finding("jump-not-to-start", city=city, city_options=in_play)
        if len(builder.cities) > 1 and JUMPED.need(builder):
            return self.finding("jump-used", player=builder.name)
        return None

    def after_house(self, outcome: Outcome, builder: str, quote: Quote) -> None:
        player = outcome.position.player(builder)
        # In round 1 the second city is the second network, even next door to the first.
        if quote.bypass or (outcome.position.round == 1 and len(player.cities) > 1):
            outcome.update(JUMPED.on(player, True))
            outcome.report(self.finding("jump-spent", player=builder, city=quote.city))
        elif len(player.cities) <= 2:
            outcome.update(JUMPED.on(player, False))
