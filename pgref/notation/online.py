"""A game state exported by boardgamers.space, recast as our own JSON.

The export's supply counts can be wrong and its deck is meant to be hidden, so neither is read.
"""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from pgref.engine.hooks import states_of, with_attached
from pgref.engine.position import Player, Position
from pgref.engine.scrapping import counted_plants
from pgref.findings import InputError
from pgref.notation.vocabulary import table_lexicon
from pgref.tables import FUELS, STEP3, RuleSet, Selection, load_rules, shipped
from pgref.tables.board import board_table
from pgref.tables.files import validated

_HIDDEN_MONEY = -1
_STEP3_NUMBER = 99
_DECKS = {"standard": "base", "set1": "new", "set2": "set2"}
# Elsewhere, online play ignores its older option for Set 2.
_ALTERNATE_DECK_BOARDS = ("europe", "north-america")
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
    used_free_jump: bool | None = None

    @property
    def outcome(self) -> str:
        """How their part in phase 2 ended."""
        if self.last_move is None:
            return "acted"
        return "passed" if self.last_move.name == "Pass" else "bought"


class _Options(_Part):
    fast_bid: bool = False
    plant_deck: str = "standard"
    alternate_power_plants: bool = False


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
    # Each of these belongs to one board. Older exports lack some, which leaves the fact unknown.
    discard_smallest_plant: bool | None = None
    cities_built_in_current_round: int | None = None
    chosen_resource: str | None = None
    uranium_mine_market: list[int] | None = None
    oil_prices: list[int] | None = None
    blocked_cities: list[str] | None = None
    manhattan_depletion: int | None = None

    @property
    def deck_is_spent(self) -> bool:
        """Manhattan's first deck has a second to follow it."""
        return self.cards_left == 0 and self.manhattan_depletion != 0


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


def _owes_scrap(game: _Export, buyer: _Player, rules: RuleSet) -> bool:
    numbers = {card.number for card in buyer.power_plants}
    owner = Player("", plants=tuple(p for p in rules.cards.values() if p.number in numbers))
    return len(counted_plants(Position(rules), owner)) > rules.limits.max_plants[len(game.players)]


def _after_sale(game: _Export, buyer: _Player, rules: RuleSet) -> dict[str, Any]:
    """Online, the buyer scraps, then returns fuel, and only then is the next card drawn."""
    due = (*([] if game.deck_is_spent else ["replace-sold"]), "scrap", "next-turn")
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
        if seat in game.current_players and _owes_scrap(game, player, rules):
            return state | _after_sale(game, player, rules)
        if seat in game.current_players and player.skip_auction:
            raise InputError("export-mid-scrap")
    return state | (
        _bidding(game, seats, game.chosen_power_plant) if game.chosen_power_plant else {}
    )


def _one_token_turns(game: _Export, names: list[str], order: list[str]) -> dict[str, Any]:
    """Online, a player who has bought their token still has to end the turn."""
    passed = [name for name, player in zip(names, game.players, strict=True) if player.passed]
    buyer = next((name for seat, name in enumerate(names) if seat in game.current_players), None)
    if not game.chosen_resource or buyer not in order:
        return {"passed": passed}
    place = order.index(buyer)
    waiting = (name for name in reversed(order[place:] + order[:place]) if name not in passed)
    return {"passed": passed, "turn": next(waiting, None)}


def _oil_shift(game: _Export, rules: RuleSet) -> int | None:
    printed = rules.fuel[rules.markets[0]]["oil"].prices
    if game.oil_prices is None or len(game.oil_prices) != len(printed):
        return None
    return game.oil_prices.count(printed[0]) - printed.count(printed[0])


