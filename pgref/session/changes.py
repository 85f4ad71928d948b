"""What a change did to the game, found by comparing the position as written before and after."""

from collections.abc import Iterator
from typing import NamedTuple

from pgref.answers.answer import Data
from pgref.engine.check import faults
from pgref.engine.position import Position
from pgref.findings import Finding, finding
from pgref.notation.document import to_document
from pgref.notation.writing import Writer
from pgref.wording.blocks import Block, Line
from pgref.wording.findings import sentence
from pgref.wording.words import Words

_MOST_SHOWN = 8


class Change(NamedTuple):
    """In the notation's words. None where nothing was, or is, stated."""

    # A key, or a player's name.
    label: str
    old: str | None
    new: str | None


def written_lines(position: Position, language: str, *, in_record: bool = False) -> list[str]:
    return Writer(position.rules, language).position(position, in_record=in_record).splitlines()


def _facts(position: Position, language: str) -> dict[str, list[str]]:
    facts: dict[str, list[str]] = {}
    for line in written_lines(position, language):
        label, _, value = line.rpartition(": ")
        facts.setdefault(label, []).extend(value.split("; "))
    return facts


def _only_in(parts: list[str], others: list[str]) -> str | None:
    return "; ".join(part for part in parts if part not in others) or None


def _worded(change: Change, words: Words) -> str:
    if change.old is None:
        return f"{change.label}: {change.new}"
    new = change.new or words.say("not stated")
    return f"{change.label}: {change.old} → {new}"


class Edit(NamedTuple):
    before: Position
    after: Position
    # A move of the game, whose verdict tells what it did.
    is_play: bool = False
    remarks: tuple[Finding, ...] = ()

    def changes(self, language: str) -> tuple[Change, ...]:
        old, new = _facts(self.before, language), _facts(self.after, language)
        pairs = ((label, old.get(label, []), new.get(label, [])) for label in new | old)
        found = (Change(label, _only_in(a, b), _only_in(b, a)) for label, a, b in pairs)
        return tuple(change for change in found if change.old or change.new)

    def data(self) -> Data:
        return {
            "changes": [change._asdict() for change in self.changes("en")],
            "remarks": [remark.kind for remark in self.remarks],
            "position": to_document(self.after),
        }

    def _cash_left(self, words: Words) -> Iterator[str]:
        for player in self.after.players:
            if player.money not in (None, self.before.player(player.name).money):
                yield words.say("{player} now has {money}.", player=player.name, money=player.money)

    def _differences(self, words: Words) -> Iterator[str]:
        # What was overwritten matters more than what is new.
        changes = sorted(self.changes(words.language), key=lambda change: change.old is None)
        yield from (_worded(change, words) for change in changes[:_MOST_SHOWN])
        if (more := len(changes) - _MOST_SHOWN) > 0:
            yield words.plural("And {count} more change.", "And {count} more changes.", more)

    def told_with(self, said: list[Block], language: str, *, is_verdict: bool) -> list[Block]:
        """The changes go after what was said, and before its closing notes.

        A verdict itself warns of an impossible position.
        """
        words = Words(language, self.after.rules)
        told = self._cash_left(words) if self.is_play else self._differences(words)
        lines = [*told, *(sentence(remark, words) for remark in self.remarks)]
        end = len(said)
        while end and getattr(said[end - 1], "style", None) == "note":
            end -= 1
        wrong = [] if is_verdict else faults(self.after)[:1]
        return [
            *(Line(sentence(finding("impossible", fault=fault), words), "no") for fault in wrong),
            *said[:end],
            *(Line(line, indent=1) for line in lines),
            *said[end:],
        ]
