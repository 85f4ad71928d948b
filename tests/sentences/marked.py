"""The marked sentences of examples/, and what each of them teaches."""

import random
import re
from pathlib import Path
from typing import NamedTuple

from pgref.answers.game import read_game
from pgref.engine.position import Player
from pgref.folding import fold, normalise
from pgref.session.sentences import features
from pgref.session.sentences.kinds import GENERAL
from pgref.session.sentences.lexicon import first_names
from pgref.session.sentences.roles import ASIDE, SORTS
from pgref.session.sentences.strangers import possible_names
from pgref.session.sentences.tagging import known_words, looks_of

FILES = sorted(Path(__file__).with_name("examples").glob("*.tsv"))
NO_POSITION = "-"
PHASES = ("any", "auction", "bidding", "fuel", "build", "power", "over")
ROLES = {
    "people": {"who", "in", "name"},
    "cities": {"to", "has", "via"},
    "figures": {
        "plant", "sum", "raise", "cash", "budget", "keep", "tokens", "held", "stock", "space",
        "supply", "cities", "powered", "new", "goal", "houses", "players", "step", "round", "rank",
    },
}  # fmt: skip
_NEED_NO_POSITION = ("refill", "setup", "plant", "path", "income", "fuel-fits", GENERAL)
_MARK = re.compile(r"\[([^][|]+)\|(\w+)\]")
_NO_GAME = read_game("")


class Example(NamedTuple):
    kind: str
    context: str
    text: str
    # The role of each marked span.
    marks: dict[tuple[int, int], str]
    is_correction: bool = False

    @classmethod
    def read(cls, kind, context, marked):
        text, *parts = _MARK.split(" ".join(normalise(marked).split()))
        marks = {}
        for inside, role, after in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            marks[len(text), len(text) + len(inside)] = role
            text += inside + after
        return cls(kind, context, text, marks)

    def spans(self, roles):
        return [span for span, role in self.marks.items() if role in roles]

    def role(self, word, sort):
        marked = (
            role
            for (start, end), role in self.marks.items()
            if start < word.end and word.start < end and role in ROLES[sort]
        )
        return next(marked, "name" if sort == "people" else ASIDE)


def examples():
    for path in FILES:
        for line in path.read_text(encoding="utf-8").splitlines():
            yield Example.read(*line.split("\t"))._replace(is_correction=path.stem == "corrections")


def _table(example, chance):
    """A position at which it could be said: its people are seated, and its plants mostly in play."""
    if example.context == NO_POSITION:
        return _NO_GAME
    cards = _NO_GAME.position.rules.cards
    numbers = [example.text[slice(*span)].lstrip("0") for span in example.spans({"plant"})]
    named = [cards[number] for number in numbers if number in cards and chance.random() < 0.9]
    on_sale = named[:1] if example.kind.startswith(("auction", "bid")) else []
    others = chance.sample(sorted(cards.values()), 14)
    names = dict.fromkeys(example.text[slice(*span)] for span in example.spans(ROLES["people"]))
    players = (*map(Player, names), Player("Owner", plants=(*others[6:], *named[len(on_sale) :])))
    position = _NO_GAME.position._replace(players=players, market=(*others[:6], *on_sale))
    return _NO_GAME._replace(position=position)


def _phase(example, chance):
    """Many a position gives no phase, and a table may be looked up in any."""
    varies = chance.random() < 0.4
    if example.context == NO_POSITION:
        at_any_time = varies and example.kind.startswith(_NEED_NO_POSITION)
        return chance.choice(PHASES) if at_any_time else None
    return "any" if varies and example.context not in ("bidding", "over") else example.context


def _name_lessons(example, chance):
    text, names = example.text, example.spans(ROLES["people"])
    typed = text.lower() if chance.random() < 0.4 and len(text.lower()) == len(text) else text
    for span, found in possible_names(typed, known_words(typed, _NO_GAME)[0]):
        yield "names", found, "name" if span in names else "word"


def lessons(example):
    """Each is the name of some weights, features, and the label that these should get."""
    chance = random.Random(example.text)
    game = _table(example, chance)
    words, _ = known_words(example.text, game)
    if example.marks:
        yield from _name_lessons(example, chance)
        names = example.spans(ROLES["people"])
    else:
        names = [(word.start, word.end) for word in words if fold(word.text) in first_names()]
    looks = looks_of(example.text, words, names, game, _phase(example, chance))
    yield "kinds", features.of_sentence(looks), example.kind
    for sort, tags in SORTS.items() if example.kind != GENERAL else ():
        roles = {}
        for word in (word for word in looks.significant if word.has(*tags)):
            found = features.of_word(looks, word, example.kind, roles)
            roles[word] = example.role(word, sort)
            yield sort, found, roles[word]
