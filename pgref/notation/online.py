"""A game state exported by boardgamers.space, recast as our own JSON.

The export's supply counts can be wrong and its deck is meant to be hidden, so neither is read.
"""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from pgref.engine.hooks import with_attached
from pgref.engine.position import Position
from pgref.findings import InputError
from pgref.notation.options import table_id
from pgref.tables import FUELS, STEP3, RuleSet, Selection, load_rules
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
    last_move: _Named | None = None

    @property
    def outcome(self) -> str:
        """How their part in phase 2 ended."""
        if self.last_move is None:
            return "acted"
        return "passed" if self.last_move.name == "Pass" else "bought"


class _Options(_Part):
    fast_bid: bool = False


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
    # The export's own spelling.
    minimum_bid: int | None = Field(default=None, alias="minimunBid")
    cards_left: int | None = None
    options: _Options = _Options()
    plant_discount_active: bool = False
    card39_bought: bool = Field(default=False, alias="card39Bought")


def _tokens(part: _Part, suffix: str) -> dict[str, Any]:
    extra = part.model_extra or {}
    return {fuel: extra[fuel + suffix] for fuel in FUELS if fuel + suffix in extra}


def _bidding(game: _Export, seats: dict[str, _Player], plant: _Card) -> dict[str, Any]:
    if game.options.fast_bid:
        raise InputError("export-sealed", plant=plant.id)
    state: dict[str, Any] = {}
    # Online, the token is lifted when its plant is chosen, and only the least bid shows it.
    if game.minimum_bid and game.minimum_bid < plant.number:
        state["discount"] = plant.id
    if bidder := next((n for n, p in seats.items() if p.bid and p.bid == game.current_bid), None):
        out = [name for name, player in seats.items() if player.passed and not player.skip_auction]
        state["auction"] = {
            "plant": plant.id,
            "bid": game.current_bid,
            "bidder": bidder,
            "out": out,
        }
    return state


def _after_sale(game: _Export, buyer: _Player, rules: RuleSet) -> dict[str, Any]:
    """Online, the buyer scraps, then returns fuel, and only then is the next card drawn."""
    if len(buyer.power_plants) <= rules.limits.max_plants[len(game.players)]:
        raise InputError("export-mid-scrap")
    due = (*(["replace-sold"] if game.cards_left != 0 else []), "scrap", "next-turn")
    return {"just_bought": buyer.power_plants[-1].id, "due": with_attached(Position(rules), due)}


def _auction_state(game: _Export, names: list[str], rules: RuleSet) -> dict[str, Any]:
    seats = dict(zip(names, game.players, strict=True))
    state: dict[str, Any] = {
        outcome: [name for name, p in seats.items() if p.skip_auction and p.outcome == outcome]
        for outcome in ("acted", "bought", "passed")
    }
    if game.plant_discount_active and game.actual_market:
        state["discount"] = game.actual_market[0].id
    for seat, player in enumerate(game.players):
        if seat in game.current_players and player.skip_auction:
            return state | _after_sale(game, player, rules)
    return state | (
        _bidding(game, seats, game.chosen_power_plant) if game.chosen_power_plant else {}
    )


def export_as_document(raw: dict[str, Any]) -> dict[str, Any]:
    if str(raw.get("phase")).endswith("Selection"):
        raise InputError("export-draft")
    game = validated(_Export, raw, "JSON")
    board = table_id("boards", game.map.name)
    ours = {city.online or name: name for name, city in board_table(board).cities.items()}
    if game.map.cities and not any(city.name in ours for city in game.map.cities):
        raise InputError("export-random-map", board=board)
    names = [player.name or f"Player {seat}" for seat, player in enumerate(game.players, start=1)]
    by_seat = dict(enumerate(names))
    order = [by_seat[seat] for seat in game.player_order if seat in by_seat]
    # Online, everyone powers at once.
    to_act = [by_seat.get(seat) for seat in game.player_order if seat in game.current_players]
    south, north = _tokens(game, "Market"), _tokens(game, "MarketNorth")
    edition = "recharged" if game.variant == "recharged" else "classic"
    variants = ("no-trust",) if edition == "recharged" and len(names) == 2 else ()
    document = {
        "map": board,
        "edition": edition,
        "variant": list(variants),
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
    if game.phase == "Auction":
        rules = load_rules(Selection(board, edition, variants=variants))
        document |= _auction_state(game, names, rules)
    return document
