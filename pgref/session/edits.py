"""One line's change to a kept game. Nothing is altered in place, so a refusal changes nothing."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pgref.answers.answer import Answer
from pgref.answers.game import Game
from pgref.answers.verdicts import judge_move, replay
from pgref.engine import moves as m
from pgref.engine.play import play
from pgref.engine.position import Player, Position
from pgref.engine.replay import Entry, Record, audit
from pgref.findings import InputError, Problem, Refusal
from pgref.folding import printable
from pgref.notation.lines import MAX_MOVES, clean_line
from pgref.notation.options import CHOICE_KEYS
from pgref.notation.reading import read_record
from pgref.notation.vocabulary import spellings
from pgref.notation.writing import Writer
from pgref.session.header import slot_of, with_position, with_typed_line
from pgref.session.kept import KeptGame
from pgref.session.record_text import RecordText, comment_of, statements_of
from pgref.tables import UserTable
from pgref.wording.catalogue import N_

HEADER_ONLY = {*CHOICE_KEYS, "players"}
# Given again, these add to what was stated rather than replace it.
_ADDING = ("player", "stock", "links")
_OWN_TABLE = N_("“{word}” comes from a file given when the shell was started, and cannot change.")


class Clerk(NamedTuple):
    """Applies a line to the position, and writes it into the record."""

    language: str = "en"
    # The record is saved, so it must stay one that `replay` can audit.
    auditable: bool = False

    def word(self, kind: str, meaning: str) -> str:
        return spellings(kind, meaning, self.language)[0]

    def blank_line(self, kept: KeptGame, name: str) -> str:
        """A player's line that says only that they have no houses."""
        return Writer(kept.position.rules, self.language).player_line(Player(name).with_cities(()))

    def state(self, kept: KeptGame, line: str) -> KeptGame:
        """A line of a position: part of the header until the moves begin, then a `set` move."""
        line, text = printable(line).strip(), clean_line(line)
        first, *_ = statements = statements_of(text)
        if first.key == "moves":
            return self.opened(kept)
        if {statement.key for statement in statements} & HEADER_ONLY:
            return self._choose(kept, line)
        if kept.record is not None and not kept.move_count:
            edited = self._in_header(kept, kept.record, line)
            # Once `moves:` has opened a new game, a header line must not take its set-up away.
            if edited.dealt or not (kept.dealt and kept.record.moves):
                return edited
        kept, correction = kept.reading(lambda reader: reader.correction(text))
        after = play(kept.position, correction).position
        return self._recorded(kept, correction, f"{self.word('command', 'set')} {line}", after)

    def _in_header(self, kept: KeptGame, record: RecordText, line: str) -> KeptGame:
        first, text = statements_of(line)[0], clean_line(line)
        stated = {slot_of(statement, kept) for statement in record.statements()}
        if first.key not in _ADDING or slot_of(first, kept) not in stated:
            if first.key in ("player", "unknown"):
                # A slip in a name must not seat a player, nor a first line pass for a title.
                kept.reading(lambda reader: reader.correction(text))
            return kept.reread(with_typed_line(record, line, kept))
        kept, correction = kept.reading(lambda reader: reader.correction(text))
        after = play(kept.position, correction).position
        record = with_position(kept.record or record, kept, after, self.language)
        return kept.reread(record.stating(filter(None, [comment_of(line).strip()])))

    def _choose(self, kept: KeptGame, line: str) -> KeptGame:
        """The tables and the seating, which decide how everything else reads."""
        first, *_ = statements = statements_of(line)
        own = {"map": kept.options.board, "deck": kept.options.deck}.get(first.key)
        if isinstance(own, UserTable) and first.value != own.name:
            raise InputError("own-table", message=_OWN_TABLE, word=first.head or first.key)
        record = with_typed_line(kept.record or RecordText.of(kept.written()), line, kept)
        if not kept.move_count and (kept.record or not kept.tracks_turns):
            return kept.reread(record)
        if not kept.tracks_turns and all(s.key == "players" for s in statements):
            if "player" not in record.stated():
                # Names with no player lines would be read as a new game.
                names = (player.name for player in kept.position.players)
                record = record.stating(self.blank_line(kept, name) for name in names)
            return kept.reread(record)
        # It may confirm what the moves were played under, or give an edition that nobody had.
        settles = first.key == "edition" and kept.record and "edition" not in kept.record.stated()
        with suppress(Problem):
            if (edited := kept.reread(record)).position == kept.position or settles:
                return edited
        key = next(s for s in statements if s.key in HEADER_ONLY)
        raise InputError("header-only", word=key.head or clean_line(line)[:60])

    def play(self, kept: KeptGame, move: m.Move, line: str = "") -> tuple[KeptGame, Answer]:
        """`line` is the move as typed. A refused move gives back the game that it was given."""
        before = self._ready_for(kept, move)
        if extended := _extending(before, move):
            (before, move), line = extended, ""
        verdict, after = judge_move(_for_judging(before, move), move)
        if not verdict.ok and (fitting := self._in_edition_that_fits(before, move)):
            before = fitting
            verdict, after = judge_move(before.game, move)
        if not verdict.ok:
            return kept, verdict
        return self._recorded(before, move, line, after)._replace(last_turn=(before, move)), verdict

    def _in_edition_that_fits(self, kept: KeptGame, move: m.Move) -> KeptGame | None:
        """Where nobody gave the edition, a game that is legal only in another is of that one."""
        record, line = kept.record, self.written(kept, move)
        if record and line and kept.dealt and "edition" in kept.game.defaults:
            with suppress(Problem):
                edition = kept.reread(record.with_move(line)).position.rules.edition
                return kept.reread(record.stating([f"edition: {edition}"]))
        return None

    def _ready_for(self, kept: KeptGame, move: m.Move) -> KeptGame:
        """Open the moves, unless the game can stay a position whose lines all still change."""
        if kept.record is None or kept.record.moves:
            return kept
        if isinstance(move, m.Mark) and kept.dealt:
            # Houses placed by hand before any move: the players are not playing a recorded game.
            return self.state(kept, self.blank_line(kept, move.player))
        map_only = not kept.tracks_turns and kept.position.zone is None
        if isinstance(move, m.Mark) or (map_only and isinstance(move, m.Build)):
            return kept
        return self._opened_faithfully(kept)

    def opened(self, kept: KeptGame) -> KeptGame:
        if kept.record is None or kept.record.moves:
            return kept
        return kept.reread(kept.record.with_move(self.word("key", "moves") + ":"))

    def _opened_faithfully(self, kept: KeptGame) -> KeptGame:
        """Above `moves:`, what a player's line leaves unknown has to be said, or it is none."""
        opened = self.opened(kept)
        if kept.record is None or opened.dealt or opened.position == kept.position:
            return opened
        writer, record = Writer(kept.position.rules, self.language), kept.record
        for player in kept.position.everyone:
            if player != opened.position.player(player.name):
                line = writer.player_line(player, in_record=True)
                record = with_typed_line(record, line, kept)
        return self.opened(kept._replace(record=record))

    def _folded(self, kept: KeptGame, after: Position) -> KeptGame | None:
        """The header with the move's result in it, unless no position can say that."""
        if kept.record is None or kept.record.moves:
            return None
        record = with_position(kept.record, kept, after, self.language)
        if not self.auditable:
            return kept.at(after)._replace(record=record)
        with suppress(Problem):  # What is saved must read back.
            read = kept.reread(record)
            if {*read.written().splitlines()} == {*kept.at(after).written().splitlines()}:
                return read
        return None

    def _appended(self, kept: KeptGame, move: m.Move, line: str, after: Position) -> KeptGame:
        record, line = self._opened_faithfully(kept).record, line or self.written(kept, move)
        if not (record and line):
            return kept.edited(after)._replace(move_count=kept.move_count + kept.tracks_turns)
        if self.auditable:
            _require_auditable(kept, move)
        if kept.move_count >= MAX_MOVES:
            raise InputError("too-many-moves", limit=MAX_MOVES)
        record = record.with_move(clean_line(line) + comment_of(line))
        return kept.at(after)._replace(record=record, move_count=kept.move_count + 1)

    def _recorded(self, kept: KeptGame, move: m.Move, line: str, after: Position) -> KeptGame:
        played = self._folded(kept, after) or self._appended(kept, move, line, after)
        if "board" in kept.game.defaults and after.most_cities and played.record:
            return played.reread(played.record)  # The first house settles the board.
        return played

    def written(self, kept: KeptGame, move: m.Move) -> str:
        """Empty for a correction, whose fields the notation writes only as a whole position."""
        if isinstance(move, m.Force):
            forced = self.written(kept, move.move)
            return forced and f"{self.word('command', 'force')} {forced}"
        if isinstance(move, m.Mark):
            marks = [*(f"-{city}" for city in move.lifted), *(f"+{city}" for city in move.placed)]
            return f"{move.player} {', '.join(marks)}"
        writer = Writer(kept.position.rules, self.language)
        return "" if isinstance(move, m.Correct) else writer.move(move)


