"""What comes back for a line or an action."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from pgref.answers.answer import Answer, Data
from pgref.findings import Finding, Missing, Problem, Refusal
from pgref.session.subject import Voice
from pgref.wording.blocks import Block, Line, Verbatim
from pgref.wording.findings import problem_data
from pgref.wording.render import render
from pgref.wording.words import Words

if TYPE_CHECKING:
    from pgref.session.changes import Change, Edit


class Message(NamedTuple):
    """An answer of the session's own."""

    kind: str
    facts: Data
    worded: Callable[[Words], Iterable[Block]] = lambda _: ()
    # Given in the first language only, even at a table that reads two.
    once: bool = False

    @property
    def data(self) -> Data:
        return {"kind": self.kind, **self.facts}


def confirmation(kind: str, message: str, **facts: Any) -> Message:
    return Message(kind, facts, lambda words: [Line(words.say(message, **facts), "yes")])


def as_message(kind: str, text: str, **facts: Any) -> Message:
    """Text that is printed as it is."""
    return Message(kind, {"text": text, **facts}, lambda _: [Verbatim(text.rstrip("\n"))], True)


def page(kind: str, worded: Callable[[Words], Iterable[Block]], **facts: Any) -> Message:
    """Its `text` is left for the front to fill in, as only that can lay it out."""
    return Message(kind, {"text": None, **facts}, worded)


Outcome = Answer | Message | Problem


class Reply(NamedTuple):
    outcome: Outcome
    voice: Voice = Voice()
    # The kept game before and after, if it changed.
    edit: "Edit | None" = None
    # A legal move that was judged and not played, in the strict notation.
    move: str | None = None
    # A move of the kept game, whose board and edition need no repeating.
    is_play: bool = False
    # The notes on the kept game that an earlier reply gave.
    told: Sequence[Finding] = ()
    # A last line of the session's own.
    hint: str | None = None

    @property
    def kept(self) -> bool:
        return self.edit is not None

    @property
    def changes(self) -> tuple["Change", ...]:
        return self.edit.changes(self.languages[0]) if self.edit else ()

    @property
    def status(self) -> int:
        """0 for answered or legal, 1 for illegal or impossible, 2 for not understood."""
        outcome = self.outcome
        if isinstance(outcome, Problem):
            return 1 if isinstance(outcome, Refusal) else 2
        if isinstance(outcome, Message):
            return 0
        return 2 if self.question else int(not outcome.ok)

    @property
    def question(self) -> Finding | None:
        """The fact that is asked for, if that is the reply."""
        if isinstance(self.outcome, Missing):
            return self.outcome.finding
        pending = getattr(self.outcome, "pending", None)
        return pending.question if pending else None

    @property
    def ok(self) -> bool:
        return self.status == 0

    @property
    def languages(self) -> tuple[str, ...]:
        outcome, voice = self.outcome, self.voice
        if isinstance(outcome, Answer) and outcome.language and not voice.chosen:
            return (outcome.language,)
        # A record is written once, even for a mixed table.
        is_record = isinstance(outcome, Answer) and outcome.command == "new"
        once = is_record or (isinstance(outcome, Message) and outcome.once)
        return voice.languages[:1] if once else voice.languages

    def data(self) -> Data:
        """What --json prints."""
        outcome = self.outcome
        if isinstance(outcome, Problem):
            return problem_data(outcome, Words(self.languages[0], outcome.rules))
        return {**(self.edit.data() if self.edit else {}), **outcome.data}

    def blocks(self) -> list[Block]:
        outcome, edit = self.outcome, self.edit
        if edit is None and not isinstance(outcome, Message):
            hints = (Words(language).say(self.hint) for language in self.languages if self.hint)
            said = self._rendered(outcome, self.languages, game=not self.is_play)
            return [*said, *(Line(hint, indent=1) for hint in hints)]
        blocks: list[Block] = []
        for language in self.languages:
            said = self._said(language)
            blocks += edit.told_with(said, language) if edit else said
        return blocks

    def _said(self, language: str) -> list[Block]:
        if isinstance(self.outcome, Message):
            return list(self.outcome.worded(Words(language)))
        return self._rendered(self.outcome, [language], game=False)

    def _rendered(
        self, answer: Answer | Problem, languages: Sequence[str], *, game: bool
    ) -> list[Block]:
        if isinstance(answer, Answer) and self.told:
            answer = replace(answer, notes=tuple(n for n in answer.notes if n not in self.told))
        return render(answer, languages, why=self.voice.why, game=game, titles=self.voice.titles)
