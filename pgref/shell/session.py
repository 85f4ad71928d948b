"""A conversation about one game. It needs no terminal, and prints nothing."""

from collections import deque

from pgref.answers.answer import Answer
from pgref.answers.verdicts import judge_move
from pgref.cli.app import invocation_of
from pgref.cli.request import Invocation
from pgref.findings import InputError, Problem
from pgref.notation.choosing import Options
from pgref.notation.lines import MAX_JSON_BYTES, clean_line, require_size, without_fences
from pgref.notation.reading import read_record
from pgref.notation.statements import blaming
from pgref.notation.titles import is_title
from pgref.shell import whole
from pgref.shell.changes import Clerk, read_move
from pgref.shell.commands import OWN, arguments_of, has_options, only_begins_with_command
from pgref.shell.guide import help_page, shown
from pgref.shell.replies import Notice, Outcome, Reply, ShellError, noted
from pgref.shell.running import run_command
from pgref.shell.saving import GameFile
from pgref.shell.sheet import as_line, is_json
from pgref.shell.sorting import asks, is_move_of_player, kind_of, without_question_mark
from pgref.shell.table import Table
from pgref.wording.catalogue import N_

_UNDO_DEPTH = 200
_IGNORED = Notice({"kind": "ignored"})
_JSON_FILE = N_(
    "{file} is JSON, which the shell reads but never changes. To play on, paste it into a shell with a new file."
)
_NOTHING_TO_UNDO = N_("There is nothing to undo.")
_UNDONE = N_("Taken back: {text}")
_READ = N_("The pasted game is on the table.")
_ALONE = N_("Type “{word}” on its own, not in a paste.")
_PASTE_REFUSED = N_("Nothing from the paste was kept.")


