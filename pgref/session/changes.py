"""What a change did to the game, found by comparing the position as written before and after."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from pgref.answers.answer import Data
from pgref.engine.check import faults
from pgref.engine.order import standings
from pgref.engine.position import Position
from pgref.findings import Finding, Problem, finding
from pgref.notation.document import to_document
from pgref.notation.writing import Writer
from pgref.wording.blocks import Block, Line
from pgref.wording.findings import sentence
from pgref.wording.words import Words

_MOST_SHOWN = 8
# Keys that keep track of the turn. Changes to them are not listed beside those that players see.
_IMPLIED = ("due", "acted")
_TURN_KEEPING = (
    *_IMPLIED, "turn", "bought", "passed", "out", "just_bought", "step3_card", "to_box",
    "houses_built", "discount_unsold", "step2_due", "deck_stage",
)  # fmt: skip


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


def _in_prose(notation: str, words: Words) -> str:
    """With the language's own punctuation, and no space beside a Chinese word."""
    parts = (words.listed(part.split(", ")) for part in notation.split("; "))
    text = reduce(lambda text, more: words.say("{text}; {more}", text=text, more=more), parts)
    return text if text.isascii() else re.sub("(?<=[㐀-鿿]) | (?=[㐀-鿿])", "", text)


def _worded(change: Change, words: Words) -> str:
    new = _in_prose(change.new, words) if change.new else words.say("not stated")
    text = f"{_in_prose(change.old, words)} → {new}" if change.old else new
    return words.say("{label}: {text}", label=change.label, text=text)


def _remedy(fault: Finding, position: Position, words: Words) -> Iterator[Line]:
    with suppress(Problem):
        if fault.kind == "wrong-order":
            writer = Writer(position.rules, words.language)
            order = writer.listed(standing.player.name for standing in standings(position))
            line = writer.line("order", order)
            yield Line(words.say("If the houses are right, type “{text}”.", text=line), "hint", 1)


class Edit(NamedTuple):
    before: Position
    after: Position
    # A move of the game, whose verdict tells what it did.
    is_play: bool = False
    remarks: tuple[Finding, ...] = ()
    # The rules allowed it, so all that it can leave amiss is a draw or a scrap that is owed.
    is_judged: bool = False
    # An undo or a redo in a game with turns, whose reply says who is to act.
    is_travel: bool = False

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

    def _worth_listing(self, language: str) -> list[Change]:
        writer, found = Writer(self.after.rules, language), self.changes(language)
        keys = _TURN_KEEPING if self.is_travel else _IMPLIED
        hidden = {writer.word("key", key) for key in keys}
        changes = [change for change in found if change.label not in hidden]
        if self.is_travel:  # Nothing becomes unknown: an auction that is gone is over.
            return [change._replace(new=change.new or writer.listed(())) for change in changes]
        return changes or list(found)  # It was one of those keys that was typed.

    def _differences(self, words: Words) -> Iterator[str]:
        # What was overwritten matters more than what is new.
        changes = sorted(self._worth_listing(words.language), key=lambda change: change.old is None)
        yield from (_worded(change, words) for change in changes[:_MOST_SHOWN])
        if (more := len(changes) - _MOST_SHOWN) > 0:
            yield words.plural("And {count} more change.", "And {count} more changes.", more)

    def new_faults(self) -> list[Finding]:
        """What it made impossible."""
        found = [] if self.is_judged else faults(self.after)
        known = {fault.kind for fault in faults(self.before)} if found else ()
        return [fault for fault in found if fault.kind not in known]

    def told_with(self, said: list[Block], language: str) -> list[Block]:
        """The changes go after what was said, and before its closing notes."""
        words = Words(language, self.after.rules)
        told = self._cash_left(words) if self.is_play else self._differences(words)
        texts = [*told, *(sentence(remark, words) for remark in self.remarks)]
        lines = [Line(text, indent=1) for text in texts]
        for fault in self.new_faults()[:1]:
            lines.append(Line(sentence(finding("impossible", fault=fault), words), "no"))
            lines += _remedy(fault, self.after, words)
        end = len(said)
        while end and getattr(said[end - 1], "style", None) == "note":
            end -= 1
        return [*said[:end], *lines, *said[end:]]
