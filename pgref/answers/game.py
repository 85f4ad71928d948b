"""A position as it was read, and answering from it whatever it leaves open."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pgref.answers.answer import Alternative, Answer, Body, Route, Verdict, Zone, answer, context_of
from pgref.answers.assumptions import under_open_tables
from pgref.answers.editions import (
    auditor,
    ends_in_other_editions,
    in_fitting_edition,
    position_under,
)
from pgref.answers.links import link_doubts
from pgref.answers.zones import unsure_regions, without_regions
from pgref.engine.check import faults
from pgref.engine.position import Player, Position
from pgref.engine.replay import Record
from pgref.findings import Finding, InputError, Missing, Refusal, finding
from pgref.folding import normalise
from pgref.notation.header import with_step
from pgref.notation.moves import MoveReader
from pgref.notation.options import Options
from pgref.notation.reading import Mentions, read_record
from pgref.tables import RuleSet
from pgref.tables.files import editions_of


class Game(NamedTuple):
    position: Position
    # What reading the text took for granted.
    notes: tuple[Finding, ...] = ()
    # "board" and "edition", where a default stood in for them.
    defaults: tuple[str, ...] = ()
    # The header listed nobody, so a move may bring in a new player.
    anyone_may_join: bool = False
    # The record's last position, then the same in each other edition that it fits.
    ends: tuple[Position, ...] = ()

    def under(self, rules: RuleSet) -> "Game":
        ends = self.ends if self.ends and self.ends[0] is self.position else ()
        played = next((end for end in ends if end.rules is rules), None)
        return self._replace(position=played or position_under(self.position, rules))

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


def reading_notes(record: Record) -> tuple[Finding, ...]:
    """What reading it took for granted, and the tables that it worked out."""
    rules, notes = record.start.rules, list(record.notes)
    if "edition" in record.inferred and rules.edition != editions_of(rules.selection.board)[0]:
        notes.append(finding("edition-inferred", edition=rules.edition))
    if "board" in record.inferred:
        notes.append(finding("on-board", board=rules.board.id))
    return tuple(notes)


def game_of(record: Record) -> Game:
    """A record's last position. Raises `Refusal` at its first fault."""
    audited = auditor(record)
    record = in_fitting_edition(record, audited)
    position, scenes = audited(record.start.rules)
    for fault in scenes[-1].faults:
        refusal = Refusal(fault.kind, fault.rule, **fault.facts)
        refusal.line, refusal.rules = scenes[-1].line, position.rules
        raise refusal
    anyone_may_join = MoveReader(record.start).anyone_may_join
    ends = (position, *ends_in_other_editions(record, audited))
    return Game(position, reading_notes(record), record.defaults, anyone_may_join, ends)


def read_game(text: str, options: Options | None = None, mentions: Mentions | None = None) -> Game:
    game = game_of(read_record(text, options, mentions))
    ends = tuple(with_step(end, options or Options()) for end in game.ends)
    return game._replace(position=ends[0], ends=ends)


def require_none(found: Iterable[Finding]) -> None:
    """Refuse to answer from a part of the position that cannot be."""
    for fault in found:
        raise Refusal(fault.kind, fault.rule, **fault.facts)


def _zone_of(position: Position) -> Zone:
    board, cities = position.rules.board, position.zone
    if cities is None:
        return Zone(None)
    regions = board.regions_of(cities)
    whole = len(cities) == sum(len(board.regions[region]) for region in regions)
    return Zone(regions, None if whole else len(cities))


def game_answer(
    command: str,
    game: Game,
    body: Body,
    verdict: Verdict | None = None,
    *,
    cites: Iterable[str | None] = (),
    notes: Iterable[Finding] = (),
    found: Iterable[Finding] = (),
    routes: Iterable[Route] = (),
    zone: bool = False,
    after: Position | None = None,
) -> Answer[Body]:
    """An answer that also echoes what was understood, and warns of an impossible position."""
    position, rules, routes = game.position, game.position.rules, tuple(routes)
    caveats = [*notes, *game.notes, *link_doubts(position, routes)]
    if command not in ("check", "replay"):
        impossible = faults(position)
        if impossible and after is not None:
            # A draw or a scrap may be just what the position was waiting for.
            remaining = {fault.kind for fault in faults(after)}
            impossible = [fault for fault in impossible if fault.kind in remaining]
        caveats += [finding("impossible", fault=fault) for fault in impossible[:1]]
    in_play = _zone_of(position) if zone else None
    return answer(
        command, rules, body, verdict, cites=cites, notes=caveats, found=found, routes=routes,
        context=context_of(rules, position.player_count, position.step, in_play),
    )  # fmt: skip


def _narrower_zones(
    work: Callable[[Game], Answer], game: Game, found: Answer, targets: Sequence[str]
) -> Iterator[Alternative]:
    """Take each unsure region on the route out of play, then each on the detour, and so on."""
    position = game.position
    queue: list[tuple[tuple[str, ...], Answer]] = [((), found)]
    tried = set()
    for out, dearer in queue:
        for region in unsure_regions(position, dearer.routes, targets):
            more = tuple(sorted((*out, region)))
            if more not in tried and (narrowed := without_regions(position, more, targets)):
                tried.add(more)
                other = work(game._replace(position=narrowed))
                queue.append((more, other))
                if other.verdict != dearer.verdict:
                    yield Alternative(None, more, other)


def ask_if_decisive(found: Answer[Body]) -> Answer[Body]:
    """No default may decide between legal and illegal, or who wins."""
    for edition, out_of_play, other in found.alternatives:
        ours, theirs = found.verdict, (other or found).verdict
        if (ours.legal, ours.player) != (theirs.legal, theirs.player):
            question = (
                Missing("need-edition", edition_options=[found.rules.edition, edition])
                if edition
                else Missing("need-zone", "no-route-outside-zone", regions=out_of_play)
            )
            question.rules = found.rules
            raise question
    return found


def under_assumptions(
    work: Callable[[Game], Answer[Body]], game: Game, targets: Sequence[str] = ()
) -> Answer[Body]:
    """The answer, beside those that differ in an edition or a zone that the game leaves open.

    `targets` are the cities asked about. An answer that picks its own names the regions it needs.
    """

    def under(rules: RuleSet) -> Answer[Body]:
        there = game.under(rules)
        named = [*targets, *(city for p in there.position.everyone for city in p.cities)]
        if rules is not game.position.rules and not rules.board.whole.issuperset(named):
            raise Refusal("outside-zone", "no-route-outside-zone", city=named[0])
        found = work(there)
        if targets:
            return replace(found, alternatives=tuple(_narrower_zones(work, there, found, targets)))
        if regions := unsure_regions(there.position, found.routes):
            needed = finding("crosses-empty", "no-route-outside-zone", regions=regions)
            return replace(found, notes=(*found.notes, needed))
        return found

    return under_open_tables(under, game.position.rules, game.defaults)
