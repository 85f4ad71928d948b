"""A position, put together from its statements."""

from contextlib import suppress

from pgref.engine.corrections import with_fields, with_player_fields
from pgref.engine.hooks import states_of
from pgref.engine.position import Player, Position
from pgref.engine.setup import dummy_for
from pgref.engine.tokens import NO_TOKENS
from pgref.findings import Finding, InputError, finding
from pgref.notation.fields import fields_of, refuse_foreign
from pgref.notation.kinds import Reader, set_once
from pgref.notation.lines import clean_line
from pgref.notation.next_word import naming_negatives, suggestion
from pgref.notation.numbers import in_range, read_seating
from pgref.notation.options import CHOICE_KEYS, Options
from pgref.notation.players import Fields, read_player, with_overrides
from pgref.notation.roster import DUMMY, Roster, is_label, is_slip
from pgref.notation.scanner import Scanner, key_of
from pgref.notation.statements import Statement, blaming
from pgref.notation.values import Values
from pgref.notation.vocabulary import lexicon, word
from pgref.spelling import is_one_slip_from, nearest
from pgref.tables import PLAYER_COUNTS, STEPS, RuleSet
from pgref.tables.files import overlay

# Their values could pass for a player's, so only the spelling shows that a key was meant.
_MISTAKEN_FOR_PLAYERS = ("regions", "region", "区域", "fuel", "燃料", "moves", "supply")
_SET_UP_FIELDS = {"zone", "order", "market", "future", "links"}
_HIGHEST_OPENING_PLANT = 16


def require_dummy(rules: RuleSet, players: int | None) -> Player:
    for count in [players] if players else PLAYER_COUNTS:
        if dummy := dummy_for(rules, count):
            return dummy
    raise InputError("no-trust-here", "two-player-recharged", edition="recharged")


def _with_owner(roster: Roster, statement: Statement) -> Statement:
    """ "Anna's cities: Essen" as "Anna: cities: Essen", where Anna is known to be a player."""
    scanner = Scanner(statement.head)
    owner = scanner.take(roster.lexicon)
    scanner.take(word("whose"))
    label = scanner.rest()
    if owner and (lexicon("field").get(label) or lexicon("fuel").get(label)):
        return statement._replace(head=owner, value=f"{label}: {statement.value}")
    return statement


def read_player_line(values: Values, roster: Roster, statement: Statement) -> tuple[str, Fields]:
    statement = _with_owner(roster, statement)
    head, known = statement.head, roster.find(statement.head)
    if not known:
        if fuel := values.fuels.get(head):
            raise InputError("fuel-on-own-line", fuel=fuel, word=statement.value[:20])
        if lexicon("field").get(head):
            raise InputError("field-on-own-line", word=head)
        for key in _MISTAKEN_FOR_PLAYERS:
            if is_one_slip_from(key_of(head), key):
                raise InputError("key-or-player", word=head, near=key)
        if is_label(head):
            raise InputError("label-or-player", word=head[:60])
    try:
        fields = read_player(Reader(values, roster), statement.value)
    except InputError as error:
        near = None if known else nearest(head, lexicon("key").spellings, 0.7)
        value_is_odd = error.finding.kind in ("unknown-city", "bare-number", "unknown-word")
        if near and value_is_odd and not Scanner(statement.value).sees(values.cities):
            raise InputError("unknown-key", word=head[:60], near=near) from None
        raise
    if not known and not statement.value and (near := nearest(head, lexicon("key").spellings, 0.8)):
        raise InputError("key-or-player", word=head, near=near)
    return roster.add(head), fields


def read_key(values: Values, roster: Roster, statement: Statement) -> Fields:
    if statement.key == "unknown":
        found = suggestion(Scanner(statement.value), lexicon("key"))
        exact = found["near"] and key_of(found["near"]) == key_of(found["word"] or "")
        raise InputError(
            "line-not-understood", word=statement.value[:60], near=None if exact else found["near"]
        )
    key, text = statement.key, statement.value
    if key in (*CHOICE_KEYS, "players", "moves"):
        raise InputError("header-only", word=statement.head or key)
    if not text:
        raise InputError("line-ends-early", word=f"{statement.head}:")
    if key == "zone" and not values.rules.limits.zone_cities:
        raise InputError("zone-by-region", "regions-count")
    with naming_negatives(text):
        if key in ("regions", "zone"):
            return {"zone": values.zone(Scanner(text))}
        if field := fields_of(values.rules).get(field_named(statement)):
            is_unknown = word("unknown").get(text) and not roster.find(text)
            return {
                field.name: None if is_unknown else field.kind.read(Reader(values, roster), text)
            }
    if not word("none", "no").get(text):
        refuse_foreign(values, key, statement.head)
    return {}


def field_named(statement: Statement) -> str:
    """阶段 1 to 3 is the Step, as most players use it. Anything else can only be a phase."""
    if statement.key != "stage":
        return {"draw_pile": "deck", "regions": "zone"}.get(statement.key, statement.key)
    numbers = [atom.number for atom in Scanner(statement.value).atoms if atom.number is not None]
    return "step" if numbers and numbers[0] in STEPS else "phase"


def _reading_order(statement: Statement) -> int:
    """Cities come first, since they tell the board, and "Anna" before "Anna's money"."""
    if statement.key == "player":
        return is_label(statement.head)
    return {"regions": 2, "order": 3}.get(statement.key, 4)


def _seating_in(statements: list[Statement]) -> Fields:
    seating: Fields = {}
    for line, _, text, head in (s for s in statements if s.key == "players"):
        with blaming(line):
            for field, value in read_seating(text).items():
                set_once(seating, field, value, head or "players")
    return seating


