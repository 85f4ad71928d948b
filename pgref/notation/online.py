"""A game state exported by boardgamers.space, recast as our own JSON.

The export's supply counts can be wrong and its deck is meant to be hidden, so neither is read.
"""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from pgref.notation.options import table_id
from pgref.tables import FUELS, STEP3
from pgref.tables.board import board_table
from pgref.tables.files import validated

_HIDDEN_MONEY = -1
_STEP3_NUMBER = 99
_PHASES = {
    "Order": "auction",
    "Auction": "auction",
    "Resources": "fuel",
    "Building": "build",
    "Bureaucracy": "power",
    "Game End": "over",
}


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="allow")


class _Named(_Part):
    name: str


class _Card(_Part):
    number: int

    @property
    def id(self) -> str:
        return STEP3.id if self.number == _STEP3_NUMBER else str(self.number)


class _Map(_Named):
    cities: list[_Named]


class _Player(_Part):
    name: str | None = None
    money: int
    power_plants: list[_Card]
    cities: list[_Named]
    bid: int | None = 0
    passed: bool = False
    skip_auction: bool = False


class _Export(_Part):
    map: _Map
    variant: Literal["original", "recharged"] = "original"
    players: list[_Player] = Field(min_length=2, max_length=6)
    player_order: list[int]
    current_players: list[int]
    round: int
    step: int
    phase: Literal["Order", "Auction", "Resources", "Building", "Bureaucracy", "Game End"]
    actual_market: list[_Card]
    future_market: list[_Card]
    chosen_power_plant: _Card | None = None
    current_bid: int | None = None
    plant_discount_active: bool = False
    card39_bought: bool = Field(default=False, alias="card39Bought")


def _tokens(part: _Part, suffix: str) -> dict[str, Any]:
    extra = part.model_extra or {}
    return {fuel: extra[fuel + suffix] for fuel in FUELS if fuel + suffix in extra}


def _auction_state(game: _Export, names: list[str]) -> dict[str, Any]:
    seats = list(zip(names, game.players, strict=True))
    state: dict[str, Any] = {"acted": [name for name, player in seats if player.skip_auction]}
    bidder = next((name for name, p in seats if p.bid and p.bid == game.current_bid), None)
    if game.chosen_power_plant and bidder:
        out = [name for name, player in seats if player.passed and not player.skip_auction]
        plant = game.chosen_power_plant.id
        state["auction"] = {"plant": plant, "bid": game.current_bid, "bidder": bidder, "out": out}
    if game.plant_discount_active and game.actual_market:
        state["discount"] = game.actual_market[0].id
    return state


def export_as_document(raw: dict[str, Any]) -> dict[str, Any]:
    game = validated(_Export, raw, "JSON")
    board = table_id("boards", game.map.name)
    ours = {city.online: name for name, city in board_table(board).cities.items()}
    names = [player.name or f"Player {seat}" for seat, player in enumerate(game.players, start=1)]
    by_seat = dict(enumerate(names))
    order = [by_seat[seat] for seat in game.player_order if seat in by_seat]
    # Online, everyone powers at once.
    to_act = [by_seat.get(seat) for seat in game.player_order if seat in game.current_players]
    south, north = _tokens(game, "Market"), _tokens(game, "MarketNorth")
    recharged = game.variant == "recharged"
    document = {
        "map": board,
        "edition": "recharged" if recharged else "classic",
        "variant": ["no-trust"] if recharged and len(names) == 2 else [],
        "zone": [ours.get(city.name, city.name) for city in game.map.cities],
        "round": game.round,
        "step": game.step,
        "phase": _PHASES[game.phase],
        "order": order,
        "turn": next(iter(to_act), None),
        "market": [card.id for card in game.actual_market + game.future_market],
        "fuel": {"north": north, "south": south} if north else {"main": south},
        "uranium_stopped": game.card39_bought,
        "discount": False,
        "players": [
            {
                "name": name,
                "money": None if player.money == _HIDDEN_MONEY else player.money,
                "plants": [card.id for card in player.power_plants],
                "fuel": _tokens(player, "Left"),
                "cities": [ours.get(city.name, city.name) for city in player.cities],
            }
            for name, player in zip(names, game.players, strict=True)
        ],
    }
    if game.phase == "Bureaucracy":
        document["acted"] = [name for name in order if name not in to_act]
    return document | (_auction_state(game, names) if game.phase == "Auction" else {})