def _special_state(game: _Export, rules: RuleSet) -> dict[str, Any]:
    """What the export tells of the state of the special rules in play."""
    phase, discard, depletion = game.phase, game.discard_smallest_plant, game.manhattan_depletion
    told = {
        "discount": False,
        "uranium_stopped": game.card39_bought,
        # These two keep their old values until the auction ends, and until building starts.
        "discount_unsold": None if discard is None or phase == "Auction" else not discard,
        "houses_built": (
            0 if phase in ("Order", "Auction", "Resources") else game.cities_built_in_current_round
        ),
        "oil_shift": _oil_shift(game, rules),
        "blocked": game.blocked_cities,
        "deck_stage": None if depletion is None else depletion + 1,
    }
    return {state.key: told[state.key] for state in states_of(rules) if state.key in told}


def _fuel_markets(game: _Export, rules: RuleSet) -> dict[str, dict[str, Any]]:
    usual, north = _tokens(game, "Market"), _tokens(game, "MarketNorth")
    if "uranium-sale" in rules.special:
        usual.pop("uranium", None)
        usual |= {"uranium": sum(sellers)} if (sellers := game.uranium_mine_market) else {}
    return {"north": north, "south": usual} if "north" in rules.markets else {"main": usual}


def _selection(game: _Export) -> Selection:
    # No near match will do: online play has boards that were never published.
    if not (board := table_lexicon("boards").get(game.map.name[:60])):
        raise InputError("unknown-board", word=game.map.name[:60], boards=list(shipped("boards")))
    alternate = game.options.alternate_power_plants and board in _ALTERNATE_DECK_BOARDS
    if (deck := "set2" if alternate else _DECKS.get(game.options.plant_deck)) is None:
        facts = {"board": board, "deck": game.options.plant_deck[:60], "variants": []}
        raise InputError("uncovered", "uncovered-combinations", **facts)
    edition = "recharged" if game.variant == "recharged" else "classic"
    no_trust = edition == "recharged" and len(game.players) == 2
    return Selection(board, edition, deck, ("no-trust",) if no_trust else ())


def export_as_document(raw: dict[str, Any]) -> dict[str, Any]:
    if str(raw.get("phase")).endswith("Selection"):
        raise InputError("export-draft")
    game = validated(_Export, raw, "JSON")
    rules = load_rules(selection := _selection(game))
    board = selection.board
    ours = {city.online or name: name for name, city in board_table(board).cities.items()}
    if game.map.cities and not any(city.name in ours for city in game.map.cities):
        raise InputError("export-random-map", board=board)
    names = [player.name or f"Player {seat}" for seat, player in enumerate(game.players, start=1)]
    by_seat = dict(enumerate(names))
    order = [by_seat[seat] for seat in game.player_order if seat in by_seat]
    # Online, everyone powers at once.
    to_act = [by_seat.get(seat) for seat in game.player_order if seat in game.current_players]
    jumps = "second-network" in rules.special
    document = {
        "map": board,
        "edition": selection.edition,
        "deck": selection.deck,
        "variant": list(selection.variants),
        "zone": [ours.get(city.name, city.name) for city in game.map.cities],
        "round": game.round,
        "step": game.step,
        "phase": _PHASES[game.phase],
        "order": order,
        "turn": next(iter(to_act), None),
        "market": [card.id for card in game.actual_market + game.future_market],
        "fuel": _fuel_markets(game, rules),
        **_special_state(game, rules),
        **({"draw_pile": {"layers": [], "under": []}} if game.deck_is_spent else {}),
        "players": [
            {
                "name": name,
                "money": None if player.money == _HIDDEN_MONEY else player.money,
                "plants": [card.id for card in player.power_plants],
                "fuel": _tokens(player, "Left"),
                "cities": [ours.get(city.name, city.name) for city in player.cities],
                **({"jump_used": player.used_free_jump} if jumps else {}),
            }
            for name, player in zip(names, game.players, strict=True)
        ],
    }
    if game.phase == "Bureaucracy":
        document["acted"] = [name for name in order if name not in to_act]
    if game.phase == "Auction":
        document |= _auction_state(game, names, rules)
    if game.phase == "Resources" and "one-token" in rules.special:
        document |= _one_token_turns(game, names, order)
    return document