class Header:
    def __init__(self, values: Values, statements: list[Statement], options: Options) -> None:
        self.values = values
        self.lines: dict[str, int] = {}
        self.notes: list[Finding] = []
        # An added line has no number. It overrides the file's, and may not contradict another.
        layers = [[s for s in statements if (s.line is None) == added] for added in (False, True)]
        self.seating = _seating_in(layers[0]) | _seating_in(layers[1])
        if options.players is not None:
            self.seating |= read_seating(str(options.players))
        names = self.seating.get("names", ())
        self.count: int | None = self.seating.get("count")
        self.roster = Roster(names, self.count)
        skipped = (*CHOICE_KEYS, "players", *(("regions", "zone") if options.regions else ()))
        fields: list[Fields] = [{}, {}]
        players: list[dict[str, Fields]] = [{}, {}]
        if zone := options.regions or {s.key: s.value for s in statements}.get("regions"):
            with suppress(InputError):  # It tells which Frankfurt a player has. Faults can wait.
                values.zone(Scanner(clean_line(zone)))
        for statement in sorted(statements, key=_reading_order):
            if statement.key not in skipped:
                with blaming(statement.line):
                    if statement.key == "player":
                        self._read_player(statement, players[statement.line is None])
                    else:
                        self._read_key(statement, fields[statement.line is None])
        if len(fields[1].get("market") or ()) > values.rules.plant_market.on_sale:
            fields[0].pop("future", None)  # The added market has both rows.
        self.fields = overlay(*fields)
        self.players = {
            name: with_overrides(*(layer.get(name, {}) for layer in players))
            for name in players[0] | players[1]
        }
        self.fields["links"] = (*fields[0].get("links", ()), *fields[1].get("links", ()))
        if options.regions:
            self.fields["zone"] = values.zone(Scanner(clean_line(options.regions)))
        self.seated = bool(names) and len(names) == self.count

    def _read_player(self, statement: Statement, players: dict[str, Fields]) -> None:
        others = list(self.roster.names)
        name, fields = read_player_line(self.values, self.roster, statement)
        if name == DUMMY:
            require_dummy(self.values.rules, self.count)
        for other in others if name not in others else ():
            # Tim and Tom may both play, but then their lines give the same kind of thing.
            theirs = players.get(other)
            completes = theirs is None or (theirs and fields and not theirs.keys() & fields)
            if completes and is_slip(name, other):
                raise InputError("name-or-slip", word=name, player=other)
        known = players.setdefault(name, {})
        for field, value in fields.items():
            set_once(known, field, value, f"{name}: {field.removeprefix('unnamed_')}")

    def _read_key(self, statement: Statement, known: Fields) -> None:
        fields = read_key(self.values, self.roster, statement)
        if links := fields.pop("links", None):
            known["links"] = (*known.get("links", ()), *links)
        for market, stock in (fields.pop("stock", None) or {}).items():
            for fuel, count in stock.items():
                set_once(known.setdefault("stock", {}).setdefault(market, {}), fuel, count)
        for field, value in fields.items():
            set_once(known, field, value, statement.head)
        if statement.line:
            self.lines |= dict.fromkeys([*fields, field_named(statement)], statement.line)
        # In Traditional, 階段 is our own word for a Step.
        if statement.key == "stage" and "step" in fields and "階" not in statement.head:
            self.notes.append(finding("stage-is-step", step=fields["step"]))

    def is_new_game(self, *, has_moves: bool) -> bool:
        """Players are named, and nothing shows that play has begun."""
        fields = self.fields
        # Before the game, a special rule may already have noted something of a player's or its own.
        special = {state.key for state in states_of(self.values.rules)}
        in_play = any(
            given.keys() - ({"cities", "unnamed_cities"} if name == DUMMY else special) or not given
            for name, given in self.players.items()
        )
        opening = {"round": 1, "step": 1, "phase": "auction"}
        others = {key for key in fields if fields[key] != opening.get(key)} - _SET_UP_FIELDS
        if has_moves:
            return self.seated and not in_play and others <= {"stock", *special}
        others -= {state.key for state in states_of(self.values.rules) if state.kind == "cities"}
        late = any(plant.number > _HIGHEST_OPENING_PLANT for plant in fields.get("market") or ())
        return self.seated and not in_play and not others and not late

    def position(self, *, omitted_is_none: bool) -> Position:
        """`omitted_is_none` is for a player's cities and fuel."""
        rules, count = self.values.rules, self.count
        position = Position(
            rules,
            player_count=count,
            players=tuple(map(Player, self.roster.names)),
            seated=self.seated,
            dummy=require_dummy(rules, count) if DUMMY in self.players else dummy_for(rules, count),
        )
        usual = {"cities": (), "fuel": NO_TOKENS} if omitted_is_none else {}
        for name in (player.name for player in position.everyone):
            position = with_player_fields(position, name, usual | self.players.get(name, {}))
        with blaming(self.lines.get("order")):
            fields = complete_order(position, self.fields)
        with blaming(self.lines.get("supply") or self.lines.get("stock")):
            return with_fields(position, fields)


def complete_order(position: Position, fields: Fields) -> Fields:
    """An order must list everyone, and the Trust only where it plays."""
    named = {fields.get("turn"), *(fields.get("bought") or ()), *(fields.get("passed") or ())}
    if DUMMY in named or (DUMMY in (fields.get("order") or ()) and position.dummy is None):
        raise InputError("no-trust-here", "trust-order")
    if fields.get("order") is not None:
        left_out = [p.name for p in position.players if p.name not in fields["order"]]
        if left_out or not fields["order"]:
            raise InputError("order-incomplete", players=left_out)
    return fields


def with_step(position: Position, options: Options) -> Position:
    if options.step is None:
        return position
    return position._replace(step=in_range(options.step, "step", 1, len(STEPS)))
