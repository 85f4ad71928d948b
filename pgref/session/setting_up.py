"""Choosing the tables and the zone of a kept game, and dealing a new one."""

from collections.abc import Iterable, Sequence
from typing import Any

from pgref.answers.editions import position_under
from pgref.engine.position import Player, Position
from pgref.findings import InputError
from pgref.notation.document import zone_json
from pgref.notation.options import CHOICE_KEYS, Options
from pgref.session.commands import run
from pgref.session.kept import KeptGame
from pgref.session.loading import lasting
from pgref.session.record_text import statements_of
from pgref.session.subject import TABLE_OPTIONS, Subject
from pgref.tables.files import editions_of


def _tables_of(kept: KeptGame, **choices: Any) -> Options:
    """The edition stays open if it was, and gives way to a board that was never printed in it."""
    selection = kept.position.rules.selection
    tables = {name: getattr(selection, name) for name in TABLE_OPTIONS}
    editions = editions_of(choices.get("board", selection.board))
    if "edition" in kept.game.defaults or selection.edition not in editions:
        tables["edition"] = None
    return kept.options._replace(**tables | choices)


def _under_tables(kept: KeptGame, **choices: Any) -> KeptGame:
    """The same position, less any line that the other tables have no place for."""
    position, options = kept.position, _tables_of(kept, **choices)
    if options.board != position.rules.selection.board:
        names = tuple(Player(player.name) for player in position.players)
        step = None if kept.tracks_turns else position.step
        position = Position(position.rules, players=names, step=step)._replace(
            player_count=position.player_count, seated=position.seated
        )
    elif kept.move_count and kept.tracks_turns:
        raise InputError("header-only", word=", ".join(choices))
    written = kept.at(position).written().splitlines()
    lines = [line for line in written if statements_of(line)[0].key not in CHOICE_KEYS]
    players = tuple(f"{player.name}:" for player in position.players)
    while True:
        try:
            read = KeptGame.read("\n".join(lines), options)
        except InputError as error:
            if not error.line or lines.pop(error.line - 1).startswith(players):
                error.line = None
                raise
        else:
            return read._replace(record=None, options=lasting(options))


def chosen(kept: KeptGame, tables: dict[str, Any], regions: Iterable[str] | None) -> KeptGame:
    tables = {
        name: tuple(t) if name == "variants" else t for name, t in tables.items() if t is not None
    }
    position = kept.position
    same_board = tables.get("board") in (None, position.rules.selection.board)
    if kept.dealt and not kept.move_count and same_board:
        names = [player.name for player in position.players]
        return dealt(kept, names, None, None, regions, **tables)
    if tables:
        kept = _under_tables(kept, **tables)
    if regions is None:
        return kept
    cities = kept.position.rules.board.regions
    zone = frozenset(city for region in regions for city in cities[region])
    # On some boards the zone chooses the plants.
    rules = kept.position.rules.for_zone(zone or None)
    return kept.edited(position_under(kept.position._replace(zone=zone or None), rules))


def dealt(
    kept: KeptGame,
    players: Sequence[str],
    order: Sequence[str] | None,
    market: str | None,
    regions: Iterable[str] | None,
    **tables: Any,
) -> KeptGame:
    if regions is None:
        regions = next(iter(zone_json(kept.position).values())) or ()
    options = _tables_of(kept, **tables, players=", ".join(players), regions=", ".join(regions))
    header = run("new", Subject(options=options), order=", ".join(order or ()), market=market)
    return KeptGame.read(header.data["record"], lasting(options))
