"""A position as it was read, ready for questions."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pgref.answers.answer import Answer, Data, answer, other_tables_differ
from pgref.engine.check import faults, regions_in
from pgref.engine.position import Player, Position
from pgref.engine.replay import Record, audit
from pgref.findings import Finding, InputError, Missing, Refusal, finding
from pgref.folding import normalise
from pgref.notation.choosing import Options
from pgref.notation.header import with_step
from pgref.notation.moves import MoveReader
from pgref.notation.reading import Mentions, read_record
from pgref.tables import RuleSet


class Game(NamedTuple):
    position: Position
    # What reading the text took for granted.
    notes: tuple[Finding, ...] = ()
    # "board" and "edition", where a default stood in for them.
    defaults: tuple[str, ...] = ()
    # The header listed nobody, so a move may bring in a new player.
    anyone_may_join: bool = False

    def reader(self) -> MoveReader:
        reader = MoveReader(self.position)
        reader.anyone_may_join |= self.anyone_may_join
        return reader

    def player(self, name: str | None) -> Player:
        """The player named; with no name, the one to move or the only one."""
        position = self.position
        if name is not None:
            found = self.reader().roster.require(normalise(name))
            if position.player(found) not in position.players:
                raise InputError("no-trust-here", "trust-order")
            return position.player(found)
        if position.turn or len(position.players) == 1:
            return position.player(position.turn or position.players[0].name)
        raise Missing("need-player-option" if position.players else "need-player-lines")

    def players(self, name: str | None) -> tuple[Player, ...]:
        if name is None and not self.position.players:
            raise Missing("need-player-lines")
        return self.position.players if name is None else (self.player(name),)


def game_of(record: Record) -> Game:
    """A record's last position. Raises `Refusal` at its first fault."""
    position, scenes = audit(record)
    for fault in scenes[-1].faults:
        refusal = Refusal(fault.kind, fault.rule, **fault.facts)
        refusal.line, refusal.rules = scenes[-1].line, position.rules
        raise refusal
    return Game(position, record.notes, record.defaults, MoveReader(record.start).anyone_may_join)


def read_game(text: str, options: Options | None = None, mentions: Mentions | None = None) -> Game:
    game = game_of(read_record(text, options, mentions))
    return game._replace(position=with_step(game.position, options or Options()))


def require_none(found: Iterable[Finding]) -> None:
    """Refuse to answer from a part of the position that cannot be."""
    for fault in found:
        raise Refusal(fault.kind, fault.rule, **fault.facts)


def _under(position: Position, rules: RuleSet) -> Position:
    """The same position in another edition, whose regions may hold other cities."""
    zone = position.zone
    if zone is not None:
        regions = regions_in(position.rules.board, zone)
        renamed = (
            c for c, city in rules.board.cities.items() if city.only and city.region in regions
        )
        zone = (zone & rules.board.whole).union(renamed)
    token = rules.has_discount and not position.bought and position.market
    return position._replace(rules=rules, zone=zone, discount=token[0] if token else False)


def edition_note(game: Game, essence: Callable[[Position], object]) -> list[Finding]:
    position = game.position

    def outcome(rules: RuleSet) -> object:
        try:
            return essence(position if rules is position.rules else _under(position, rules))
        except Refusal as refusal:
            return refusal.finding.rule

    return other_tables_differ(position.rules, {"edition"} & {*game.defaults}, outcome)


def context_of(position: Position, *, zone: bool = False) -> Data:
    context: Data = {"players": position.player_count, "step": position.step}
    if zone:
        board, cities = position.rules.board, position.zone
        context["regions"] = None if cities is None else regions_in(board, cities)
        whole_regions = sum(len(board.regions[region]) for region in context["regions"] or ())
        if cities and len(cities) != whole_regions:
            context["zone_cities"] = len(cities)
    return context


def game_answer(
    command: str,
    game: Game,
    data: Data,
    *,
    cites: Iterable[str | None] = (),
    notes: Iterable[Finding] = (),
    found: Iterable[Finding] = (),
    zone: bool = False,
    ok: bool = True,
    after: Position | None = None,
) -> Answer:
    """An answer that also echoes what was understood, and warns of an impossible position."""
    position, echoes = game.position, list(game.notes)
    if command not in ("check", "replay"):
        impossible = faults(position)
        if impossible and after is not None:
            # A draw or a scrap may be just what the position was waiting for.
            remaining = {fault.kind for fault in faults(after)}
            impossible = [fault for fault in impossible if fault.kind in remaining]
        echoes += [finding("impossible", fault=fault) for fault in impossible[:1]]
    context = context_of(position, zone=zone)
    return answer(
        command, position.rules, data, cites=cites, notes=[*notes, *echoes], found=found,
        context=context, ok=ok,
    )  # fmt: skip
