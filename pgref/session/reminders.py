"""What a conversation adds to an answer, and what it has said already."""

from pgref.answers.answer import Answer
from pgref.engine.check import faults
from pgref.findings import Finding, finding
from pgref.notation.scanner import Scanner
from pgref.notation.vocabulary import word
from pgref.session.kept import KeptGame
from pgref.session.replies import Reply
from pgref.wording.catalogue import N_

_NOT_PLAYED = N_("Nothing was played: that was taken as a question.")
_TO_AMEND = N_(
    "To correct an earlier move, go back with “undo”, or change the money or a house by hand, as in “Anna -1” or “Anna +Essen”."
)
_LIKE_MOVES = ("judge", "fuel", "plan")


def _hint(answer: Answer, text: str, kept: KeptGame) -> str | None:
    if getattr(answer, "read_as", answer.command) not in _LIKE_MOVES:
        return None
    scanner = Scanner(text)
    if not answer.ok:
        return _TO_AMEND if scanner.holds(word("amending")) else None
    looks_played = answer.verdict.legal or scanner.sees(kept.game.reader().roster.lexicon)
    return _NOT_PLAYED if looks_played else None


class Reminders:
    """A note on the kept game, such as its board or why it is impossible, is given once."""

    def __init__(self) -> None:
        self._told: tuple[Finding, ...] = ()

    def added_to(self, reply: Reply, text: str, kept: KeptGame) -> Reply:
        answer, reply = reply.outcome, reply._replace(told=self._told)
        if reply.edit:
            self._told += tuple(finding("impossible", fault=f) for f in reply.edit.new_faults())
        if not isinstance(answer, Answer):
            return reply
        for note in (note for note in answer.notes if note not in self._told):
            is_standing = note.kind == "impossible" and note.facts["fault"] in faults(kept.position)
            # The verdict on a move leaves out how the game was read.
            if is_standing or (note in kept.game.notes and not (reply.kept or reply.is_play)):
                self._told += (note,)
        if reply.kept or not kept.tracks_turns:
            return reply
        return reply._replace(hint=_hint(answer, text, kept))
