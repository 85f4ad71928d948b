"""One line's change to the table. Nothing is altered in place, so a refusal changes nothing."""

from contextlib import suppress
from typing import NamedTuple

from pgref.answers.verdicts import judge_move, replay
from pgref.engine import moves as m
from pgref.engine.check import house_faults
from pgref.engine.position import Player
from pgref.findings import InputError, Missing, Problem, Refusal
from pgref.folding import printable
from pgref.notation.choosing import CHOICE_KEYS
from pgref.notation.header import read_key
from pgref.notation.lines import MAX_MOVES, MAX_TEXT_BYTES, clean_line, require_size
from pgref.notation.reading import read_record
from pgref.notation.scanner import Scanner
from pgref.notation.statements import Statement
from pgref.notation.vocabulary import lexicon, spellings
from pgref.shell.editing import player_line, with_header_line, with_player
from pgref.shell.replies import Outcome, ShellError, noted
from pgref.shell.sheet import comment_of, statements_of
from pgref.shell.table import Table
from pgref.tables import UserTable
from pgref.wording.catalogue import N_

HEADER_ONLY = {*CHOICE_KEYS, "players"}
_OWN_TABLE = N_("“{word}” comes from a file given when the shell was started, and cannot change.")


def read_move(table: Table, text: str) -> tuple[Table, m.Move]:
    """The move, and the table with any board, edition or player that it brings."""
    reader, defaults = table.fresh_reader(), table.game.defaults
    try:
        move = reader.read(text)
    except InputError as error:
        if "board" not in defaults and not error.finding.facts.keys() & set(defaults):
            raise
        table = table.reread(table.sheet, lambda reader: reader.read(text))
        return table, table.fresh_reader().read(text)
    settled = {"board": reader.values.board_confirmed, "edition": reader.values.edition_confirmed}
    game = table.game._replace(defaults=tuple(c for c in defaults if not settled[c]))
    return table._replace(game=game, reader=reader), move


def _builds(move: m.Move) -> bool:
    return isinstance(m.action_of(move), m.Build)


def _read_seating_builder(table: Table, text: str, language: str) -> tuple[Table, m.Move]:
    """Where only the map is tracked, a first house brings its owner to the table."""
    try:
        return read_move(table, text)
    except InputError as error:
        if error.finding.kind != "unknown-player" or table.tracks_turns:
            raise
        with suppress(Problem):
            name = table.fresh_reader().roster.mention(error.finding.facts["word"])
            line = player_line(table, Player(name), language)
            seated, move = read_move(Clerk(language).state(table, line)[0], text)
            if _builds(move):
                return seated, move
        raise


