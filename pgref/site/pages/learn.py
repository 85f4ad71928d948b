"""The lesson: `lesson.md`, with the figures and pictures of the reader's game."""

from collections.abc import Callable
from functools import cache, partial

from markupsafe import Markup

from pgref.site import aid, figures
from pgref.site.club import Volume
from pgref.site.games import Choice
from pgref.site.guides import guide, shown_blocks
from pgref.site.lesson import round_pictures, table_pictures
from pgref.site.lesson.first_round import FirstRound, first_round, record_for
from pgref.site.markup import heading, jump_list, link, tag
from pgref.site.pages.boards import board_address
from pgref.site.pages.frame import Page, opening, page
from pgref.site.parts import Parts, Render, by_edition

_SUBSECTIONS = ("phase-", "example-")


def _map_link(volume: Volume, choice: Choice) -> Markup:
    text = volume.words.say("See the map and its regions: {name}", name=volume.board_name(choice))
    return tag("p", link(text, board_address(choice)))


def pictures(volume: Volume) -> dict[str, Render]:
    """What `[show name]` can show."""

    def of_the_example(draw: Callable[[FirstRound], Markup]) -> Render:
        once = cache(lambda record: draw(first_round(volume, record)))
        return lambda choice: once(record_for(choice))

    card, kinds = table_pictures.plant_card(volume), table_pictures.plant_kinds(volume)
    return {
        **{name: of_the_example(draw) for name, draw in round_pictures.by_name(volume).items()},
        "plant-card": lambda _: card,
        "plant-kinds": lambda _: kinds,
        "game": lambda choice: tag("p", volume.game_name(choice), class_="game-name"),
        "table": partial(table_pictures.table_laid_out, volume),
        "map-link": partial(_map_link, volume),
        "opening-fuel": by_edition(volume.club, partial(table_pictures.opening_fuel, volume)),
        "set-up": partial(figures.set_up, volume),
        "limits": partial(figures.limits, volume),
        "income": by_edition(volume.club, figures.income),
        "refill": partial(figures.refill_tables, volume),
        "special-rules": partial(aid.special_rules, volume),
    }


def learn(volume: Volume) -> Page:
    parts, lesson = Parts(volume, "learn"), guide("lesson", volume.language)
    drawn = pictures(volume)
    lead = volume.words.say(
        "Choose your board, edition and players above: the lesson follows them."
    )
    sections = [
        (entry.title, id_) for id_, entry in lesson.items() if not id_.startswith(_SUBSECTIONS)
    ]
    body = [*opening(volume, "learn", lead), jump_list(sections)]
    for id_, entry in lesson.items():
        shown = shown_blocks(volume, id_, entry, parts.show, drawn)
        body.append(heading(entry.title, id_, 3 if id_.startswith(_SUBSECTIONS) else 2))
        body.append(tag("div", shown, class_=f"lesson lesson-{id_}"))
    return page(volume, "learn", body, parts)
