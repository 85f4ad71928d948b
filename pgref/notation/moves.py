"""One move: a player, a verb, and its parts in any order."""

from contextlib import suppress
from dataclasses import dataclass, field

from pgref.engine import moves as m
from pgref.engine.position import Position
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import InputError
from pgref.notation.header import complete_order, read_key, read_player_line, require_dummy
from pgref.notation.lines import Line, clean_line
from pgref.notation.next_word import expect_end, naming_negatives, not_understood, skip_joiners
from pgref.notation.players import Fields
from pgref.notation.roster import DUMMY, Roster
from pgref.notation.scanner import Lexicon, Scanner
from pgref.notation.statements import statements_in
from pgref.notation.values import Values
from pgref.notation.vocabulary import lexicon, word
from pgref.tables import Plant

_CITY_VERBS = (None, "build", "place", "reserve")
_PLANT_VERBS = (None, "auction", "wins", "scrap", "power", "pass", "buy")


@dataclass
class _Parts:
    verb: str | None = None
    cities: tuple[str, ...] = ()
    plants: tuple[Plant, ...] = ()
    tokens: Tokens | None = None
    market: str | None = None
    second_market: bool = False
    amounts: list[int] = field(default_factory=list)
    bypassing: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    # 放弃 is both passing and scrapping.
    may_scrap: bool = False


def _move_from(name: str, parts: _Parts) -> m.Action | None:
    if len(parts.amounts) > 1 or (parts.options and parts.verb not in ("power", "pass")):
        return None
    amount = next(iter(parts.amounts), None)
    match parts.verb, parts.cities, parts.plants, parts.tokens, amount:
        case "buy", (), (), Tokens() as tokens, _:
            return m.Buy(name, tokens, parts.market, amount, parts.second_market)
        case _ if parts.market:
            return None
        case "bid", (), (plant,), None, int(bid):
            return m.Bid(name, bid, plant)
        case "auction" | "bid", (), (plant,), None, _:
            return m.Open(name, plant, amount)
        case "bid" | "auction", (), (), None, int(bid):
            return m.Bid(name, bid)
        case "pass", (), plants, None, None if not (plants and parts.may_scrap):
            return m.Pass(name, parts.options)
        case "wins" | "buy", (), (plant,), None, _:
            return m.Win(name, plant, amount)
        case "scrap" | "pass", (), (plant,), tokens, None:
            return m.Scrap(name, plant, tokens)
        case "scrap" | "pass", (), (), Tokens() as tokens, None:
            return m.Discard(name, tokens)
        case "build", (_, *_), (), None, _:
            return m.Build(name, parts.cities, amount, parts.bypassing)
        case "power", (), (_, *_), tokens, _:
            return m.Power(name, parts.plants, tokens, amount, parts.options)
        case "place" | "reserve" as task, (_, *_), (), None, None:
            return m.Pick(name, task, parts.cities)
    return None


