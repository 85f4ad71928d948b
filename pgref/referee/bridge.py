"""Where the page's script meets pgref: one JSON request in, one JSON reply out.

A request has an `action`, which names a `do_` method, that method's `arguments`, and the `text`
of the position and the `player` in hand. The script keeps the text; nothing is kept here but a
copy of the last one read.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from pgref.answers import building, verdicts
from pgref.answers.answer import Answer, Data
from pgref.answers.game import Game
from pgref.engine import moves as m
from pgref.engine.position import Position
from pgref.findings import Problem
from pgref.notation.numbers import counted
from pgref.notation.writing import Writer
from pgref.referee import questions, scoring, setting_up
from pgref.referee.club import Club
from pgref.referee.links import from_fragment
from pgref.referee.notice import Notice
from pgref.referee.sheet import Scribe, Sheet
from pgref.referee.verdict import Verdict, of_answer, of_plan, of_problem, to_json
from pgref.referee.view import view
from pgref.wording.blocks import Line
from pgref.wording.catalogue import N_
from pgref.wording.words import Words


class Referee:
    def __init__(self, club: Club, language: str) -> None:
        self.club = club
        self.language = language
        self._scribe = Scribe(club, language)
        self._sheet = self._fresh()
        self._player: str | None = None

    def reply(self, request: str) -> str:
        return json.dumps(self.handle(**json.loads(request)))

    def handle(
        self,
        action: str,
        text: str | None = None,
        player: str | None = None,
        arguments: Mapping[str, Any] | None = None,
    ) -> Data:
        """The view and the verdict. A request that fails leaves the position as it was."""
        unreadable = self._take_up(text)
        self._choose(player)
        try:
            verdict = unreadable or getattr(self, f"do_{action}")(**arguments or {}) or Verdict()
        except Problem as problem:
            problem.rules = problem.rules or self._position.rules
            verdict = of_problem(problem, self.language)
        except Notice as notice:
            verdict = Verdict([Line(self._words.say(notice.message, **notice.facts))], error=True)
        self._choose(self._player)
        return {
            "view": view(self._sheet, self.language, verdict.routes),
            "player": self._player,
            "verdict": to_json(verdict, self.language),
            "unreadable": unreadable is not None,
        }

    def _fresh(self) -> Sheet:
        return self._scribe.write(setting_up.empty_board(self.club.selection))

    def _take_up(self, text: str | None) -> Verdict | None:
        """Says why, if a stored position does not read under this build's tables."""
        try:
            if text != self._sheet.text:
                self._sheet = self._fresh() if text is None else self._scribe.read(text)
        except Problem as problem:
            self._sheet = self._fresh()
            return of_problem(problem, self.language)
        return None

    def _choose(self, player: str | None) -> None:
        names = [one.name for one in self._position.everyone]
        self._player = player if player in names else self._position.turn or next(iter(names), None)

    @property
    def _game(self) -> Game:
        return self._sheet.game

    @property
    def _position(self) -> Position:
        return self._game.position

    @property
    def _words(self) -> Words:
        return Words(self.language, self._position.rules, "referee")

    def _need_player(self) -> str:
        if self._player is None:
            raise Notice(N_("Add a player first."))
        return self._player

    def _write(self, position: Position) -> None:
        self._sheet = self._scribe.write(position)

    def _play(self, line: str, move: m.Move) -> Answer:
        answer, after = verdicts.judge_move(self._game, move)
        if answer.ok:
            self._sheet = self._scribe.after(self._sheet, line, after)
            if after.turn and isinstance(move, m.Turn):
                self._player = after.turn
        return answer

    def _planned(self, answer: Answer, *, one_city: bool = False) -> Verdict:
        verdict = of_plan(answer, self._words, one_city=one_city)
        if not verdict.cities:
            return verdict
        move = m.Build(answer.data["player"], tuple(verdict.cities))
        return verdict._replace(move=Writer(self._position.rules, self.language).move(move))

    def do_show(self) -> None:
        """Only the view."""

    def do_paste(self, text: str) -> Verdict:
        if not text.strip():
            raise Notice(N_("Paste or type a position first."))
        self._sheet = self._scribe.read(text)
        return of_answer(verdicts.check(self._game), self.language)

    def do_open(self, fragment: str) -> None:
        self._sheet = self._scribe.read(from_fragment(fragment))

    def do_restart(self, board: str) -> None:
        selection = self._position.rules.selection._replace(board=self.club.board(board))
        self._write(setting_up.empty_board(selection, self._position))

    def do_edition(self, edition: str) -> None:
        visible = self._scribe.write(self._position._replace(trust=None, discount=None))
        self._write(self.club.read(visible.text, edition).position)

    def do_regions(self, regions: Sequence[str]) -> None:
        self._write(setting_up.with_regions(self._position, regions))

    def do_count(self, count: int | None) -> None:
        self._write(setting_up.with_count(self._position, count))

    def do_step(self, step: int) -> None:
        self._play(f"set step: {step}", m.Correct(None, {"step": step}))

    def do_add_player(self) -> None:
        self._write(setting_up.with_newcomer(self._position))
        self._player = self._position.players[-1].name

    def do_rename(self, name: str, to: str) -> None:
        seat = [player.name for player in self._position.players].index(name)
        self._sheet = self._scribe.write_names(setting_up.renamed(self._position, name, to))
        if self._player == name:
            self._player = self._position.players[seat].name

    def do_remove(self, name: str) -> None:
        self._write(setting_up.without(self._position, name))

    def do_mark(self, city: str) -> Verdict:
        """Place the player's house, or lift it."""
        name = self._need_player()
        lifting = city in self._position.player(name).cities
        move = m.Mark(name, lifted=(city,)) if lifting else m.Mark(name, placed=(city,))
        answer = self._play(f"{name} {'-' if lifting else '+'}{city}", move)
        verdict = of_answer(answer, self.language)
        # Half-entered positions are often impossible; a price will say so when it matters.
        return verdict._replace(blocks=verdict.blocks[:1]) if answer.ok else verdict

    def do_price(self, cities: Sequence[str]) -> Verdict | None:
        if not cities:
            return None
        answer = building.plan(self._game, self._need_player(), cities=", ".join(cities))
        return self._planned(answer, one_city=len(cities) == 1)

    def do_spend(self, cash: str) -> Verdict:
        """With no figure, the player's own money."""
        label = self._words.say("Cash")
        budget = counted(cash, label, 0, scoring.LARGEST_FIGURE) if cash.strip() else None
        return self._planned(building.plan(self._game, self._need_player(), budget=budget))

    def do_ask(self, line: str) -> Verdict:
        """Answer a question, judge a move, or take in one more line of the position."""
        if not line.strip():
            raise Notice(N_("Type a move or a question first."))
        understood = questions.understand(self._game, line, self._player)
        if isinstance(understood, Answer):
            return of_answer(understood, self.language)
        line, move = understood
        if isinstance(move, m.Mark | m.Correct):
            return of_answer(self._play(line, move), self.language)
        answer, _ = verdicts.judge_move(self._game, move)
        return of_answer(answer, self.language)._replace(move=line if answer.ok else None)

    def do_play(self, move: str) -> Verdict:
        answer = self._play(move, self._game.reader().read(move))
        verdict = of_answer(answer, self.language)
        if not answer.ok:
            return verdict
        done = Line(self._words.say("The position is updated."), "heading")
        return verdict._replace(blocks=[done, *verdict.blocks])

    def do_score(self, form: Mapping[str, Mapping[str, str]]) -> Verdict:
        return of_answer(scoring.score(self._game, form, self.language), self.language)


def start(club: str, language: str) -> Referee:
    return Referee(Club.from_json(json.loads(club)), language)
