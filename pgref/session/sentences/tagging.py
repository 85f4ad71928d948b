"""From text to words that know what they are, in a given game."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from pgref.answers.game import Game
from pgref.engine.ending import end_trigger
from pgref.engine.position import Position
from pgref.findings import Missing
from pgref.folding import fold
from pgref.session.sentences import company, corrections, names, slips, strangers
from pgref.session.sentences.lexicon import FILLER, Lexicon, table_talk
from pgref.session.sentences.looks import Looks
from pgref.session.sentences.words import Match, Word, cut, matches, numerals
from pgref.tables import UserTable

_NICKNAME = re.compile(r"(?:小|老|阿)(?=([^\W\0-\x7f]))")
_NEVER_A_NAME = (FILLER, "plant", "city", "fuel", "resource", "on", "is", "have", "numbered")


class Tagged(NamedTuple):
    looks: Looks
    # The boards that the sentence names or, where the game leaves that open, that its cities are on.
    boards: list[str]


def _nicknames(text: str) -> Iterator[Match]:
    """小钱 is a person, although 钱 is money. 小厂 is no person."""
    for found in _NICKNAME.finditer(fold(text)):
        if table_talk().tags.get(found[1], {}).keys().isdisjoint(_NEVER_A_NAME):
            yield Match(found.start(), found.end() + 1, {"someone": ()})


def _settle_boards(words: Sequence[Word]) -> None:
    """A board's name may also mean the players (us), a market (北韩) or a city (Bremen)."""
    of_building = sum(word.has("place", "build", "player") for word in words) > 1
    words = [word for word in words if word.tags.keys() != {FILLER}]
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if word.has("board"):
            is_board = (
                word.text == "US"
                or after.has("map", "expansion")
                or (before.has("on") and word.has("place") and not of_building)
            )
            if not is_board and (word.has("we") or (word.has("place") and of_building)):
                del word.tags["board"]
            elif is_board or not word.has("side"):
                word.keep_only("board")


def _is_also_a_word(name: Word) -> bool:
    return not name.is_han and not name.tags.keys() <= {"player", "someone", "colour", "me"}


def _settle_names(words: Sequence[Word]) -> None:
    """A name stops being anything else. But a player may be called Max, May or A."""
    players = [word for word in words if word.has("player")]
    sure = [w for w in players if not _is_also_a_word(w) or (w.start and w.text[0].isupper())]
    for before, word in pairwise(words):
        if word in players and word not in sure:
            among_others = bool(sure) and not before.has("and", "or", "for", "than")
            in_passing = word.text.islower() and (
                word.has("a") or before.has("the") or among_others
            )
            if in_passing or (sure and word.has("can", FILLER)):
                del word.tags["player"]
        if word.has("player", "place"):
            word.keep_only("player" if word.has("player") else "place")


def _drop_denied_tables(words: Sequence[Word]) -> None:
    """ "We are not playing Recharged" does not choose it."""
    significant = [
        word for word in words if word.is_significant and not word.has("the", "on", "company")
    ]
    for before, word in pairwise(significant):
        if before.has("not") and word.has("edition", "deck"):
            word.tags = {FILLER: ()}


def _tag_by_looks(words: Sequence[Word], game: Game) -> None:
    on_sale = {plant.number for plant in game.position.market or ()}
    owned = {plant.number for player in game.position.players for plant in player.plants or ()}
    fuel_talk = any(word.has("fuel") for word in words)
    for word in words:
        looks = {
            "figure": word.has("N", "ordinal", "last") or (word.has("a") and fuel_talk),
            "article": word.number == 1 and word.has("N") and not word.text.isdigit(),
            "han": word.is_han,
            "one": word.number == 1,
            "owned": word.has("N") and word.number in owned,
            "on-sale": word.has("N") and word.number in on_sale,
        }
        word.mark(looks)


def _mended(text: str, found: list[Match], cities: Lexicon, players: Lexicon) -> list[Word]:
    """Names are mended first, so that none is taken for a slip of an everyday word."""
    words = cut(text, found)
    near = [
        *slips.misspelt_names(words, cities),
        *slips.misspelt_names(words, players),
        *slips.misspelt_in_chinese(text, words, cities),
    ]
    words = cut(text, found + near) if near else words
    everyday = list(slips.misspelt_words(words, table_talk()))
    return cut(text, found + near + everyday) if everyday else words


def _on_its_board(text: str, game: Game) -> tuple[list[Word], list[str]]:
    players = names.players(tuple(player.name for player in game.position.players))
    found = [
        *matches(text, players),
        *numerals(text),
        *matches(text, names.tables()),
        *matches(text, table_talk()),
        *_nicknames(text),
    ]

    def with_cities_of(board: str | UserTable) -> list[Match]:
        return [*matches(text, names.cities(board)), *found]

    own = game.position.rules.selection.board
    exact = cut(text, on_own := with_cities_of(own))
    _settle_boards(exact)
    boards = [*dict.fromkeys(word.value("board") for word in exact if word.has("board"))]
    if not boards and "board" in game.defaults:
        implied = [word.value("only-on") for word in exact if word.has("only-on")]
        boards = implied[:1] or names.boards_with_most_cities(text, exact)
        boards = [] if own in boards else boards
    board = boards[0] if boards else own
    words = _mended(
        text, on_own if board == own else with_cities_of(board), names.cities(board), players
    )
    _settle_boards(words)
    return words, boards


def known_words(text: str, game: Game) -> tuple[list[Word], list[str]]:
    """The words as the lexicons have them, and the boards."""
    words, boards = _on_its_board(text, game)
    _settle_names(words)
    corrections.apply_corrections(words)
    _drop_denied_tables(words)
    for word in words if game.position.players else ():
        word.tags.pop("also-a-name", None)
    return words, boards


def looks_of(
    text: str, words: Sequence[Word], spans: Sequence[strangers.Span], game: Game, phase: str | None
) -> Looks:
    """`spans` are the names of people whom the game does not list."""
    words = strangers.with_strangers(text, words, spans)
    if not game.position.players:
        company.count_company(words)
        company.settle_pronouns(words)
    for word in words:  # These have done their job, and must not make filler significant.
        word.tags.pop("company", None)
        word.tags.pop("also-a-name", None)
    _tag_by_looks([word for word in words if word.is_significant], game)
    return Looks(words, phase)


def _phase(position: Position) -> str | None:
    if position.player_count is None and not position.stock:
        return None
    with suppress(Missing):
        if end_trigger(position):
            return "over"
    return "bidding" if position.auction else position.phase or "any"


def tag(text: str, game: Game) -> Tagged:
    words, boards = known_words(text, game)
    spans = strangers.likely_names(text, words)
    return Tagged(looks_of(text, words, spans, game, _phase(game.position)), boards)
