"""The three menus under the header, in which a reader chooses their game."""

from markupsafe import Markup

from pgref.site.club import Volume
from pgref.site.markup import capitalised, tag
from pgref.tables import PLAYER_COUNTS, shipped


def _menu(name: str, label: str, options: dict[str, str], chosen: str) -> Markup:
    listed = (
        tag("option", capitalised(text), value=value, selected=value == chosen)
        for value, text in options.items()
    )
    return tag("select", listed, name=name, aria_label=label)


def chooser(volume: Volume) -> Markup:
    say, first = volume.words.say, volume.club.first
    boards = {name: volume.board_name(games[0]) for name, games in volume.club.printings.items()}
    editions = {edition: volume.edition_name(edition) for edition in shipped("editions")}
    counts = {str(count): say("{count} players", count=count) for count in PLAYER_COUNTS}
    return tag(
        "form",
        _menu("map", say("Board"), boards, first.board),
        _menu("edition", say("Edition"), editions, first.rules.edition),
        _menu("players", say("Players"), counts, str(first.players)),
        id="chooser",
        class_="md-grid",
        aria_label=say("Your game"),
        autocomplete="off",
    )
