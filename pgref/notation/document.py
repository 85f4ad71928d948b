"""A position written as JSON: the whole state, hidden deck included."""

from collections.abc import Iterable
from typing import Any

from pgref.engine.position import Player, Position
from pgref.tables import FUELS, Plant
from pgref.tables.files import name_of

FORMAT = 1


def _ids(plants: Iterable[Plant] | None) -> list[int | str] | None:
    return None if plants is None else [plant.json_id for plant in plants]


def _player_json(player: Player) -> dict[str, Any]:
    extras = {"unnamed_cities": player.unnamed_cities, "reserved": player.reserved}
    return {
        "name": player.name,
        "money": player.money,
        "plants": _ids(player.plants),
        "fuel": None
        if player.fuel is None or (player.fuel_assumed and not any(player.fuel))
        else player.fuel._asdict(),
        "cities": list(player.cities),
    } | {key: value for key, value in extras.items() if value}


def zone_json(position: Position) -> dict[str, list[str] | None]:
    """By region where the zone is made of whole regions, otherwise city by city."""
    board, zone = position.rules.board, position.zone
    if zone is None:
        return {"regions": None}
    regions = [name for name, cities in board.regions.items() if zone.issuperset(cities)]
    if sum(len(board.regions[name]) for name in regions) == len(zone):
        return {"regions": regions}
    return {"zone": [city for city in board.cities if city in zone]}


def to_document(position: Position) -> dict[str, Any]:
    rules, auction, deck = position.rules, position.auction, position.deck
    selection = rules.selection
    as_is = (
        "player_count",
        "seated",
        "round",
        "step",
        "phase",
        "turn",
        "uranium_stopped",
        "to_box",
        "step3_card",
    )
    return {
        "format": FORMAT,
        "map": name_of(selection.board),
        "edition": selection.edition,
        "deck": name_of(selection.deck),
        "variant": list(selection.variants),
        "rules": selection.house_rules and selection.house_rules.name,
        **zone_json(position),
        **{key: getattr(position, key) for key in as_is},
        "order": None if position.order is None else list(position.order),
        "market": _ids(position.market),
        "fuel": {
            market: {f: stock.get(f, 0) for f in FUELS if f in stock or f not in rules.fuel[market]}
            for market, stock in position.stock.items()
        },
        "players": [_player_json(player) for player in position.players],
        "trust": position.trust and _player_json(position.trust),
        **{key: list(getattr(position, key)) for key in ("acted", "bought", "passed", "due")},
        "auction": auction
        and {**auction._asdict(), "plant": auction.plant.json_id, "out": list(auction.out)},
        "just_bought": position.just_bought and position.just_bought.json_id,
        "discount": position.discount and position.discount.json_id,
        "fuel_elsewhere": position.fuel_elsewhere.present(),
        "open_pile": _ids(position.open_pile),
        "draw_pile": deck
        and {
            "layers": [[[sorted(p.cards), p.left] for p in layer] for layer in deck.layers],
            "under": sorted(deck.under),
        },
    }