class MoveReader:
    """Reads the moves that follow a position."""

    def __init__(self, position: Position, values: Values | None = None) -> None:
        self.position = position
        self.values = values or Values(position.rules)
        self.values.in_play = position.zone
        self.roster = Roster((player.name for player in position.players), position.player_count)
        options = [option for rule in position.special_rules for option in rule.options]
        self._options = lexicon("option", *options) if options else Lexicon()
        # A move may name someone new where a seat is known to be free, or nobody has a line.
        nobody_listed = all(player.is_only_a_name for player in position.players)
        self.anyone_may_join = nobody_listed or bool(position.unlisted)

    def read(self, text: str) -> m.Move:
        scanner = Scanner(clean_line(text))
        if scanner.match(lexicon("command", "force"))[1] > scanner.match(self.roster.lexicon)[1]:
            scanner.take(lexicon("command", "force"))
            scanner.skip_separators()
            return m.Force(self._action(scanner))
        return self._action(scanner)

    def unasked(self, text: str) -> str:
        """The text without the words that make a question of it."""
        known = (self.roster.lexicon, self.values.cities, lexicon("verb"))
        return Scanner(clean_line(text)).without(word("asking"), unless=known).strip()

    def question(self, text: str) -> m.Move:
        """A move, perhaps put as a question: "can Anna build Köln?"."""
        with suppress(InputError):
            return self.read(self.unasked(text))
        return self.read(text)  # May is also a name.

    def _action(self, scanner: Scanner) -> m.Action:
        commands = lexicon("command", "draw", "set")
        if scanner.match(commands)[1] > scanner.match(self.roster.lexicon)[1]:
            command = scanner.take(commands)
            scanner.skip_separators()
            if command == "set":
                return self.correction(scanner.rest())
            plant = self.values.plant(scanner)
            expect_end(scanner)
            return m.Draw(plant)
        name = self._player(scanner)
        scanner.skip_separators()
        if scanner.key in ("+", "-"):
            return self._mark(name, scanner)
        return self._completed(name, scanner, _Parts())

    def purchase(self, name: str, text: str) -> m.Buy:
        """The part of a buying move after its verb."""
        move = self._completed(name, Scanner(clean_line(text)), _Parts("buy"))
        if not isinstance(move, m.Buy):
            raise InputError("move-incomplete", word=text[:60])
        return move

    def cities(self, text: str, *, as_ends: bool = False) -> tuple[str, ...]:
        return self.values.city_list(Scanner(clean_line(text)), as_ends=as_ends)

    def _completed(self, name: str, scanner: Scanner, parts: _Parts) -> m.Action:
        with naming_negatives(scanner.text):
            while not scanner.done:
                self._read_part(scanner, parts)
                skip_joiners(scanner)
        if (move := _move_from(name, parts)) is None:
            raise InputError("move-incomplete", word=scanner.text[:60])
        return move

    def correction(self, text: str) -> m.Correct:
        """A line of a position, given while the game goes on."""
        first, *others = statements_in(Line(None, text))
        if first.key == "player":
            # The line must make sense as a player's before its name takes a seat.
            name, given = read_player_line(self.values, Roster(self.roster.names), first)
            return m.Correct(self._admit(name, freely=True), given)
        fields: Fields = {}
        for statement in (first, *others):
            roster = Roster(self.roster.names, max(1, len(self.roster.names)))
            fields |= read_key(self.values, roster, statement)
        return m.Correct(None, complete_order(self.position, fields))

    def _admit(self, text: str, *, freely: bool) -> str:
        name = self.roster.mention(text) if freely else self.roster.require(text)
        if name == DUMMY and self.position.dummy is None:
            require_dummy(self.position.rules, self.position.player_count)
            raise InputError("no-trust-here", "two-player-recharged")
        return name

    def _player(self, scanner: Scanner) -> str:
        start = scanner.at
        if name := scanner.take(self.roster.lexicon):
            return name
        if scanner.take(word("trust")):
            return self._admit(DUMMY, freely=False)
        ends = []
        for scanner.at in range(start + 1, len(scanner.atoms)):  # noqa: B020
            if scanner.key in ("+", "-", ":") or scanner.sees(lexicon("verb")):
                ends.append(scanner.at)
        if not ends:
            scanner.at = start
            if scanner.sees(lexicon("verb")):
                raise InputError("player-expected", word=scanner.text[:60])
            raise not_understood(scanner, self.roster.lexicon, lexicon("command"))
        # A name may hold a hyphen or a verb's character, so a space settles where it ends.
        atoms = scanner.atoms
        scanner.at = next((end for end in ends if atoms[end].start > atoms[end - 1].end), ends[0])
        text = scanner.text[atoms[start].start : atoms[scanner.at].start].strip()
        return self._admit(text, freely=self.anyone_may_join or scanner.key == "+")

    def _mark(self, name: str, scanner: Scanner) -> m.Mark:
        marks: dict[str, list[str]] = {"+": [], "-": []}
        sign = "+"
        while not scanner.done:
            if scanner.key in marks:
                sign = scanner.key
                scanner.at += 1
            marks[sign].append(self.values.city(scanner))
            scanner.skip_separators()
        return m.Mark(name, tuple(marks["+"]), tuple(marks["-"]))

    def _sees_jump(self, scanner: Scanner) -> bool:
        """跳 also begins 跳过, a pass."""
        return scanner.match(word("jump"))[1] > scanner.match(lexicon("verb"))[1]

    def _read_jump(self, scanner: Scanner, parts: _Parts) -> None:
        """Its city comes next or, as in "Sapporo with a jump", came last."""
        scanner.take(word("jump"))
        follows = scanner.take(word("in")) or scanner.sees(self.values.cities) or not parts.cities
        city = self.values.city(scanner) if follows else parts.cities[-1]
        parts.verb, parts.bypassing = "build", (*parts.bypassing, city)
        parts.cities += () if city in parts.cities else (city,)

    def _take_plant_bid_on(self, scanner: Scanner, parts: _Parts) -> Plant | None:
        """ "bids 6 on 4" and "bids 6 for plant 4" name one, and "bids for 6" does not."""
        start, is_for = scanner.at, scanner.sees(word("for"))
        figures = len(parts.amounts) + sum(a.number is not None for a in scanner.atoms[start:])
        led_in = scanner.take(word("bid-on")) and (figures > 1 or not is_for)
        scanner.take(word("filler"))
        labelled = scanner.take(lexicon("field", "plants"))
        numbered = scanner.match(word("number"), scanner.at + 1)[0]
        if (led_in or labelled or numbered) and self.values.take_money(scanner) is None:
            return self.values.plant(scanner)
        scanner.at = start
        return None

    def _read_part(self, scanner: Scanner, parts: _Parts) -> None:
        values, verb = self.values, parts.verb
        second_number = verb in ("auction", "wins", "buy") and (parts.plants or parts.tokens)
        if verb in _CITY_VERBS and (city := values.take_city(scanner)):
            parts.cities += (city,)
        elif verb in (None, "build") and self._sees_jump(scanner):
            self._read_jump(scanner, parts)
        elif (
            verb == "bid"
            and not parts.plants
            and (plant := self._take_plant_bid_on(scanner, parts))
        ):
            parts.plants = (plant,)
        elif option := scanner.take(self._options):
            parts.options += (option,)
        elif verb is None and scanner.sees(lexicon("verb")):
            parts.may_scrap = scanner.match(word("give-up"))[1] == scanner.match(lexicon("verb"))[1]
            parts.verb = scanner.take(lexicon("verb"))
        elif verb == "pass" and scanner.take(word("after-pass")):
            pass
        elif verb in _PLANT_VERBS and (run := values.take_fuel_run(scanner)):
            for fuel, count in run:
                parts.tokens = (parts.tokens or NO_TOKENS).plus(Tokens(**{fuel: count}))
        elif (money := values.take_money(scanner)) is not None:
            parts.amounts.append(money)
        elif scanner.take(word("for")):
            parts.amounts.append(values.amount(scanner))
        elif scanner.take(word("from")):
            # "from Köln" names a route, and the cheapest is charged whichever is named.
            if verb in (None, "build") and not values.take_city(scanner) and verb:
                raise values.city_error(scanner)
        elif scanner.take(word("in", "burn", "return")) or (
            verb in _PLANT_VERBS and scanner.take(lexicon("field", "plants"))
        ):
            if verb in ("scrap", "pass") and scanner.take(word("none")):
                parts.tokens = NO_TOKENS
        elif verb == "build" and values.take_field(scanner, "cities"):
            scanner.take_sign(":")
        elif verb in (None, "buy") and (market := values.take_market(scanner)):
            parts.second_market |= parts.market not in (None, market)
            parts.market = market
        elif verb in _PLANT_VERBS and not second_number and (plant := values.take_plant(scanner)):
            parts.plants += (plant,)
        elif (number := scanner.take_number()) is not None:
            parts.amounts.append(number)
        elif verb is None:
            raise not_understood(scanner, lexicon("verb"))
        elif verb in _CITY_VERBS:
            raise values.city_error(scanner)
        else:
            raise values.fuel_error(scanner)
