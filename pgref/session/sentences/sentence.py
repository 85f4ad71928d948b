"""A tagged sentence, and which of its words a reading has accounted for."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from pgref.answers.game import Game
from pgref.engine.position import Player, Position
from pgref.findings import finding
from pgref.session.sentences.patterns import cues, term
from pgref.session.sentences.reading import Unclear
from pgref.session.sentences.tagging import Tagged
from pgref.session.sentences.words import Word

ACTIONS = (
    "build",
    "buy",
    "take",
    "power",
    "light",
    "fire",
    "open",
    "bid",
    "won",
    "pass",
    "scrap",
    "store",
    "afford",
    "earn",
    "pay",
    "want",
    "have",
)

_TERSE = 6


class Doubt(Exception):
    """The sentence is of a known kind, but something in it must be asked about."""

    def __init__(self, unclear: Unclear) -> None:
        super().__init__(unclear.question.kind)
        self.unclear = unclear


def _known_of(position: Position) -> dict[str, bool]:
    return {
        "Seated": bool(position.players),
        "Counted": position.player_count is not None,
        "Underway": bool(position.turn or position.phase),
        "Market": bool(position.market),
        "Stock": bool(position.stock),
        "Bidding": position.auction is not None,
        "Auctions": position.phase == "auction",
        "Firings": position.phase == "power",
        "Over": position.phase == "over",
    }


class Sentence:
    def __init__(self, text: str, tagged: Tagged, game: Game, speaker: str | None) -> None:
        self.text = text
        self.words = tagged.words
        self.unknown = tagged.unknown
        self.game = game
        self.position = game.position
        self.speaker = speaker
        spoken = sum(not word.has("break", "the", "a", "piece", "asking") for word in self.words)
        self._fitted = _known_of(game.position) | {
            "Terse": spoken <= _TERSE and not self.unknown,
            "Understood": not self.unknown,
        }
        self.start_over()

    def has(self, *tags: str) -> bool:
        return any(word.has(*tags) for word in self.words)

    def fits(self, cue: str) -> bool:
        """See locales/sentences/cues.txt."""
        if cue not in self._fitted:
            self._fitted[cue] = any(all(map(self._meets, terms)) for terms in cues()[cue])
        return self._fitted[cue]

    def _meets(self, written: str) -> bool:
        wanted = term(written)
        found = any(map(wanted.fits, self.words)) or any(map(self.fits, wanted.cues))
        return found != wanted.forbidden

    def start_over(self) -> None:
        """Forget what the reading of another kind had made of the words."""
        self.used: set[Word] = set()
        # The facts given, as lines of a position.
        self.lines: list[str] = []

    def all(self, *tags: str) -> list[Word]:
        """The words with any of these tags that are still unused and not ruled out."""
        return [
            w for w in self.words if w.has(*tags) and w not in self.used and not w.has("excluded")
        ]

    def take(self, *tags: str) -> list[Word]:
        found = self.all(*tags)
        self.used.update(found)
        return found

    def take_numbers(self, *tags: str) -> list[int]:
        return [word.number for word in self.take(*tags) if word.number is not None]

    def values(self, tag: str) -> list[str]:
        return [*dict.fromkeys(word.value(tag) for word in self.all(tag))]

    def before(self, word: Word) -> list[Word]:
        """The words before it, nearest first."""
        return self.words[: self.words.index(word)][::-1]

    def after(self, word: Word) -> list[Word]:
        return self.words[self.words.index(word) + 1 :]

    def clause(self, word: Word) -> list[Word]:
        def until_break(words: Sequence[Word]) -> Sequence[Word]:
            return words[: next(at for at, other in enumerate(words) if other.has("break"))]

        return [*until_break(self.before(word))[::-1], word, *until_break(self.after(word))]

    def beside(self, word: Word, *tags: str) -> bool:
        """Whether its clause has a word with one of the tags."""
        return any(other.has(*tags) for other in self.clause(word))

    def doubt(
        self,
        kind: str,
        *awaits: str,
        line: str | None = None,
        within: str | None = None,
        **facts: Any,
    ) -> Doubt:
        within = within or f"{self.text}, {{}}"
        return Doubt(Unclear(finding(kind, **facts), line, within, awaits, tuple(self.lines)))

    def with_gap(self, at: int) -> str:
        """The sentence, with room for a word that it lacks."""
        return f"{self.text[:at]} {{}} {self.text[at:]}"

    @property
    def nobody(self) -> str:
        """What to call "me" where no players are listed."""
        return "我" if self.has("han") else "Me"

    def people(self) -> list[Word]:
        """Where the game lists players, nobody else is one: a stranger is asked about."""
        return [
            w
            for w in self.words
            if w.has("player", "me") or (w.has("someone") and not self.fits("Seated"))
        ]

    def name_of(self, person: Word | None) -> str:
        if person is not None and person.has("player"):
            if len(person.tags["player"]) > 1:
                raise self.doubt("which-player", "player", players=person.tags["player"])
            return person.value("player")
        if person is not None and person.has("someone"):
            typed = person.text.capitalize() if person.text.islower() else person.text
            return next(iter(person.tags["someone"]), typed)
        if not self.fits("Seated"):
            return self.nobody
        named = [word for word in self.words if word.has("player")]
        players = [player.name for player in self.position.players]
        if speakers := [word for word in named if word.has("speaker")]:
            return speakers[0].value("player")
        # The answer to "which player?" comes last.
        if named and named[-1] is self.words[-2] and self.words[-3].has("break"):
            return named[-1].value("player")
        me = self.speaker or self.position.turn or (players[0] if len(players) == 1 else None)
        if me is None or self.has("someone"):
            raise self.doubt("which-player", "player", players=players)
        return me

    def person_of(self, word: Word) -> Word | None:
        """Whom a word is about: "for Anna", else whoever does the deed, else the nearest name."""
        people = [person for person in self.people() if not person.has("excluded")]
        clause, before = self.clause(word), self.before(word)
        later = [other for other in clause if other.start > word.start]
        for_whom = [p for p in later if p in people and p.has("beneficiary") and p.has("player")]
        deed = next((other for other in before if other in clause and other.has(*ACTIONS)), word)
        earlier = [p for p in self.before(deed) if p in people]
        nearest = [p for p in (word, *before, *self.after(word)) if p in people]
        ranked = [*for_whom, *earlier, *nearest]
        # "Bob says Köln costs Anna 21" is about Anna, and "I make it 21 for her" too.
        named = [p for p in ranked if not p.has("teller") and (p in clause or not p.has("me"))]
        return next(iter(named or [p for p in ranked if not p.has("me")] or ranked), None)

    def subject(self, about: Word | None = None) -> str:
        person = self.person_of(about or next(iter(self.all(*ACTIONS)), self.words[1]))
        if person is not None:
            self.used.add(person)
        return self.name_of(person)

    def player(self, name: str) -> Player:
        return self.position.player(name)

    def city(self, word: Word) -> str:
        options = word.tags["place"]
        in_play = [city for city in options if city in self.position.cities_in_play] or options
        if len(in_play) > 1:
            raise self.doubt("which-city", "place", city_options=list(in_play))
        return in_play[0]

    def cities(self, words: Iterable[Word]) -> list[str]:
        """Frankfurt is no longer in doubt once Frankfurt-M is named."""
        words = list(words)
        self.used.update(words)
        sure = [w.value("place") for w in self.words if len(w.tags.get("place", ())) == 1]
        found = (
            next((c for c in sure if c in w.tags["place"]), None) or self.city(w) for w in words
        )
        return [*dict.fromkeys(found)]

    def claim(self, *tags: str) -> int | None:
        """The one figure put forward. Where two are in dispute, the right one is wanted."""
        words = [
            word for word in self.all("N.price", "N.money", "N", *tags) if not is_article(word)
        ]
        self.used.update(words[: 2 if self.fits("Disputed") else 1])
        figures = {word.number for word in words}
        return figures.pop() if len(figures) == 1 else None

    def is_known_already(self, word: Word) -> bool:
        """It repeats the running auction, or what the position says of the player spoken of."""
        running, person = self.position.auction, self.person_of(word)
        if running and word.number in (running.bid, running.plant.number):
            return True
        if word.has("N.plants") and word.number == sum(w.has("N.plant") for w in self.words):
            return True
        if person is None or not person.has("player"):
            return False
        player = self.player(person.value("player"))
        known: dict[str, Collection[int | None]] = {
            "N.cities": [player.city_count],
            "N.cash": [player.money],
            "N.plant": [plant.number for plant in player.plants or ()],
            "N.plants": [len(player.plants or ())],
            "N.held": player.fuel.present().values() if player.fuel else (),
        }
        return any(word.number in values for tag, values in known.items() if word.has(tag, "N"))

    def unexplained(self) -> Word | None:
        """A number, city or negation that the reading passed over, and that may change the answer."""
        for word in self.words:
            counts = (
                word.number is not None
                and not word.has("ordinal", "N.rounds")
                and not is_article(word)
            )
            denied = word.has("excluded") and not word.has("place", "N", "N.money")
            counts = counts and word not in self.used and not self.is_known_already(word)
            left = (counts or word.has("place")) and not word.has("excluded")
            if word not in self.used and (left or denied or word.has("negated")):
                return word
        return None


def is_article(word: Word) -> bool:
    """The "one" of "the big one", or 一 in 建一个: it seldom counts anything."""
    return word.has("article") and not word.has("N.money", "N.price")