class Clerk(NamedTuple):
    """Writes lines into the record."""

    language: str = "en"
    # The record is saved, so it must stay one that `replay` can audit.
    auditable: bool = False

    def _word(self, kind: str, meaning: str) -> str:
        return spellings(kind, meaning, self.language)[0]

    def state(self, table: Table, line: str) -> tuple[Table, Outcome]:
        """A line of a position: part of the header until the moves begin, then a `set` move."""
        line, text = printable(line).strip(), clean_line(line)
        statements = statements_of(text)
        first, keys = statements[0], {statement.key for statement in statements}
        _require_known_key(table, first)
        if first.key == "moves":
            if first.value:
                return self.play(table, first.value)
            opened = self._opened(table)
            return opened, noted(opened.game)
        own = {"map": table.options.board, "deck": table.options.deck}.get(first.key)
        if isinstance(own, UserTable) and first.value != own.name:
            raise ShellError("own-table", message=_OWN_TABLE, word=first.head or first.key)
        if table.move_count and keys & HEADER_ONLY:
            edited = self._late_header_line(table, line, text)
            return edited, noted(edited.game)
        if not table.move_count:
            edited = table.reread(with_header_line(table, line, text, self.language))
            # Once `moves:` has opened a new game, a header line must not take its set-up away.
            if keys & HEADER_ONLY or edited.new_game or not (table.new_game and table.sheet.moves):
                return edited, noted(edited.game)
        return self.play(table, f"{self._word('command', 'set')} {text}{comment_of(line)}")

    def _late_header_line(self, table: Table, line: str, text: str) -> Table:
        """It may confirm what the moves were played under, or seat a table that has no turns."""
        statements = statements_of(text)
        sheet = with_header_line(table, line, text, self.language)
        if not table.tracks_turns and all(s.key == "players" for s in statements):
            if "player" not in sheet.stated():
                # Names with no player lines would be read as a new game.
                players = (Player(player.name) for player in table.position.players)
                sheet = sheet.stating(player_line(table, p, self.language) for p in players)
            return table.reread(sheet)
        with suppress(Problem):
            if (edited := table.reread(sheet)).position == table.position:
                return edited
        key = next(s for s in statements if s.key in HEADER_ONLY)
        raise InputError("header-only", word=key.head or text[:60])

    def play(self, table: Table, line: str) -> tuple[Table, Outcome]:
        """A refused move gives back the table that it was given."""
        text = clean_line(line)
        if stated := _after_set(table, text):
            first = statements_of(stated)[0]
            if first.key in HEADER_ONLY:
                return self.state(table, stated)
            _require_known_key(table, first)
        if not table.sheet.moves and (folded := self._play_in_header(table, text)):
            return folded
        before, move = _read_seating_builder(self._opened(table), text, self.language)
        verdict, after = judge_move(before.game, move)
        if not verdict.ok:
            return table, verdict
        if self.auditable:
            _require_auditable(before, move)
        if before.move_count >= MAX_MOVES:
            raise InputError("too-many-moves", limit=MAX_MOVES)
        sheet = before.sheet._replace(moves=(*before.sheet.moves, text + comment_of(line)))
        require_size(sheet.text, MAX_TEXT_BYTES)
        if not before.move_count:
            return before.reread(sheet), verdict
        game = before.game._replace(position=after)
        return before._replace(sheet=sheet, game=game, move_count=before.move_count + 1), verdict

    def _opened(self, table: Table) -> Table:
        if table.sheet.moves:
            return table
        return table.reread(table.sheet._replace(moves=(self._word("key", "moves") + ":",)))

    def _play_in_header(self, table: Table, text: str) -> tuple[Table, Outcome] | None:
        """A table that tracks only the map stays a position, so any of its lines can still change."""
        before, move = _read_seating_builder(table, text, self.language)
        map_only = not before.tracks_turns and before.position.zone is None
        if not (isinstance(move, m.Mark) or (map_only and isinstance(move, m.Build))):
            return None
        if before.new_game:
            # Houses placed by hand before any move: the players are not playing a recorded game.
            line = player_line(before, Player(move.player), self.language)
            before, _ = read_move(before.reread(before.sheet.stating([line])), text)
        verdict, after = judge_move(before.game, move)
        if not verdict.ok:
            return table, verdict
        player = after.player(move.player)
        with suppress(Problem):
            line = player_line(before, player, self.language)
            edited = before.reread(with_player(before, player, line))
            if edited.position == after and not any(house_faults(after)):
                return edited, verdict
        return None


def _require_known_key(table: Table, statement: Statement) -> None:
    """As a record's first line, this would be taken for a title."""
    if statement.key == "unknown":
        reader = table.fresh_reader()
        read_key(reader.values, reader.roster, statement)


def _after_set(table: Table, text: str) -> str:
    scanner, command = Scanner(text), lexicon("command", "set")
    if scanner.match(command)[1] <= scanner.match(table.reader.roster.lexicon)[1]:
        return ""
    scanner.take(command)
    scanner.skip_separators()
    return clean_line(scanner.rest())


def _require_auditable(table: Table, move: m.Move) -> None:
    if _builds(move) and table.position.zone is None:
        raise Missing("need-regions")
    if not table.move_count:
        for fault in replay(read_record(table.sheet.text, table.options)).data["faults"]:
            raise Refusal("impossible", fault["rule"], fault=fault)
