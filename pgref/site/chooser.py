"""The three menus under the header, in which a reader chooses their game."""

from markupsafe import Markup

from pgref.site.club import Volume
from pgref.site.markup import capitalised, tag
from pgref.tables import PLAYER_COUNTS, shipped


def _menu(name: str, label: str, options: dict[str, str]) -> Markup:
    listed = (tag("option", capitalised(text), value=value) for value, text in options.items())
    return tag("select", listed, name=name, aria_label=label)


def chooser(volume: Volume) -> Markup:
    say = volume.words.say
    boards = {name: volume.board_name(games[0]) for name, games in volume.club.printings.items()}
    editions = {edition: volume.edition_name(edition) for edition in shipped("editions")}
    counts = {str(count): say("{count} players", count=count) for count in PLAYER_COUNTS}
    return tag(
        "form",
        _menu("map", say("Board"), boards),
        _menu("edition", say("Edition"), editions),
        _menu("players", say("Players"), counts),
        id="chooser",
        class_="md-grid",
        aria_label=say("Your game"),
        autocomplete="off",
    )
