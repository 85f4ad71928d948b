"""From text to words that know what they are, in a given game."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pgref.answers.game import Game
from pgref.folding import fold
from pgref.session.sentences import names, slips
from pgref.session.sentences.lexicon import FILLER, Lexicon, table_talk
from pgref.session.sentences.patterns import tag_by_neighbours
from pgref.session.sentences.words import Match, Word, cut, matches, numerals
from pgref.tables import UserTable

# What follows the name of someone who is being talked about.
_PREDICATES = (
    "have",
    "is",
    "build",
    "power",
    "light",
    "buy",
    "open",
    "bid",
    "fire",
    "left",
    "both",
    "N",
    "on",
    "with",
    "can",
    "want",
    "pass",
    "won",
    "win",
    "only",
    "most",
    "money",
    "plant",
    "at",
    "pay",
    "take",
    "get",
    "already",
    "say",
)
_CHINESE_NAME = re.compile("大.|.[哥姐叔姨妹弟总]")
_NEVER_A_NAME = (FILLER, "plant", "city", "fuel", "resource", "on", "is", "have", "numbered")
_LONGEST_CHINESE_NAME = 3
# "The 17 nuke" is a plant, as nobody buys so many tokens.
_MOST_TOKENS = 12


class Tagged(NamedTuple):
    # The significant words, with a break at each end.
    words: list[Word]
    unknown: list[Word]
    # The boards that the sentence names or its cities lie on, where that is not the game's.
    boards: list[str]


def _keep_only(word: Word, *tags: str) -> None:
    word.tags = {tag: values for tag, values in word.tags.items() if tag in tags}


def _settle_boards(words: Sequence[Word]) -> None:
    """ "Us" may be the players, 北韩 a market, and Bremen a city."""
    others = sum(word.has("place", "build") for word in words) > 1
    for word, following in zip(words, [*words[1:], words[-1]], strict=True):
        if not word.has("board"):
            continue
        is_board = word.text == "US" or following.has("map")
        if not is_board and (word.has("we") or (word.has("place") and others)):
            del word.tags["board"]
        elif is_board or not word.has("side"):
            _keep_only(word, "board")


def _is_everyday(word: Word) -> bool:
    return not word.is_han and not word.tags.keys() <= {"player", "someone", "colour", "me"}


def _settle_names(words: Sequence[Word]) -> None:
    """A name stops being anything else. But a player may be called Max, May or A."""
    players = [word for word in words if word.has("player")]
    sure = [w for w in players if not _is_everyday(w) or (w.start and w.text[0].isupper())]
    for before, word in pairwise([words[0], *words] if words else []):
        beside_others = sure and not before.has("and", "or", "for", "than")
        is_word = word.has("a") or before.has("the") or beside_others
        if word in players and word not in sure and word.text.islower() and is_word:
            del word.tags["player"]
        elif word in players and word not in sure and sure and word.has("can", FILLER):
            del word.tags["player"]  # "May Anna build there?"
        elif word.has("player", "place"):
            _keep_only(word, "player" if word.has("player") else "place")


def _could_be_a_name(word: Word) -> bool:
    return 1 < len(word.text) <= _LONGEST_CHINESE_NAME if word.is_han else word.text.isalpha()


def _nicknames(text: str) -> Iterator[Match]:
    """小钱 is a person, although 钱 is money. 小厂 is no person."""
    for found in re.finditer("[小老阿](?=([㐀-鿿]))", fold(text)):
        if table_talk().tags.get(found[1], {}).keys().isdisjoint(_NEVER_A_NAME):
            yield Match(found.start(), found.end() + 1, {"someone": ()})


def _mark_strangers(words: Sequence[Word]) -> None:
    """Tag as `someone` the unknown words that stand where a person's name would."""
    spoken = [word for word in words if not word.tags.keys() <= {FILLER}]
    for at, word in enumerate(spoken):
        if not word.has("unknown") or not _could_be_a_name(word):
            continue
        before, after = spoken[at - 1] if at else None, spoken[at + 1 : at + 3]
        leads = before is None or before.has(
            "break",
            "and",
            "or",
            "if",
            "can",
            "opener",
            "but",
            "N",
            "city",
            "elektro",
            "left",
            "dwelling",
            "numbered",
            "than",
        )
        acts = bool(after) and (
            after[0].has(*_PREDICATES)
            or (after[0].has("and", "or") and after[-1].has("unknown", "someone", "me"))
        )
        looks = (word.text.istitle() and word.start > 0) or _CHINESE_NAME.fullmatch(word.text)
        if (
            (leads and acts)
            or looks
            or (before is not None and before.has("for") and word.text.isascii())
        ):
            word.tags = {"someone": ()}


def _settle_pronouns(words: Sequence[Word]) -> None:
    """With nobody named, "she" is the rival in "I power 15 and she powers 16"."""
    if any(word.has("me") for word in words) and not any(w.has("player", "someone") for w in words):
        pronouns = [word for word in words if word.has("he")]
        for word in pronouns:
            word.tags = {"someone": (pronouns[0].text.capitalize(),)}


def _tag_by_looks(words: Sequence[Word], game: Game) -> None:
    on_sale = {plant.number for plant in game.position.market or ()}
    fuel_talk = any(word.has("fuel") for word in words)
    for word in words:
        looks = {
            "fuel-talk": fuel_talk,
            "article": word.number == 1 and word.has("N") and not word.text.isdigit(),
            "han": word.is_han,
            "two": word.number == 2,
            "large": (word.number or 0) > _MOST_TOKENS,
            "on-sale": word.has("N") and word.number in on_sale,
        }
        word.tags |= {tag: () for tag, holds in looks.items() if holds}


def _with_cities(text: str, found: list[Match], cities: Lexicon, players: Lexicon) -> list[Word]:
    found = [*matches(text, cities), *found]
    words = cut(text, found)
    if not any(word.has("unknown") for word in words):
        return words
    for lexicon in (cities, players):
        found += slips.mended(words, lexicon, names=True)
    found += slips.misspelt_in_chinese(text, words, cities)
    words = cut(text, found)
    uncapitalised = [word for word in words if not word.text.istitle()]
    return cut(text, [*found, *slips.mended(uncapitalised, table_talk(), names=False)])


def tag(text: str, game: Game) -> Tagged:
    position = game.position
    players = names.players(tuple(player.name for player in position.players))
    found = [
        *matches(text, players),
        *numerals(text),
        *matches(text, table_talk()),
        *matches(text, names.tables()),
        *_nicknames(text),
    ]
    own: str | UserTable = position.rules.selection.board

    def on(board: str | UserTable) -> list[Word]:
        words = _with_cities(text, found, names.cities(board), players)
        _settle_boards(words)
        return words

    words = on(own)
    boards = [*dict.fromkeys(word.value("board") for word in words if word.has("board"))]
    if not boards and "board" in game.defaults:
        exact = cut(text, [*matches(text, names.cities(own)), *found])
        if any(word.has("unknown") for word in exact):
            boards = names.boards_with_most_cities(text, exact)
            boards = [] if own in boards else boards
    if boards and boards[0] != own:
        words = on(boards[0])
    _settle_names(words)
    _mark_strangers(words)
    if not position.players:
        _settle_pronouns(words)
    edges = Word("", 0, {"break": ()}), Word("", len(text), {"break": ()})
    significant = [edges[0], *(word for word in words if word.is_significant), edges[1]]
    _tag_by_looks(significant, game)
    tag_by_neighbours([word for word in significant if not word.has("he")])
    return Tagged(significant, [word for word in words if word.has("unknown")], boards)
