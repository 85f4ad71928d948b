"""What the search finds by name, in any language: pages, boards and cities."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from pgref.languages import LANGUAGES
from pgref.site.club import Volume
from pgref.site.games import Choice
from pgref.site.pages import boards
from pgref.site.pages.frame import NAMES, title_of
from pgref.tables import table_names
from pgref.wording.board import city_lines
from pgref.wording.words import Words


class Destination(NamedTuple):
    kind: str
    title: str
    href: str
    text: str = ""
    # The board that it is, or is on.
    map: str | None = None
    # Where the board's editions differ.
    edition: str | None = None


Named = tuple[Destination, Iterable[str]]


def _pages(volume: Volume, present: Collection[str]) -> Iterator[Named]:
    voices = [Words(language, domain="site") for language in LANGUAGES]
    for name, messages in NAMES.items():
        if name in present:
            lists = (words.say(message) for words in voices for message in messages)
            spellings = [spelling for listed in lists for spelling in listed.split(";")]
            yield Destination("page", title_of(volume, name), f"{name}.html"), spellings


def _board(volume: Volume, editions: list[Choice]) -> Named:
    game = editions[0]
    names = dict(table_names("boards", game.rules.selection.board))
    spellings = [*names.pop("also", ()), *names.values(), game.board]
    href, text = boards.board_address(game), boards.in_brief(volume, editions)
    place = Destination("board", volume.board_name(game), href, text, game.board)
    return place, map(str, spellings)


def _cities(volume: Volume, game: Choice, where: str, edition: str | None) -> Iterator[Named]:
    words, say = volume.words_for(game.rules), volume.words.say
    links, href = city_lines(boards.map_of(game), words), boards.board_address(game)
    for id_, city in game.rules.board.cities.items():
        name, printed = words.city(id_), city.en or id_
        title = name if name == printed else say("{what} ({game})", what=name, game=printed)
        text = say(
            "{where}, region: {region}. Links: {links}",
            where=where,
            region=words.region(city.region),
            links=links[id_],
        )
        yield Destination("city", title, href, text, game.board, edition), [id_, *city.spellings()]


def places(volume: Volume, pages: Collection[str]) -> Iterator[Named]:
    yield from _pages(volume, pages)
    for editions in volume.club.printings.values():
        yield _board(volume, editions)
        maps = boards.distinct_maps(volume, editions)
        for where, game in maps.items():
            yield from _cities(volume, game, where, game.rules.edition if len(maps) > 1 else None)
