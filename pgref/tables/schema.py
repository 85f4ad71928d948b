"""The shape of a rule set, once its tables are laid over one another."""

from typing import Annotated, Literal, get_args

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
RefillRow = tuple[Amount, Amount, Amount, Amount]


class Table(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, coerce_numbers_to_str=True
    )


class FuelTrack(Table):
    prices: tuple[Amount, ...]
    start: Amount
    supply_price: Amount | None = None


class Card(Table):
    fuel: Literal["coal", "oil", "garbage", "uranium", "hybrid", "ecological", "fusion"]
    amount: Annotated[int, Field(ge=0, le=8)]
    cities: Amount
    back: Literal["plug", "socket"] = "socket"
    disputed: bool = False


class Limits(Table):
    regions: ByCount
    boxed: ByCount
    max_plants: dict[PlayerCount, Small]
    step2: ByCount
    end: ByCount
    zone_cities: ByCount = Field(default={})
    boxed_plug: ByCount = Field(default={})
    boxed_socket: ByCount = Field(default={})
    boxed_plants: dict[PlayerCount, tuple[str, ...]] = Field(default={})
    market_size: ByCount = Field(default={})
    market_adds: ByCount = Field(default={})


class PlantMarket(Table):
    kind: Literal["two-rows", "planned"]
    size: Positive
    on_sale: Positive
    step3_size: Positive
    remove_outgrown: bool = False
    remove_if_none_sold: bool = False
    discount_bid: Amount | Literal[False] = False


class DeckTable(Table):
    layout: Literal["shuffled", "plug-and-socket", "ordered", "paired"]
    cards: tuple[str, ...]
    without: tuple[str, ...] = ()
    market: tuple[str, ...] = ()
    top: tuple[str, ...] = ()
    bands: tuple[Amount, Amount] = (0, 0)
    twins: Literal["old-lower", "new-lower"] | tuple[str, ...] = ()


class TrustTable(Table):
    players: tuple[Literal[2], ...]
    placing: tuple[Positive, ...]
    houses: Amount
    max_plants: Small
    place: Positive


class Cites(Table):
    deck: str
    fuel: str
    zone: str
    step2: str
    end: str
    tie_break: str
    two_players: str


class RuleTable(Table):
    income: Annotated[tuple[Amount, ...], Field(min_length=1)]
    start_money: Amount
    houses: Amount
    house_prices: tuple[Amount, Amount, Amount]
    storage_firings: Small
    tokens: dict[FuelName, Amount]
    markets: Annotated[tuple[str, ...], Field(min_length=1)]
    fuel: dict[str, dict[FuelName, FuelTrack]]
    refill: dict[str, dict[PlayerCount, tuple[RefillRow, RefillRow, RefillRow]]]
    plants: dict[str, Card]
    limits: Limits
    plant_market: PlantMarket
    deck: DeckTable
    cites: Cites
    tie_break: tuple[Literal["money", "cities"], ...]
    step2_phase: Literal["build", "power"]
    step2_before_step3: bool = False
    uranium_stop: tuple[str, ...] = ()
    trust: TrustTable | None = None
    last_step: Literal[1, 3] = 3
    max_cities: Positive | None = None
    reserve_first_city: bool = False
    # No source covers this combination of tables: it is either inferred, or refused for the
    # player counts listed.
    inferred: bool = False
    uncovered: tuple[PlayerCount, ...] = ()
