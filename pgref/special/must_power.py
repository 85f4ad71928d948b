"""Each player must power as many cities as they can."""

from pgref.engine.firing import Firing, best_firing
from pgref.engine.hooks import Rule
from pgref.engine.moves import Action, Pass, Power
from pgref.engine.position import Position
from pgref.engine.tokens import NO_TOKENS
from pgref.findings import Finding


class MustPower(Rule):
    clause: str = "india-must-power"

    def move_fault(self, position: Position, move: Action) -> Finding | None:
        if not isinstance(move, Power) and not (
            isinstance(move, Pass) and position.phase == "power"
        ):
            return None
        player = position.player(move.player)
        powered = Firing(move.plants if isinstance(move, Power) else (), NO_TOKENS).powered(player)
        if powered == player.need_city_count():
            return None
        best = best_firing(player)
        if powered >= best.powered(player):
            return None
        facts = {"cities": best.powered(player), "plants": best.plants}
        return self.finding("must-power", player=player.name, powered=powered, **facts)
