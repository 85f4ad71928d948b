"""The referee with no browser: its HTML is read, and the actions written in it are sent back."""

import json
import re
from html.parser import HTMLParser
from typing import NamedTuple

from pgref.referee.page.desk import Desk
from pgref.referee.page.shelf import Shelf
from pgref.tables import Selection, shipped

EVERY_BOARD = Shelf(Selection(), tuple(shipped("boards")))
PICTURE = re.compile("<svg.*?</svg>", re.DOTALL)
CITY = re.compile("<g [^>]*data-city=[^>]*>")


class Element(NamedTuple):
    tag: str
    attributes: dict
    ancestors: list
    text: list

    def matches(self, name):
        return name.removeprefix(".") in self.attributes.get("class", "").split()

    @property
    def usable(self):
        inert = any("inert" in outer.attributes for outer in self.ancestors)
        return not inert and "disabled" not in self.attributes


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.open = [], []
        # Of a picture, only the cities are needed.
        self.feed(PICTURE.sub(lambda svg: "</g>".join([*CITY.findall(svg[0]), ""]), html))
        assert not self.open

    def handle_starttag(self, tag, attributes):
        self.elements.append(Element(tag, dict(attributes), self.open[:], []))
        if tag != "input":
            self.open.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag
        if tag != "a":
            self.handle_data(" ")

    def handle_data(self, text):
        for element in self.open:
            element.text.append(text)


class Paper:
    """As much of `Phone` as needs no browser. `storage` is what the browser would hold."""

    def __init__(self, language="en", shelf=EVERY_BOARD, storage=(), search="", fragment=""):
        self.desk, self.storage, self.taps = Desk(shelf, language), dict(storage), 0
        self._language, self._shelf, self._typed = language, shelf, {}
        self._send("arrive", self.storage, search, fragment)

    def _send(self, *action):
        self.reply = json.loads(json.dumps(self.desk.reply(action, self._typed)))
        self.storage |= self.reply["keep"]
        self.page, self._typed = Page(self.reply["html"]), {}

    def reload(self):
        search, mark, fragment = self.reply["address"].partition("#")
        return Paper(self._language, self._shelf, self.storage, search, mark + fragment)

    @property
    def position(self):
        return self.desk.visit.position

    def _controls(self):
        controls = (e for e in self.page.elements if "data-do" in e.attributes and e.usable)
        return [(tuple(json.loads(e.attributes["data-do"])), e) for e in controls]

    @property
    def actions(self):
        return [action for action, _ in self._controls()]

    def _tap_first(self, actions, wanted):
        action = next(actions, None)
        assert action, f"{wanted} is not on the screen, which reads: {self.read()}"
        self.taps += 1
        self._send(*action)

    def tap(self, *start):
        self._tap_first((a for a in self.actions if a[: len(start)] == start), start)

    def press(self, label):
        named = (
            (a, e.attributes.get("aria-label") or "".join(e.text)) for a, e in self._controls()
        )
        self._tap_first((action for action, text in named if label in text), label)

    def cities(self, *cities):
        for city in cities:
            drawn = (e for e in self.page.elements if e.attributes.get("data-city") == city)
            self._tap_first((("city", city) for e in drawn if e.usable), city)

    def type(self, name, text):
        assert any(e.attributes.get("name") == name for e in self.page.elements)
        self._typed[name] = text

    def read(self, *classes):
        """The words in each element of the last class, where it lies inside the others."""
        *outer, inner = " ".join(classes).split() or [None]
        found = (
            e
            for e in self.page.elements
            if (e.matches(inner) if inner else not e.ancestors)
            and all(any(a.matches(name) for a in e.ancestors) for name in outer)
        )
        return " ".join(" ".join("".join(e.text) for e in found).split())

    @property
    def marked_cities(self):
        marked = (e.attributes for e in self.page.elements if e.matches("selected"))
        return [attributes["data-city"] for attributes in marked]

    @property
    def text(self):
        return self.desk.visit.session.text
