"""The shape of a rule set, once its tables are laid over one another."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

FuelName = Literal["coal", "oil", "garbage", "uranium"]
FUELS: tuple[FuelName, ...] = get_args(FuelName)
PLAYER_COUNTS = (2, 3, 4, 5, 6)
STEPS = (1, 2, 3)

Amount = Annotated[int, Field(ge=0, le=9999, strict=True)]
Positive = Annotated[int, Field(ge=1, le=9999, strict=True)]
Small = Annotated[int, Field(ge=1, le=8, strict=True)]
PlayerCount = Annotated[int, Field(ge=PLAYER_COUNTS[0], le=PLAYER_COUNTS[-1])]
ByCount = dict[PlayerCount, Amount]
EveryCount = Annotated[ByCount, Field(min_length=len(PLAYER_COUNTS))]
# A figure below zero takes tokens off the market.
_Added = Annotated[int, Field(ge=-9999, le=9999, strict=True)]
RefillRow = tuple[_Added, _Added, _Added, _Added]


class Strict(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, coerce_numbers_to_str=True
    )


class FuelTrack(Strict):
    prices: tuple[Amount, ...]
    start: Amount


class Card(Strict):
    fuel: Literal["coal", "oil", "garbage", "uranium", "hybrid", "ecological", "fusion"]
    amount: Annotated[int, Field(ge=0, le=8)]
    cities: Amount
    # What a hybrid burns.
    mix: tuple[FuelName, FuelName] = ("coal", "oil")
    back: Literal["plug", "socket"] = "socket"
    disputed: bool = False


class PlantType(Strict):
    """What a board changes on every card of one fuel."""

    # Tokens burnt beyond those printed. Storage stays as printed.
    burns_extra: Annotated[int, Field(ge=0, le=8)] = 0
    # It burns, stores and powers nothing.
    idle: bool = False


class Limits(Strict):
    regions: ByCount
    boxed: ByCount
    max_plants: dict[PlayerCount, Small]
    step2: ByCount
    end: ByCount
    zone_cities: ByCount = Field(default={})
    boxed_plug: ByCount = Field(default={})
    boxed_socket: ByCount = Field(default={})
    # Taken out by number, for all to see.
    boxed_plants: dict[PlayerCount, tuple[str, ...]] = Field(default={})


class PlantMarket(Strict):
    size: Positive
    on_sale: Positive
    step3_size: Positive
    remove_outgrown: bool = False
    remove_if_none_sold: bool = False


class DeckTable(Strict):
    layout: Literal["shuffled", "plug-and-socket"]
    cards: tuple[str, ...]
    without: tuple[str, ...] = ()
    # In the game, but outside the deck until a special rule brings them in.
    aside: tuple[str, ...] = ()
    market: tuple[str, ...] = ()
    never_boxed: tuple[str, ...] = ()
    # A shuffled deck starts with `top`, then `upper_size` shuffled cards that include `upper`.
    top: tuple[str, ...] = ()
    upper: tuple[str, ...] = ()
    upper_size: Amount = 0
    # The other layout starts with this many plug cards, then `under_plugs`.
    plugs_on_top: Amount = 1
    under_plugs: tuple[str, ...] = ()
    step3_card: bool = True
    twins: Literal["old-lower", "new-lower"] | tuple[str, ...] = ()


class Cites(Strict):
    deck: str
    fuel: str
    zone: str
    step2: str
    end: str
    tie_break: str
    two_players: str
    # A general clause, and the one to cite in its place.
    instead: dict[str, str] = Field(default={})

    def of(self, clause: str) -> str:
        return self.instead.get(clause, clause)


class RuleTable(Strict):
    income: Annotated[tuple[Amount, ...], Field(min_length=1)]
    start_money: Amount
    houses: Amount
    house_prices: tuple[Amount, Amount, Amount]
    # A route also pays the toll of the city where it ends.
    toll_on_arrival: bool = False
    zone_connected: bool = True
    # Only one transcription gives the board's links, which an answer with a route then says.
    links_from_one_source: bool = False
    storage_firings: Small
    tokens: dict[FuelName, Amount]
    # What the board calls a fuel, as a word of locales/vocabulary.toml.
    fuel_names: dict[FuelName, Literal["biogas", "gas"]] = Field(default={})
    markets: Annotated[tuple[str, ...], Field(min_length=1)]
    fuel: dict[str, dict[FuelName, FuelTrack]]
    refill: dict[str, dict[PlayerCount, tuple[RefillRow, RefillRow, RefillRow]]]
    plants: dict[str, Card]
    plant_types: dict[FuelName, PlantType] = Field(default={})
    # By region: the cards that replace those of the same ids while it is in play.
    regional_plants: dict[str, dict[str, Card]] = Field(default={})
    limits: Limits
    plant_market: PlantMarket
    deck: DeckTable
    cites: Cites
    tie_break: tuple[Literal["money", "cities"], ...]
    cities_start_step2: bool = True
    step2_phase: Literal["build", "power"]
    step2_before_step3: bool = False
    last_step: Literal[1, 3] = 3
    # The parameters of each special rule in play, by the name of its file in `pgref.special`.
    special: dict[str, dict[str, Any]] = Field(default={})
    # No source covers this combination of tables. It is inferred, always or for the player counts
    # in `inferred_with`, or refused for those in `uncovered`.
    inferred: bool = False
    inferred_with: tuple[PlayerCount, ...] = ()
    uncovered: tuple[PlayerCount, ...] = ()