class Session:
    """Raises `Problem` if the file cannot be read, and then leaves it alone."""

    def __init__(
        self,
        file: str | None = None,
        options: Options | None = None,
        invocation: Invocation | None = None,
    ) -> None:
        self.invocation = invocation or Invocation()
        self.file = GameFile(file) if file else None
        self.finished = False
        self._clerk = Clerk(self.invocation.languages[0], auditable=self.file is not None)
        self._earlier: deque[tuple[Table, str]] = deque(maxlen=_UNDO_DEPTH)
        text = self.file.text if self.file else ""
        self.read_only = is_json(text)
        self.table = whole.opened(text, options or Options(), self._clerk)
        if not self.read_only and self.table.sheet.text.splitlines() != text.splitlines():
            self._keep(self.table)

    def enter(self, text: str) -> list[Reply]:
        """Answer one line, or a paste of several. A blank line has no reply; any other has one."""
        try:
            require_size(text, MAX_JSON_BYTES)
            lines = [line for line in text.splitlines() if line.strip()]
            if len(lines) > 1 or is_json(text):
                return self._paste(text)
            return [self._line(line) for line in lines]
        except Problem as problem:
            return [self._failure(problem, self.invocation)]

    def _failure(self, problem: Problem, invocation: Invocation) -> Reply:
        problem.rules = problem.rules or self.table.position.rules
        return Reply(problem, invocation)

    def _line(self, line: str) -> Reply:
        arguments = arguments_of(line, self.table)
        if arguments and arguments[0] in OWN and (own := self._own_command(*arguments)):
            return own
        table, reply = self._apply(self.table, line)
        self._commit(table, clean_line(line))
        return reply

    def _own_command(self, command: str, *words: str) -> Reply | None:
        """None if more words follow, as in "show me the income table"."""
        if command == "help" and len(words) == 1 and (named := arguments_of(words[0], self.table)):
            return self._line("help" if named[0] in OWN else f"{named[0]} --help")
        if words and not has_options([*words][:1]):
            return None
        invocation = invocation_of(words, self.invocation)
        if command == "help" or "--help" in words:
            return Reply(help_page(invocation.languages[0]), invocation)
        if command == "show":
            return Reply(shown(self.table, invocation.languages[0]), invocation)
        if command == "undo":
            return Reply(self._undo(), invocation)
        self.finished = True
        return Reply(Notice({"kind": "quit"}), invocation)

    def _apply(self, table: Table, line: str) -> tuple[Table, Reply]:
        """The table that the line would leave, and the reply."""
        if not (text := clean_line(without_fences(line))):
            return table, Reply(_IGNORED, self.invocation)
        if (arguments := arguments_of(line, table)) and arguments[0] not in OWN:
            return self._command(table, arguments, text)
        kind = kind_of(text, table)
        if kind == "question":
            return table, self._question(table, text)
        self._require_writable()
        enter = self._clerk.state if kind == "position" else self._clerk.play
        try:
            table, outcome = enter(table, line)
        except Problem as problem:
            problem.line = None  # It counts the lines of a record that is not kept.
            raise
        return table, Reply(outcome, self.invocation)

    def _command(self, table: Table, arguments: list[str], text: str) -> tuple[Table, Reply]:
        invocation = invocation_of(arguments, self.invocation)
        starts = arguments[0] == "new" and not self.read_only and whole.is_bare(table)
        if starts:
            arguments = arguments + [f"--with={as_line(s)}" for s in table.sheet.statements()]
        if arguments[0] == "ask" and not has_options(arguments):
            arguments = ["ask", "--", *arguments[1:]]
        try:
            outcome = run_command(arguments, table, invocation)
        except Problem as problem:
            if only_begins_with_command(arguments, problem):
                return table, self._question(table, text)
            return table, self._failure(problem, invocation)
        if starts and isinstance(outcome, Answer):
            table, _ = whole.replaced(table, outcome.data["record"], self._clerk)
        return table, Reply(outcome, invocation)

    def _question(self, table: Table, text: str) -> Reply:
        """A move with a question mark is judged, and not played."""
        move = table.reader.unasked(text)
        bare = without_question_mark(text)
        if is_move_of_player(move, table) or (bare != text and kind_of(bare, table) == "move"):
            try:
                before, read = read_move(table, move)
            except InputError:
                pass  # It only looked like a move.
            else:
                return Reply(judge_move(before.game, read)[0], self.invocation)
        return Reply(run_command(["ask", "--", text], table, self.invocation), self.invocation)

    def _paste(self, text: str) -> list[Reply]:
        """All of it or none."""
        if whole.is_whole_game(text):
            self._require_writable()
            table, lost = whole.replaced(self.table, text, self._clerk)
            outcome = noted(table.game, "pasted", _READ, lost)
            self._commit(table, clean_line(text.strip().splitlines()[0][:40]) + " …")
            return [Reply(outcome, self.invocation)]
        table, entered = self.table, []
        replies: list[Reply] = []
        for number, line in enumerate(text.splitlines(), start=1):
            try:
                with blaming(number):
                    if not (data := clean_line(without_fences(line))):
                        continue
                    entered.append(data)
                    table, reply = self._pasted_line(table, line, first=len(entered) == 1)
            except Problem as problem:
                reply = self._failure(problem, self.invocation)
            if _is_refusal(reply.outcome):
                nothing_kept = ShellError("paste-refused", message=_PASTE_REFUSED)
                return [reply, Reply(nothing_kept, self.invocation)]
            # Only the last of a run of position lines needs its echo.
            if replies and isinstance(replies[-1].outcome, Notice):
                replies.pop()
            replies.append(reply)
        self._commit(table, " … ".join(entered[:1] + entered[1:][-1:]))
        return replies or [Reply(_IGNORED, self.invocation)]

    def _pasted_line(self, table: Table, line: str, *, first: bool) -> tuple[Table, Reply]:
        text, arguments = clean_line(line), arguments_of(line, table)
        if arguments and arguments[0] in OWN:
            raise ShellError("alone", message=_ALONE, word=text[:60])
        if arguments or asks(text):
            return self._apply(table, line)
        kind = kind_of(text, table)
        if first and kind != "move" and is_title(text):
            return table, Reply(_IGNORED, self.invocation)
        if kind == "question":
            # Among lines of data, this is more likely a bad one than a question.
            return table, Reply(self._clerk.state(table, line)[1], self.invocation)
        return self._apply(table, line)

    def _require_writable(self) -> None:
        if self.file and self.read_only:
            raise ShellError("json-file", message=_JSON_FILE, file=self.file.name)

    def _keep(self, table: Table) -> None:
        if self.file:
            self.file.save(table.sheet.text)
        self.table = table

    def _commit(self, table: Table, what: str) -> None:
        before = self.table
        if table.sheet != before.sheet:
            self._keep(whole.with_box_named(table) if self.file else table)
            self._earlier.append((before, what))

    def _undo(self) -> Notice:
        """This session's changes in turn, then the moves that the record came with."""
        if self._earlier:
            table, what = self._earlier[-1]
            self._keep(table)
            self._earlier.pop()
        elif self.table.move_count and not self.read_only:
            sheet = self.table.sheet
            number, what, _ = read_record(sheet.text, self.table.options).entries[-1]
            self._keep(self.table.reread(sheet.without_move(number or 0)))
        else:
            raise ShellError("nothing-to-undo", message=_NOTHING_TO_UNDO)
        return noted(self.table.game, "undone", _UNDONE, text=what)


def _is_refusal(outcome: Outcome) -> bool:
    return isinstance(outcome, Problem) or (isinstance(outcome, Answer) and not outcome.ok)
