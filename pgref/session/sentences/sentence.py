"""A tagged sentence, and what a reading has made of it so far."""

from collections.abc import Iterable, Sequence
from typing import Any

from pgref.answers.game import Game
from pgref.engine.position import Player, Position
from pgref.findings import finding
from pgref.session.sentences.looks import Looks
from pgref.session.sentences.patterns import cues, tag_by_neighbours, term
from pgref.session.sentences.reading import Unclear
from pgref.session.sentences.roles import with_roles
from pgref.session.sentences.words import Word

_MOST_WORDS_IF_TERSE = 6


class Doubt(Exception):
    """The sentence is of a known kind, but something in it must be asked about."""

    def __init__(self, unclear: Unclear) -> None:
        super().__init__(unclear.question.kind)
        self.unclear = unclear


def _cues_of(position: Position) -> dict[str, bool]:
    return {
        "Seated": bool(position.players),
        "Turn": position.turn is not None,
        "Drawing": bool(position.due),
        "Market": bool(position.market),
        "Stock": bool(position.stock),
        "Bidding": position.auction is not None,
    }


class Sentence:
    def __init__(
        self,
        text: str,
        looks: Looks,
        game: Game,
        speaker: str | None,
        kind: str = "",
        cast: list[Word] | None = None,
    ) -> None:
        """`cast` is its words with their roles, once it is taken to be of some `kind`."""
        self.text = text
        self.kind = kind
        self.words = cast or with_roles(looks, {})
        tag_by_neighbours([word for word in self.words if not word.has("he")])
        self.game = game
        self.position = game.position
        self.speaker = speaker
        # The words that the reading accounts for.
        self.used: set[Word] = set()
        # The facts given, as lines of a position.
        self.lines: list[str] = []
        self._tags = {tag for word in self.words for tag in word.tags}
        length = sum(not word.has("break", "the", "a", "piece", "asking") for word in self.words)
        understood = not any(word.has("unknown") for word in looks.spoken)
        self._given = _cues_of(game.position) | {
            "Understood": understood,
            "Terse": understood and length <= _MOST_WORDS_IF_TERSE,
        }
        self._fitted = dict(self._given)

    def has(self, *tags: str) -> bool:
        return not self._tags.isdisjoint(tags)

    def fits(self, cue: str) -> bool:
        """See locales/sentences/cues.txt."""
        if cue not in self._fitted:
            self._fitted[cue] = any(all(map(self._meets, terms)) for terms in cues()[cue])
        return self._fitted[cue]

    def _meets(self, written: str) -> bool:
        wanted = term(written)
        in_a_word = self.has(*wanted.tags) or (
            bool(wanted.pairs) and any(map(wanted.fits, self.words))
        )
        return (in_a_word or any(map(self.fits, wanted.cues))) != wanted.forbidden

    def retag(self, word: Word, tag: str) -> None:
        word.tags = {"figure": (), tag: ()}
        self._tags.add(tag)
        self._fitted = dict(self._given)

    def all(self, *tags: str) -> list[Word]:
        """The words with any of these tags that are still unused and not ruled out."""
        found = (word for word in self.words if word.has(*tags)) if self.has(*tags) else ()
        return [word for word in found if word not in self.used and not word.has("excluded")]

    def take(self, *tags: str) -> list[Word]:
        found = self.all(*tags)
        self.used.update(found)
        return found

    def take_numbers(self, *tags: str) -> list[int]:
        return [word.number for word in self.take(*tags) if word.number is not None]

    def take_equal(self, tag: str, *numbers: int | None) -> None:
        """Pass over the figures that only repeat what is known."""
        self.used.update(word for word in self.all(tag) if word.number in numbers)

    def figures(self, *tags: str) -> list[Word]:
        """Like `all`, but only the words that are numbers."""
        return [word for word in self.all(*tags) if word.number is not None]

    def claim(self, *tags: str) -> int | None:
        """The one figure put forward, perhaps as a sum. Of two in dispute, neither is checked."""
        words = self.figures("N.sum", "addend") or self.figures(*tags)
        numbers = sorted(word.number or 0 for word in words)
        if len(numbers) > 2 and sum(numbers[:-1]) == numbers[-1]:
            self.used.update(words)
            return numbers[-1]
        if len(words) > 1 and all(word.has("addend") for word in words[1:]):
            self.used.update(words)
            return sum(numbers)
        if len(set(numbers)) == 1:
            self.used.update(words)
            return numbers[0]
        self.used.update(words[:2] if self.fits("Disputed") else ())
        return None

    def values(self, tag: str) -> list[str]:
        return [*dict.fromkeys(word.value(tag) for word in self.all(tag))]

    def before(self, word: Word) -> list[Word]:
        """The words before it, nearest first."""
        return self.words[: self.words.index(word)][::-1]

    def after(self, word: Word) -> list[Word]:
        return self.words[self.words.index(word) + 1 :]

    def clause(self, word: Word) -> list[Word]:
        def until_break(words: Sequence[Word]) -> Sequence[Word]:
            return words[: next((at for at, one in enumerate(words) if one.has("break")), 0)]

        return [*until_break(self.before(word))[::-1], word, *until_break(self.after(word))]

    def beside(self, word: Word, *tags: str) -> bool:
        """Whether its clause has a word with one of the tags."""
        return any(other.has(*tags) for other in self.clause(word))

    def player(self, name: str) -> Player:
        return self.position.player(name)

    def cities(self, places: Iterable[Word]) -> list[str]:
        return [*dict.fromkeys(map(self._city, places))]

    def _city(self, place: Word) -> str:
        """Frankfurt is in no doubt where only one is in play, or Frankfurt-M is named too."""
        self.used.add(place)
        options = place.tags["place"]
        named = [
            city for city in options if any(w.tags.get("place") == (city,) for w in self.words)
        ]
        in_play = [city for city in options if city in self.position.cities_in_play]
        first, *others = named or in_play or options
        if others:
            raise self.doubt(
                "which-city",
                "place",
                within=self.without(place, place),
                city_options=[first, *others],
            )
        return first

    def with_gap(self, at: int) -> str:
        """The sentence, with room for a word that it lacks."""
        return f"{self.text[:at]} {{}} {self.text[at:]}"

    def without(self, first: Word, last: Word) -> str:
        """The sentence, with room for something else in place of these words."""
        return f"{self.text[: first.start]} {{}} {self.text[last.end :]}"

    def doubt(
        self, kind: str, *awaits: str, line: str | None = None, within: str = "", **facts: Any
    ) -> Doubt:
        within = within or f"{self.text}, {{}}"
        return Doubt(Unclear(finding(kind, **facts), line, within, awaits, tuple(self.lines)))
