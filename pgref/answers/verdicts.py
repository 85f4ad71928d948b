"""Whether a position, a move or a whole record is legal, and why."""

from contextlib import suppress

from pgref.answers.answer import Answer, Data, disputed_cards, plain
from pgref.answers.building import priced_in_order
from pgref.answers.fuel import market_echo
from pgref.answers.game import Game, edition_note, game_answer, require_none
from pgref.answers.routes import house_notes, route_notes
from pgref.answers.standings import ranking_data
from pgref.engine import game as engine
from pgref.engine import moves as m
from pgref.engine.building import prices
from pgref.engine.check import faults, house_faults, storage_faults, trust_start_faults, zone_faults
from pgref.engine.ending import result
from pgref.engine.plan import cheapest_order
from pgref.engine.position import Position
from pgref.engine.replay import Record, Scene, audit
from pgref.engine.steps import step2_trigger
from pgref.findings import Finding, Problem, Refusal, finding
from pgref.notation.document import to_document

_CAVEATS = ("turn-unchecked", "cash-unchecked", "new-plant-unchecked")
_ALTERNATIVES_SHOWN = 3


def check(game: Game) -> Answer:
    found = faults(game.position)
    data = {"legal": not found, "faults": found}
    notes = house_notes(game.position)
    notes += edition_note(game, lambda other: [fault.kind for fault in faults(other)])
    return game_answer("check", game, data, notes=notes, found=found, zone=True, ok=not found)


def _build_hints(position: Position, move: m.Build, fault: Finding | None) -> list[Finding]:
    """What would have been legal, or cheaper."""
    player = position.player(move.player)
    open_cities = prices(position, player)
    if fault and "builds" not in fault.facts:
        cheapest = sorted(open_cities, key=open_cities.__getitem__)[:_ALTERNATIVES_SHOWN]
        offers = {city: open_cities[city] for city in cheapest}
        return [finding("cheapest-open", offers=offers)] if offers and "city" in fault.facts else []
    played = sum(quote.total for quote in priced_in_order(position, player, move.cities))
    order = cheapest_order(position, player, move.cities)
    if (best := sum(quote.total for quote in priced_in_order(position, player, order))) < played:
        return [finding("cheaper-order", "chain-builds", cities=order, price=best)]
    if fault and len(move.cities) == 1 and player.cities:
        for city in sorted(
            open_cities.keys() - set(move.cities), key=lambda c: (open_cities[c], c)
        ):
            first, second = priced_in_order(position, player, (city, *move.cities))
            if second.total == move.claim != played:
                facts = {"other_city": city, "first": first.total, "city": second.city}
                return [finding("via-city", "chain-builds", price=second.total, **facts)]
    return []


def _outcome(position: Position, move: m.Move) -> object:
    """Enough of a move's result to tell whether two editions agree on it."""
    return [p.money for p in engine.play(position, move).position.players]


def judge_move(game: Game, move: m.Move) -> tuple[Answer, Position]:
    """The verdict, and the position afterwards: unchanged if the move is refused."""
    position = after = game.position
    fault, events = None, []
    if isinstance(move, m.Build):
        require_none(house_faults(position))
    try:
        played = engine.play(position, move)
        played.let_stand()
        after, events = played.position, played.events
    except Refusal as refusal:
        fault = refusal.finding
    notes = [event for event in events if event.kind in _CAVEATS]
    if fault and position.turn is None and isinstance(move, m.Turn):
        notes.append(finding("turn-unchecked"))
    events = [event for event in events if event.kind not in _CAVEATS]
    found, hints = [fault] if fault else events, []
    if isinstance(move, m.Build):
        with suppress(Problem):
            hints = _build_hints(position, move, fault)
            if fault and fault.kind == "city-full" and step2_trigger(position):
                hints.insert(0, finding("step2-not-yet", "step2-timing"))
        routes = [quote.route for item in found for quote in item.facts.get("builds", ())]
        notes += route_notes(position, routes) + house_notes(position)
    if isinstance(move, m.Buy):
        notes += market_echo(
            position, move.market or position.rules.markets[0], [*move.tokens.present()]
        )
    if isinstance(move, m.Power):
        notes += disputed_cards(move.plants)
    notes += edition_note(game, lambda other: _outcome(other, move))
    rule = next((item.rule for item in found if item.rule), None)
    data = {"legal": not fault, "rule": rule, "fault": fault, "events": events, "hints": hints}
    verdict = game_answer(
        "judge", game, data, cites=[rule], notes=notes, found=found,
        zone=isinstance(move, m.Build), ok=not fault, after=after,
    )  # fmt: skip
    verdict.data["position"] = to_document(after)
    return verdict, after


def judge(game: Game, move: str) -> Answer:
    return judge_move(game, game.reader().question(move))[0]


def _header_scenes(record: Record) -> list[Scene]:
    start = record.start
    if record.new_game:
        by_line = [(record.lines.get("zone"), fault) for fault in zone_faults(start)]
        by_line += [(None, fault) for fault in (*trust_start_faults(start), *house_faults(start))]
    else:
        by_line = [(None, fault) for fault in (*house_faults(start), *storage_faults(start))]
    return [Scene(line or 1, "", [], [fault]) for line, fault in by_line]


def replay(record: Record, *, keep_going: bool = False, narrate: bool = False) -> Answer:
    header = _header_scenes(record)
    if header and not keep_going:
        record, header = record._replace(entries=()), header[:1]
    position, played = audit(record, keep_going=keep_going, need_zone=True)
    scenes = header + played
    found = [
        {"line": scene.line, "move": scene.text, **plain(fault)}
        for scene in scenes
        for fault in scene.faults
    ]
    events = [event for scene in scenes for event in scene.events]
    data: Data = {
        "legal": not found,
        "line": found[0]["line"] if found else None,
        "rule": found[0]["rule"] if found else None,
        "faults": found if keep_going else found[:1],
        "moves": len(played) - 1,
    }
    if narrate:
        data["story"] = [
            {
                "line": s.line,
                "move": s.text,
                "legal": not s.faults,
                "events": [e for e in s.events if e.kind not in _CAVEATS],
            }
            for s in played
        ]
    if position.phase == "over":
        with suppress(Problem):
            data |= ranking_data(result(position))
    notes = list({e.kind: e for e in events if e.kind == "turn-unchecked"}.values())
    notes += [
        finding("let-stand-at", event.rule, line=scene.line)
        for scene in played
        for event in scene.events
        if event.kind == "let-stand"
    ]
    game = Game(position, record.notes, record.defaults)
    if found and "edition" in record.defaults:
        notes.append(finding("edition-assumed"))
    verdict = game_answer(
        "replay",
        game,
        data,
        cites=[data["rule"]],
        notes=notes,
        found=events,
        zone=True,
        ok=not found,
    )
    verdict.data["position"] = to_document(position)
    return verdict
