"""Moves and positions written out, so that they read back the same."""

from collections.abc import Iterator

from pgref.engine import moves as m
from pgref.engine.position import Player, Position
from pgref.engine.tokens import Tokens
from pgref.notation.document import zone_json
from pgref.notation.fields import fields_of
from pgref.notation.wordlist import Wordlist


class Writer(Wordlist):
    def _part(self, meaning: str, value: object) -> str:
        if value is None:
            return ""
        text = self.tokens(value) if isinstance(value, Tokens) else value
        return f" {self.word('word', meaning)} {text}"

    def _options(self, options: tuple[str, ...]) -> str:
        return "".join(f" {self.word('option', option)}" for option in options)

    def _verb_and_rest(self, move: m.Action) -> tuple[str, str]:
        match move:
            case m.Open(_, plant, bid):
                return "auction", plant.id + self._part("for", bid)
            case m.Win(_, plant, price):
                return "wins", plant.id + self._part("for", price)
            case m.Bid(_, bid, plant):
                return "bid", str(bid) + self._part("bid-on", plant and plant.id)
            case m.Scrap(_, plant, returned):
                return "scrap", plant.id + self._part("return", returned)
            case m.Discard(_, tokens):
                return "scrap", self.tokens(tokens)
            case m.Buy(_, tokens, market, claim):
                source = self._part("from", market and self.word("market", market))
                return "buy", self.tokens(tokens) + source + self._part("for", claim)
            case m.Build(_, cities, claim, bypassing):
                jump = self.word("word", "jump") + " "
                named = (jump * (city in bypassing) + self.cities([city]) for city in cities)
                return "build", self.listed(named) + self._part("for", claim)
            case m.Power(_, plants, burn, claim, options):
                burnt = self._part("burn", burn if burn and any(burn) else None)
                rest = burnt + self._part("for", claim) + self._options(options)
                return "power", self.plants(plants) + rest
            case m.Pick(_, task, cities):
                return task, self.cities(cities)
            case m.Pass(_, options):
                return "pass", self._options(options).strip()
        raise ValueError(f"{type(move).__name__} is not a move of the game")

    def move(self, move: m.Action) -> str:
        if isinstance(move, m.Draw):
            return f"{self.word('command', 'draw')} {move.plant.id}"
        verb, rest = self._verb_and_rest(move)
        return f"{move.player} {self.word('verb', verb)} {rest}".rstrip()

    def line(self, key: str, value: object) -> str:
        return f"{self.word('key', key)}: {value}"

    def header(self, position: Position) -> Iterator[str]:
        """The tables, the zone and the seating."""
        selection = self.rules.selection
        yield self.line("map", self.table("boards", selection.board))
        yield self.line("edition", self.table("editions", selection.edition))
        if selection.deck != "base":
            yield self.line("deck", self.table("decks", selection.deck))
        if variants := [self.table("variants", variant) for variant in selection.variants]:
            yield self.line("variant", self.listed(variants))
        if selection.house_rules:
            yield self.line("rules", selection.house_rules.name)
        for key, places in zone_json(position).items():
            if places:
                yield self.line("regions", (self.cities if key == "zone" else self.regions)(places))
        if position.seated:
            yield self.line("players", self.listed(player.name for player in position.players))
        elif position.player_count:
            yield self.line("players", position.player_count)

    def player_parts(self, player: Player, *, in_record: bool = False) -> dict[str, str]:
        """By field. A record's header must say which of cities and fuel are unknown."""
        parts = {}
        for name, field in fields_of(self.rules, player=True).items():
            if (value := field.of(player)) is not None:
                shown = self.tokens(value) if name == "fuel" else field.kind.write(self, value)
                parts[name] = f"{self.word('field', name)} {shown}"
        parts.pop("unnamed_cities", None)
        cities, unknown = self.word("field", "cities"), self.word("word", "unknown")
        if player.cities and player.unnamed_cities:
            more = (str(player.unnamed_cities), self.word("word", "more"))
            counted = " ".join(more if self.language == "en" else more[::-1])
            parts["cities"] = f"{self.cities(player.cities)}, {counted} {cities}"
        elif player.city_count:
            counted = f"{player.city_count} {cities}"
            parts["cities"] = counted if player.unnamed_cities else self.cities(player.cities)
        elif player.knows_cities:
            parts["cities"] = f"{self.word('word', 'lacking')} {cities}"
        elif in_record or len(parts) == 1:
            parts["cities"] = f"{cities} {unknown}"
        else:
            del parts["cities"]
        if player.fuel is not None and not any(player.fuel):
            parts["fuel"] = f"{self.word('word', 'lacking')} {self.word('field', 'fuel')}"
        elif player.fuel is None and in_record:
            parts["fuel"] = f"{self.word('field', 'fuel')} {unknown}"
        return dict(sorted(parts.items(), key=lambda part: part[0] != "cities"))

    def player_line(self, player: Player, *, in_record: bool = False) -> str:
        parts = self.player_parts(player, in_record=in_record)
        return f"{self.player(player.name)}: {'; '.join(parts.values())}"

    def state(self, position: Position) -> Iterator[str]:
        for field in fields_of(self.rules).values():
            value = field.shown(position) if field.shown else field.of(position)
            if value is not None:
                texts = field.kind.write(self, value).splitlines()
                yield from (self.line(field.name, text) for text in texts)

    def position(self, position: Position, *, in_record: bool = False) -> str:
        """All of the state but the hidden deck."""
        players = (self.player_line(player, in_record=in_record) for player in position.everyone)
        lines = (*self.header(position), *self.state(position), *players)
        return "".join(f"{line}\n" for line in lines)

    def new_record(self, header: Position) -> str:
        lines = [*self.header(header), *self.state(header), self.line("moves", "").rstrip()]
        return "".join(f"{line}\n" for line in lines)
