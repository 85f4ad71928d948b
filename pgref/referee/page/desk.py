"""The phone's own game, and beside it any that a link has brought. Neither overwrites the other."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

from pgref.findings import Problem
from pgref.referee.page import address, frame, keeping, turns
from pgref.referee.page.html import Action, Content, button, tag
from pgref.referee.page.links import from_fragment
from pgref.referee.page.registry import perform
from pgref.referee.page.screens.ask import ask
from pgref.referee.page.setback import Setback
from pgref.referee.page.shelf import Shelf
from pgref.referee.page.visit import Visit
from pgref.session.replies import Reply
from pgref.wording.blocks import Line

# What the browser keeps, by the name of its slot in store.js.
Slots = Mapping[str, str | None]
_VIEW_KEPT = ("tab", "player", "mode")
_OWN_ACTIONS = ("arrive", "catch_up", "keep_guest", "leave_guest")


def _object_in(text: str | None) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(found := json.loads(text or ""), dict):
            return found
    return {}


class Desk:
    def __init__(self, shelf: Shelf, language: str) -> None:
        self._shelf, self._language = shelf, language
        self.own = self._fresh()
        self.guest: Visit | None = None
        # What was last stored of each visit, so that only a change is written.
        self._marks: dict[str, object] = {}

    @property
    def visit(self) -> Visit:
        return self.guest or self.own

    def _fresh(self) -> Visit:
        return Visit(self._shelf, self._language)

    def _restored(self, slots: Slots, whose: str) -> Visit | None:
        visit = self._fresh()
        if text := slots.get(whose):
            keeping.restore(visit, text)
            self._marks[whose] = visit.mark
        elif _object_in(text := slots.get(f"format1_{whose}")):
            keeping.restore_format1(visit, text or "")
        else:
            return None
        return visit

    def _follow_link(self, fragment: str) -> None:
        if (self.guest and self.guest.origin == fragment) or not (
            shared := from_fragment(fragment)
        ):
            return
        guest = self._fresh()
        if not self.visit.tell(
            guest.session.load(shared.text, format1=shared.format1), quietly=True
        ):
            return
        guest.forget_history()
        guest.colours, guest.origin, guest.view.mode = shared.colours, fragment, "prices"
        turns.follow_turn(guest)
        self.guest = None if guest.position == self.own.position else guest

    def _follow_choice(self, asked: Mapping[str, str], remembered: Mapping[str, Any]) -> None:
        if self.visit.is_blank:
            address.set_up_as(self.visit, asked if "map" in asked else {**remembered, **asked})
        elif address.is_another_game(self.visit, asked):
            self.guest = self._fresh() if address.is_another_game(self.own, asked) else None
            if self.guest:
                address.set_up_as(self.guest, asked)

    def arrive(self, slots: Slots, search: str, fragment: str) -> None:
        self.own = self._restored(slots, "own") or self._fresh()
        self.guest = self._restored(slots, "guest")
        self._marks["guest"] = self._marks.get("guest", slots.get("format1_guest"))
        view, kept = self.visit.view, _object_in(slots.get("view"))
        if kept.get("tab") in frame.SCREENS:
            view.tab, view.player, view.mode = (kept[name] for name in _VIEW_KEPT)
        elif not view.unread:
            turns.follow_turn(self.visit)
        asked = dict(parse_qsl(search.removeprefix("?")))
        question = asked.pop("q", None)
        if from_fragment(fragment):
            self._follow_link(fragment)
        else:
            self._follow_choice(asked, _object_in(slots.get("chosen")))
        if self.own.is_blank and not (slots.get("own") or slots.get("format1_own")):
            self._marks["own"] = self.own.mark
        self._marks["chosen"] = address.choice_of(self.own)
        if question:
            ask(self.visit, question)

    def catch_up(self, text: str | None) -> None:
        """With what another tab has made of the phone's own game."""
        view = self.own.view
        if caught_up := self._restored({"own": text}, "own"):
            self.own = caught_up
            for name in _VIEW_KEPT:
                setattr(caught_up.view, name, getattr(view, name))

    def keep_guest(self) -> None:
        """The game that it replaces is one Undo away."""
        if (guest := self.guest) and self.own.tell(self.own.session.load(guest.session.text)):
            self.own.colours |= guest.colours
            self.own.view, self.guest = guest.view, None
            text = self.own.words.say("This is now your game. Undo brings back the one before.")
            self.own.view.said = [Line(text, "heading")]

    def leave_guest(self) -> None:
        self.guest = None

    def _carry_out(self, named: Action) -> None:
        name, *arguments = named
        try:
            if name in _OWN_ACTIONS:
                getattr(self, str(name))(*arguments)
            else:
                perform(self.visit, named)
        except Problem as problem:
            self.visit.tell(Reply(problem, self.visit.session.voice))
        except Setback as setback:
            self.visit.refuse([Line(self.visit.words.say(setback.message))])
        # With nothing of the phone's own to lose, there is nothing to ask.
        own = self.own
        if self.guest and own.is_blank and not own.has_history and not own.view.unread:
            self.own, self.guest = self.guest, None
        self.visit.finish()

    def _banner(self) -> Content:
        if self.guest is None:
            return None
        say = self.guest.words.say
        return tag(
            "div.row.guest",
            tag("p", say("From a link. Your own game is kept.")),
            button(("keep_guest",), say("Use this")),
            button(("leave_guest",), say("Back to mine")),
        )

    def _changed(self, slot: str, mark: object) -> bool:
        changed, self._marks[slot] = self._marks.get(slot) != mark, mark
        return changed

    def _to_keep(self) -> Slots:
        view = self.visit.view
        slots: dict[str, str | None] = {
            "view": json.dumps({k: getattr(view, k) for k in _VIEW_KEPT})
        }
        if self._changed("own", self.own.mark):
            slots["own"] = keeping.stored(self.own)
        if self._changed("guest", self.guest and self.guest.mark):
            slots |= {
                "guest": keeping.stored(self.guest) if self.guest else None,
                "format1_guest": None,
            }
        if self._changed("chosen", choice := address.choice_of(self.own)):
            slots["chosen"] = json.dumps(choice)
        return slots

    def reply(self, named: Action, fields: Mapping[str, str] | None = None) -> dict[str, Any]:
        self.visit.begin(fields or {})
        self._carry_out(named)
        visit = self.visit
        choice = address.choice_of(visit)
        return {
            "html": frame.draw(visit, self._banner()),
            "keep": self._to_keep(),
            "address": f"?{urlencode(choice)}{visit.origin or '' if self.guest else ''}",
            "holds": f"{self._language} {choice['map']} {visit.rules.edition}",
            **visit.errands,
        }
