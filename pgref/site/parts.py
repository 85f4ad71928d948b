"""The parts of a page that depend on the reader's game.

A page holds each part as it is in the club's first game. A script beside it has every other form,
ready made and stored once, and game.js swaps them in. So no rule is worked out in the browser.
"""

from collections.abc import Callable
from functools import cache

from markupsafe import Markup

from pgref.site.club import Club, Volume
from pgref.site.games import Choice
from pgref.site.markup import as_json, tag

Render = Callable[[Choice], Markup]
# Gives a part's HTML from its key and the way to render it: for one game, or for any.
Show = Callable[[str, Render], Markup]


class Parts:
    def __init__(self, volume: Volume, name: str) -> None:
        self.volume = volume
        self.file = f"{name}.parts.js"
        self._prefix = f"{volume.language}/{name}"
        self._forms: dict[str, list[Markup]] = {}

    def show(self, key: str, render: Render) -> Markup:
        """A key that is shown again is not rendered again."""
        club, key = self.volume.club, f"{self._prefix}/{key}"
        if key not in self._forms:
            self._forms[key] = [render(choice) for choice in club.choices]
        forms = self._forms[key]
        varies = len(set(forms)) > 1
        return tag("div", forms[club.choices.index(club.first)], data_part=varies and key)

    def script(self) -> str:
        """For each part, its distinct forms, and which of them each game has."""
        data = {}
        for key, forms in self._forms.items():
            places = {form: place for place, form in enumerate(dict.fromkeys(forms))}
            if len(places) > 1:
                data[key] = {"forms": list(places), "games": [places[form] for form in forms]}
        return f"Object.assign((window.pgrefParts ??= {{}}), {as_json(data)});\n"


def by_edition(club: Club, render: Render) -> Render:
    """For a part that is the same at every player count, and slow to render for each."""
    games = {game.rules.selection: game for games in club.printings.values() for game in games}
    once = cache(render)
    return lambda choice: once(games.get(choice.rules.selection, choice))


def only_in(club: Club, test: Callable[[Choice], bool]) -> dict[str, object]:
    """The attributes of an element that is for some games only: a bit for each game."""
    bits = [test(choice) for choice in club.choices]
    if all(bits):
        return {}
    mask = sum(bit << place for place, bit in enumerate(bits))
    return {"data_games": f"{mask:#x}", "data_other_game": not test(club.first)}


def games_script(club: Club) -> str:
    """The games, in the order by which parts and bits know them."""
    games = [
        {"map": choice.board, "edition": choice.rules.edition, "players": choice.players}
        for choice in club.choices
    ]
    data = {"all": games, "first": club.choices.index(club.first)}
    return f"var pgrefGames = {as_json(data)};\n"
