"""Moves and positions written out, so that they read back the same."""

from collections.abc import Iterable, Iterator

from pgref.engine import moves as m
from pgref.engine.position import TRUST, Player, Position
from pgref.engine.tokens import Tokens
from pgref.notation.document import zone_json
from pgref.notation.vocabulary import meanings, spellings
from pgref.tables import Plant, RuleSet, UserTable, table_names
from pgref.tables.board import Named
from pgref.tables.files import name_of


class Writer:
    def __init__(self, rules: RuleSet, language: str = "en") -> None:
        self.rules = rules
        self.language = language

    def _word(self, kind: str, meaning: str) -> str:
        if meaning not in meanings(kind):
            return meaning
        return spellings(kind, meaning, self.language)[0].replace("-", " ")

    def _name(self, name: str) -> str:
        return self._word("word", "trust") if name == TRUST else name

    def _list(self, items: Iterable[str]) -> str:
        return ", ".join(items) or self._word("word", "none")

    def _cities(self, cities: Iterable[str]) -> str:
        table = self.rules.board.table.cities
        return self._list(table[city].name_in(self.language) or city for city in cities)

    def _regions(self, regions: Iterable[str]) -> str:
        named = self.rules.board.table.regions
        return self._list(named.get(id_, Named()).name_in(self.language) or id_ for id_ in regions)

    def _table(self, folder: str, table: str | UserTable) -> str:
        if self.language == "en" or isinstance(table, UserTable):
            return name_of(table)
        return str(table_names(folder, table)[self.language])

    def _plants(self, plants: Iterable[Plant]) -> str:
        return self._list(plant.id for plant in plants)

    def _tokens(self, tokens: Tokens) -> str:
        return self._list(f"{n} {self._word('fuel', fuel)}" for fuel, n in tokens.present().items())

    def _part(self, meaning: str, value: object) -> str:
        if value is None:
            return ""
        text = self._tokens(value) if isinstance(value, Tokens) else value
        return f" {self._word('word', meaning)} {text}"

    def _verb_and_rest(self, move: m.Action) -> tuple[str, str]:
        match move:
            case m.Open(_, plant, bid):
                return "auction", plant.id + self._part("for", bid)
            case m.Win(_, plant, price):
                return "wins", plant.id + self._part("for", price)
            case m.Bid(_, bid):
                return "bid", str(bid)
            case m.Scrap(_, plant, returned):
                return "scrap", plant.id + self._part("return", returned)
            case m.Buy(_, tokens, market, claim):
                source = self._part("from", market and self._word("market", market))
                return "buy", self._tokens(tokens) + source + self._part("for", claim)
            case m.Build(_, cities, claim):
                return "build", self._cities(cities) + self._part("for", claim)
            case m.Power(_, plants, burn, claim):
                burnt = self._part("burn", burn if burn and any(burn) else None)
                return "power", self._plants(plants) + burnt + self._part("for", claim)
            case m.Place(_, cities):
                return "place", self._cities(cities)
            case m.Reserve(_, city):
                return "reserve", self._cities([city])
            case m.Pass():
                return "pass", ""
        raise ValueError(f"{type(move).__name__} is not a move of the game")

    def move(self, move: m.Action) -> str:
        if isinstance(move, m.Draw):
            return f"{self._word('command', 'draw')} {move.plant.id}"
        verb, rest = self._verb_and_rest(move)
        return f"{move.player} {self._word('verb', verb)} {rest}".rstrip()

    def _line(self, key: str, value: object) -> str:
        return f"{self._word('key', key)}: {value}"

    def header(self, position: Position) -> Iterator[str]:
        """The tables, the zone and the seating."""
        selection = self.rules.selection
        yield self._line("map", self._table("boards", selection.board))
        yield self._line("edition", self._table("editions", selection.edition))
        if selection.deck != "base":
            yield self._line("deck", self._table("decks", selection.deck))
        if selection.variants:
            yield self._line(
                "variant", self._list(self._table("variants", v) for v in selection.variants)
            )
        if selection.house_rules:
            yield self._line("rules", selection.house_rules.name)
        for key, places in zone_json(position).items():
            if places:
                yield self._line(
                    "regions", self._cities(places) if key == "zone" else self._regions(places)
                )
        if position.seated:
            yield self._line("players", self._list(player.name for player in position.players))
        elif position.player_count:
            yield self._line("players", position.player_count)

    def _player(self, player: Player) -> str:
        parts = []
        if player.cities:
            parts.append(self._cities(player.cities))
        if player.unnamed_cities:
            parts.append(f"{player.city_count} {self._word('field', 'cities')}")
        if player.money is not None:
            parts.append(f"{self._word('field', 'money')} {player.money}")
        if player.plants is not None:
            parts.append(f"{self._word('field', 'plants')} {self._plants(player.plants)}")
        if player.fuel is not None and (any(player.fuel) or not player.fuel_assumed):
            parts.append(f"{self._word('field', 'fuel')} {self._tokens(player.fuel)}")
        if player.reserved:
            parts.append(f"{self._word('field', 'reserved')} {self._cities([player.reserved])}")
        return f"{self._name(player.name)}: {'; '.join(parts) or self._list(())}"

    def _stock(self, position: Position) -> Iterator[str]:
        for market, stock in position.stock.items():
            label = f"{self._word('market', market)}: " if len(self.rules.markets) > 1 else ""
            counts = self._list(f"{self._word('fuel', fuel)} {n}" for fuel, n in stock.items())
            yield self._line("stock", label + counts)

    def state(self, position: Position) -> Iterator[str]:
        for key in ("round", "step", "turn", "to_box"):
            if (value := getattr(position, key)) is not None:
                yield self._line(key, value)
        if position.phase:
            yield self._line("phase", self._word("phase", position.phase))
        for key in ("order", "bought", "passed"):
            if names := getattr(position, key):
                yield self._line(key, self._list(map(self._name, names)))
        for key in ("market", "open_pile"):
            if (plants := getattr(position, key)) is not None:
                yield self._line(key, self._plants(plants))
        if auction := position.auction:
            bid = f"{auction.plant.id} @ {auction.bid}{self._part('by', auction.bidder)}"
            yield self._line("auction", bid)
            if auction.out:
                yield self._line("out", self._list(auction.out))
        if position.just_bought:
            yield self._line("just_bought", position.just_bought.id)
        if position.discount is not None and self.rules.has_discount:
            yield self._line(
                "discount", self._plants([position.discount] if position.discount else [])
            )
        if position.uranium_stopped is not None and self.rules.uranium_stop:
            answer = "yes" if position.uranium_stopped else "no"
            yield self._line("uranium_stopped", self._word("word", answer))
        yield from self._stock(position)

    def position(self, position: Position) -> str:
        """All that the players can see."""
        players = map(self._player, position.everyone)
        return "".join(
            f"{line}\n" for line in (*self.header(position), *self.state(position), *players)
        )

    def new_record(self, header: Position) -> str:
        lines = [*self.header(header), *self.state(header), self._line("moves", "").rstrip()]
        return "".join(f"{line}\n" for line in lines)
