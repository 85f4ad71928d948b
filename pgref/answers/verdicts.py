"""Whether a position, a move or a whole record is legal, and why."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from pgref.answers.answer import Answer, Verdict, disputed_cards
from pgref.answers.assumptions import other_editions, under_open_tables
from pgref.answers.building import house_notes, priced_in_order
from pgref.answers.editions import (
    Auditor,
    auditor,
    in_fitting_edition,
    position_under,
    record_under,
)
from pgref.answers.fuel import market_echo
from pgref.answers.game import (
    Game,
    ask_if_decisive,
    game_answer,
    reading_notes,
    require_none,
    under_assumptions,
)
from pgref.answers.standings import Ranking, ranking_of, sole_winner
from pgref.engine import moves as m
from pgref.engine.check import faults, house_faults, special_faults, storage_faults
from pgref.engine.fuel import sellers
from pgref.engine.market import with_draw_owed
from pgref.engine.plan import cheapest_order
from pgref.engine.play import play
from pgref.engine.position import Position
from pgref.engine.replay import Record, Scene, audit
from pgref.engine.sites import prices
from pgref.engine.steps import step2_trigger
from pgref.engine.zone import zone_faults
from pgref.findings import Finding, InputError, Problem, Refusal, finding
from pgref.notation.document import to_document
from pgref.tables import RuleSet

_CITIES_SUGGESTED = 3
# Which of a finding's facts is the right figure: the first that it has.
_FIGURES = ("least", "income", "price")


class Check(NamedTuple):
    legal: bool
    faults: list[Finding]


class Judgement(NamedTuple):
    legal: bool
    rule: str | None
    fault: Finding | None
    events: list[Finding]
    hints: list[Finding]
    # After the move, as a JSON document.
    position: Mapping[str, object]

    @property
    def headline(self) -> Finding:
        """The fault, or the event that the move was made for."""
        return self.fault or self.events[0]


class LineFault(NamedTuple):
    line: int | None
    move: str
    fault_: Finding


class Narration(NamedTuple):
    line: int | None
    move: str
    legal: bool
    events: list[Finding]


class Replay(NamedTuple):
    legal: bool
    line: int | None
    rule: str | None
    faults: list[LineFault]
    # How many were checked. `corrections` are the numbers of the lines that were not.
    moves: int
    corrections: list[int | None]
    story: Sequence[Narration]
    round: int | None
    phase: str | None
    ranking_: Ranking | None
    position: Mapping[str, object]


def _is_caveat(event: Finding) -> bool:
    return event.kind.endswith("-unchecked")


def _check(game: Game) -> Answer[Check]:
    found = faults(game.position)
    body, verdict = Check(not found, found), Verdict(legal=not found)
    return game_answer("check", game, body, verdict, found=found, zone=True)


def check(game: Game) -> Answer[Check]:
    return under_assumptions(_check, game)


def _build_hints(position: Position, move: m.Build, fault: Finding | None) -> list[Finding]:
    """What would have been legal, or cheaper."""
    player = position.player(move.player)
    open_cities = prices(position, player)
    if fault and "builds" not in fault.facts:
        cheapest = sorted(open_cities, key=open_cities.__getitem__)[:_CITIES_SUGGESTED]
        offers = {city: open_cities[city] for city in cheapest}
        return [finding("cheapest-open", offers=offers)] if offers and "city" in fault.facts else []
    played = sum(q.total for q in priced_in_order(position, player, move.cities, move.bypassing))
    best, order, jumps = cheapest_order(position, player, move.cities)
    if best < played:
        kind = (
            "cheaper-order" if not jumps else "cheaper-with-jump" if order[1:] else "cheaper-jump"
        )
        return [finding(kind, "chain-builds", cities=order, price=best, city_options=jumps)]
    if fault and len(move.cities) == 1 and player.cities:
        for city in sorted(
            open_cities.keys() - set(move.cities), key=lambda c: (open_cities[c], c)
        ):
            first, second = priced_in_order(position, player, (city, *move.cities))
            if second.total == move.claim != played:
                facts = {"other_city": city, "first": first.total, "city": second.city}
                return [finding("via-city", "chain-builds", price=second.total, **facts)]
    return []


def _figure(found: Finding) -> int | None:
    names = ("money",) if found.kind == "bid-over-cash" else _FIGURES
    return next((found.facts[name] for name in names if name in found.facts), None)


def _judge(game: Game, move: m.Move) -> tuple[Answer[Judgement], Position]:
    position = after = game.position
    fault, events, hints = None, [], []
    try:
        played = play(position, move)
        played.let_stand()
        after, events = played.position, played.events
    except Refusal as refusal:
        fault = refusal.finding
    notes = [event for event in events if _is_caveat(event)]
    if fault and position.turn is None and isinstance(move, m.Turn):
        notes.append(finding("turn-unchecked"))
    events = [event for event in events if not _is_caveat(event)]
    found = [fault] if fault else events
    if isinstance(move, m.Build):
        with suppress(Problem):
            hints = _build_hints(position, move, fault)
            if fault and fault.kind == "city-full" and step2_trigger(position):
                hints.insert(0, finding("step2-not-yet", "step2-timing"))
        notes += house_notes(position)
    if isinstance(move, m.Buy) and not fault:
        hints = market_echo(
            after, move.market or sellers(position, move.tokens)[0], move.tokens.present()
        )
    if isinstance(move, m.Power):
        notes += disputed_cards(move.plants)
    rule = next((item.rule for item in found if item.rule), None)
    body = Judgement(not fault, rule, fault, events, hints, to_document(after))
    return game_answer(
        "judge", game, body, Verdict(_figure(body.headline), not fault), cites=[rule], notes=notes,
        found=found, routes=[q.route for item in found for q in item.facts.get("builds", ())],
        zone=isinstance(move, m.Build),
        after=with_draw_owed(after) if isinstance(move, m.Draw) else after,
    ), after  # fmt: skip


def _fitting_the_bid(game: Game, move: m.Move) -> Game:
    """No plant is numbered 1, so that bid shows the edition."""
    bid = move.price if isinstance(move, m.Win) else None
    if isinstance(move, m.Open | m.Bid) and move.plant:
        bid = move.bid
    for rules in other_editions(game.position.rules, game.defaults) if bid == 1 else ():
        return game._replace(
            position=position_under(game.position, rules),
            notes=(*game.notes, finding("bid-shows-edition", edition=rules.edition)),
            defaults=tuple(choice for choice in game.defaults if choice != "edition"),
        )
    return game


def judge_move(game: Game, move: m.Move) -> tuple[Answer[Judgement], Position]:
    """The verdict, and the position afterwards: unchanged if the move is refused."""
    targets = move.cities if isinstance(move, m.Build) else ()
    if targets:
        require_none(house_faults(game.position))
    read = _fitting_the_bid(game, move)
    found, after = _judge(read, move)

    def work(there: Game) -> Answer[Judgement]:
        return found if there.position is read.position else _judge(there, move)[0]

    verdict = ask_if_decisive(under_assumptions(work, read, targets))
    return verdict, after if verdict.ok else game.position


def judge(game: Game, move: str) -> Answer[Judgement]:
    return judge_move(game, game.reader().question(move))[0]


def _header_scenes(record: Record) -> list[Scene]:
    start = record.start
    if record.new_game:
        by_line = [(record.lines.get("zone"), fault) for fault in zone_faults(start)]
        by_line += [(None, fault) for fault in special_faults(start, [*house_faults(start)])]
    else:
        by_line = [(None, fault) for fault in (*house_faults(start), *storage_faults(start))]
    return [Scene(line or 1, "", [], [fault]) for line, fault in by_line]


def _replay(record: Record, audited: Auditor, keep_going: bool, narrate: bool) -> Answer[Replay]:
    header = _header_scenes(record)
    if header and not keep_going:
        record, header = record._replace(entries=()), header[:1]
    position, played = (
        audit(record, keep_going=keep_going, need_zone=True)
        if header or keep_going
        else audited(record.start.rules)
    )
    found = [LineFault(s.line, s.text, fault) for s in header + played for fault in s.faults]
    events = [event for scene in played for event in scene.events]
    let_stand = [(s.line, e.rule) for s in played for e in s.events if e.kind == "let-stand"]
    entries = record.entries[: len(played) - 1]
    corrections = [e.line for e in entries if isinstance(e.move, m.Correct | m.Mark | m.Force)]
    story = [
        Narration(s.line, s.text, not s.faults, [e for e in s.events if not _is_caveat(e)])
        for s in (played if narrate else ())
    ]
    ranking = None
    if position.phase == "over":
        with suppress(Problem):
            ranking = ranking_of(position)
    body = Replay(
        legal=not found,
        line=found[0].line if found else None,
        rule=found[0].fault_.rule if found else None,
        faults=found if keep_going else found[:1],
        moves=len(entries) - len(corrections),
        corrections=corrections,
        story=story,
        round=position.round,
        phase=position.phase,
        ranking_=ranking,
        position=to_document(position),
    )
    notes = [event for event in events if event.kind == "turn-unchecked"][:1]
    if not found:
        notes += {e.facts["player"]: e for e in events if e.kind == "cash-unchecked"}.values()
    notes += [finding("let-stand-at", rule, line=line) for line, rule in let_stand]
    return game_answer(
        "replay", Game(position, reading_notes(record)), body, Verdict(None, not found, sole_winner(ranking)),
        cites=[body.rule], notes=notes, found=events, zone=True,
    )  # fmt: skip


def replay(record: Record, *, keep_going: bool = False, narrate: bool = False) -> Answer[Replay]:
    if not record.entries and not record.start.players:
        raise InputError("nothing-to-replay")
    audited = auditor(record, need_zone=True)
    fitting = in_fitting_edition(record, audited)

    def work(rules: RuleSet) -> Answer[Replay]:
        return _replay(record_under(fitting, rules), audited, keep_going, narrate)

    return ask_if_decisive(under_open_tables(work, fitting.start.rules, fitting.defaults))
