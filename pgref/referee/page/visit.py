"""A game on the page: the session that keeps it, and what the reader is doing with it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pgref.answers.answer import Answer
from pgref.answers.game import Game
from pgref.drawing import houses_for
from pgref.drawing.pieces import House
from pgref.engine.moves import Choices
from pgref.engine.position import Player, Position
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import Finding, Problem
from pgref.referee.page.html import Action, Content
from pgref.referee.page.shelf import Shelf
from pgref.referee.page.sight import Sight
from pgref.session.replies import Reply
from pgref.tables import Plant, RuleSet
from pgref.wording.blocks import Block, Line
from pgref.wording.catalogue import N_
from pgref.wording.render import render
from pgref.wording.words import Words

_FIRST_PLAYERS = ("A", "B")
# Refusals whose usual words speak of records and options.
_IN_THE_PAGES_WORDS = {
    "header-only": N_("That cannot change during a game. Clear the table first."),
    "plant-in-other-deck": N_("That plant belongs to another deck. Choose the deck in the set-up."),
    "need-rules-file": N_("That game is under house rules that this site does not have."),
}


class Dialog(NamedTuple):
    title: str
    body: Content
    buttons: Content = None


class Upkeep(NamedTuple):
    """One that a kept game has just run, for the table to catch up with."""

    before: Position
    events: Sequence[Finding]


@dataclass
class Picks:
    """What has been picked out and not yet played. A move or a change of player ends it."""

    cities: tuple[str, ...] = ()
    # The most cities that the player's cash buys, in place of `cities`.
    spending: bool = False
    # The last of `cities` cannot be built, so the next one tapped takes its place.
    refused: bool = False
    basket: Tokens = NO_TOKENS
    plant: Plant | None = None
    bid: int | None = None


@dataclass
class View:
    """No answer is kept here that can be worked out again, so none goes out of date."""

    tab: str = "map"
    player: str | None = None
    # What a tap on the map does.
    mode: str = "houses"
    market: str | None = None
    # The market and fuel whose track is being set afresh.
    recounting: tuple[str, str] | None = None
    picks: Picks = field(default_factory=Picks)
    ticked: set[int] = field(default_factory=set)
    upkeep: Upkeep | None = None
    dialog: Callable[["Visit"], Dialog] | None = None
    draft: Any = None
    # The words in the box.
    line: str = ""
    # Text that would not load, kept in its box to be mended.
    unread: str = ""
    # What the last action has to say, and the fact that it lacks. It is tried again with that.
    said: Sequence[Block] = ()
    refused: bool = False
    lacking: Finding | None = None
    retry: Action | None = None


def _own_words(reply: Reply) -> str | None:
    outcome = reply.outcome
    return _IN_THE_PAGES_WORDS.get(outcome.finding.kind) if isinstance(outcome, Problem) else None


def question_in(reply: Reply) -> Finding | None:
    """The fact to ask for, if one would help."""
    return None if _own_words(reply) else reply.question


def as_refusal(blocks: Sequence[Block]) -> list[Block]:
    """With its first line in red, even where it only was not understood."""
    first, *rest = blocks
    return [first._replace(style="no") if isinstance(first, Line) else first, *rest]


class Visit:
    def __init__(self, shelf: Shelf, language: str) -> None:
        self.shelf = shelf
        self.language = language
        self.session = shelf.session(language, _FIRST_PLAYERS)
        self.colours: dict[str, str] = {}
        self.view = View()
        # The link that it came from.
        self.origin: str | None = None
        self._answered: tuple[Position | None, Sequence[Reply]] = None, ()
        self._sight = Sight(self.position)
        # The action in hand, the fields of the form that it came with, and what the browser is to do.
        self.action: Action = ()
        self.fields: Mapping[str, str] = {}
        self.errands: dict[str, str] = {}

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def position(self) -> Position:
        return self.session.position

    @property
    def rules(self) -> RuleSet:
        return self.position.rules

    @property
    def words(self) -> Words:
        """For the page's own messages."""
        return Words(self.language, self.rules, "referee", titles=True)

    @property
    def common_words(self) -> Words:
        """For pgref's findings."""
        return Words(self.language, self.rules, titles=True)

    @property
    def player(self) -> Player:
        """Whose houses a tap places, and for whom prices are given."""
        everyone = {player.name: player for player in self.position.everyone}
        wanted = (self.view.player, self.position.turn, *everyone)
        return next(
            (everyone[name] for name in wanted if name in everyone), Player(_FIRST_PLAYERS[0])
        )

    @property
    def sight(self) -> Sight:
        if self._sight.position is not self.position:
            self._sight = Sight(self.position)
        return self._sight

    @property
    def turn(self) -> Choices | None:
        return None if isinstance(turn := self.sight.turn, Finding) else turn

    @property
    def turn_lacks(self) -> Finding | None:
        return turn if isinstance(turn := self.sight.turn, Finding) else None

    @property
    def replies(self) -> Sequence[Reply]:
        """To the words in the box, for as long as the game stays as it was."""
        position, replies = self._answered
        return replies if position is self.position else ()

    @property
    def mark(self) -> object:
        """It changes whenever there is something new to store."""
        self.pieces()
        return self.session.kept, self.session.can_redo, dict(self.colours), self.view.unread

    @property
    def is_blank(self) -> bool:
        """Nothing is on the table but the choice of a game."""
        position = self.position
        facts = (position.stock, position.market, position.zone, position.links, position.round)
        players = tuple(map(Player, _FIRST_PLAYERS))
        bare = all(player.is_only_a_name for player in position.everyone)
        return position.players == players and bare and not any(facts)

    @property
    def has_history(self) -> bool:
        return self.session.can_undo or self.session.can_redo

    def begin(self, fields: Mapping[str, str]) -> None:
        """Before each action."""
        self.fields, self.errands = fields, {}
        self.view.said, self.view.refused = (), False

    def finish(self) -> None:
        """After each action. Other tables may not have the cities that were picked."""
        if not self.rules.board.whole.issuperset(self.view.picks.cities):
            self.view.picks = Picks()

    def worded(self, outcome: Answer | Problem) -> list[Block]:
        """Without naming the game, which is at the top of the page."""
        return render(outcome, [self.language], game=False, titles=True)

    def forget_history(self) -> None:
        """How a game was brought here is nothing to undo."""
        self.session.restore(self.session.saved_history() | {"earlier": [], "later": []})

    def pieces(self) -> dict[str, House]:
        """Each player's house. A colour that was handed out stays with its player."""
        names = [player.name for player in self.position.everyone]
        label = self.common_words.player
        owners = {self.colours[name]: name for name in reversed(names) if name in self.colours}
        chosen = {label(name): colour for colour, name in owners.items()}
        pieces = dict(zip(names, houses_for(list(map(label, names)), chosen), strict=True))
        self.colours |= {name: piece.colour for name, piece in pieces.items()}
        return pieces

    def blocks_of(self, reply: Reply) -> list[Block]:
        message = _own_words(reply)
        return [Line(self.words.say(message))] if message else reply.blocks()

    def tell(self, reply: Reply, *, quietly: bool = False) -> bool:
        """Pass on what the session says to an action. `quietly` passes on only a refusal."""
        if fact := question_in(reply):
            self.lack(fact)
        elif not reply.ok:
            self.refuse(self.blocks_of(reply))
        elif not quietly:
            self.view.said = reply.blocks()
        return reply.ok

    def refuse(self, blocks: Sequence[Block]) -> None:
        self.view.said, self.view.refused = as_refusal(blocks), True

    def answer(self, replies: Sequence[Reply]) -> None:
        self._answered, self.view.lacking = (self.position, replies), None
        for reply in replies:
            if fact := question_in(reply):
                self.lack(fact)

    def lack(self, fact: Finding) -> None:
        self.view.lacking, self.view.retry = fact, self.action
