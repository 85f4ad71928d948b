"""The text of a record, edited so that its comments and spelling stay as they were."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pgref.folding import normalise, printable
from pgref.notation.lines import MAX_TEXT_BYTES, Line, clean_line, require_size, without_fences
from pgref.notation.statements import Statement, blaming, statements_in
from pgref.notation.titles import without_chat_prefix

_COMMENT = re.compile(r"^\s*[#＃].*|\s*[#＃](?![0-9０-９]).*")


def is_json(text: str) -> bool:
    return normalise(without_fences(text[:2000])).lstrip().startswith("{")


def comment_of(line: str) -> str:
    found = _COMMENT.search(printable(line))
    return found[0] if found else ""


def statements_of(line: str) -> list[Statement]:
    text = without_chat_prefix(clean_line(without_fences(line)))
    return statements_in(Line(None, text)) if text else []


def as_line(statement: Statement) -> str:
    has_key = statement.key != "player" and statement.value in statement.head
    return (
        f"{statement.key if has_key or not statement.head else statement.head}: {statement.value}"
    )


class RecordText(NamedTuple):
    header: tuple[str, ...] = ()
    # From the `moves:` line on. Empty for a position.
    moves: tuple[str, ...] = ()

    @classmethod
    def of(cls, text: str) -> "RecordText":
        lines = tuple(text.splitlines())
        for index, line in enumerate(lines):
            with blaming(index + 1):
                if any(statement.key == "moves" for statement in statements_of(line)):
                    return cls(lines[:index], lines[index:])
        return cls(lines)

    @property
    def text(self) -> str:
        return "\n".join((*self.header, *self.moves, ""))

    def statements(self) -> Iterator[Statement]:
        return (statement for line in self.header for statement in statements_of(line))

    def stated(self) -> set[str]:
        return {statement.key for statement in self.statements()}

    def stating(
        self, lines: Iterable[str], replacing: Callable[[Statement], bool] = lambda _: False
    ) -> "RecordText":
        """New header lines take the place of the first statement that they replace."""
        header, new = [], list(lines)
        for line in self.header:
            found = statements_of(line)
            kept = [statement for statement in found if not replacing(statement)]
            if kept == found:
                header.append(line)
                continue
            rewritten, new = [*map(as_line, kept), *new], []
            if comment := comment_of(line):
                rewritten[-1:] = [("".join(rewritten[-1:]) + comment).strip()]
            header += rewritten
        return self._replace(header=(*header, *new))

    def with_move(self, line: str) -> "RecordText":
        longer = self._replace(moves=(*self.moves, line))
        require_size(longer.text, MAX_TEXT_BYTES)
        return longer

    def without_move(self, number: int) -> "RecordText":
        """Take the move off this line of the text, and leave its comment."""
        index = number - len(self.header) - 1
        line = self.moves[index]
        marker = "" if index else re.split("(?<=[:：])", line)[0]
        rest = (marker + comment_of(line)).strip()
        kept = (rest,) if rest else ()
        return self._replace(moves=(*self.moves[:index], *kept, *self.moves[index + 1 :]))