def _for_judging(kept: KeptGame, move: m.Move) -> Game:
    """In a dealt game, an edition that nobody gave is worth naming only where it sets a price."""
    if not kept.dealt or isinstance(move, m.Build | m.Buy):
        return kept.game
    return kept.game._replace(defaults=tuple(set(kept.game.defaults) - {"edition"}))


def _extending(kept: KeptGame, move: m.Move) -> tuple[KeptGame, m.Move] | None:
    """A second purchase or build straight after the first: the game before both, and their sum."""
    if not kept.tracks_turns or kept.last_turn is None or not isinstance(move, m.Buy | m.Build):
        return None
    earlier, first = kept.last_turn
    if not isinstance(first, m.Buy | m.Build) or first.player != move.player:
        return None
    if (kept.position.turn, kept.position.phase) == (move.player, earlier.position.phase):
        return None  # Where turns go round more than once, this is a new one.
    had, has = (game.position.player(move.player).money for game in (earlier, kept))
    paid = first.claim if had is None or has is None else had - has
    if move.claim is not None and paid is None:
        return None
    claim = None if move.claim is None or paid is None else paid + move.claim
    if isinstance(first, m.Build) and isinstance(move, m.Build):
        cities, bypassing = first.cities + move.cities, first.bypassing + move.bypassing
        return earlier, replace(move, cities=cities, claim=claim, bypassing=bypassing)
    if isinstance(first, m.Buy) and isinstance(move, m.Buy):
        markets = [market for market in (first.market, move.market) if market]
        tokens, two = first.tokens.plus(move.tokens), move.second_market or len(set(markets)) > 1
        return earlier, m.Buy(move.player, tokens, next(iter(markets), None), claim, two)
    return None


def _require_auditable(kept: KeptGame, move: m.Move) -> None:
    if kept.position.zone is None:
        audit(Record(kept.position, (Entry(None, "", move),)), need_zone=True)
    if not kept.move_count and not isinstance(move, m.Correct):
        for *_, fault in replay(read_record(kept.text(), kept.options)).body.faults:
            raise Refusal("impossible", fault.rule, fault=fault)
