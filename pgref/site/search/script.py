"""search.js: the scorer, the scripts beside this file, and all that they can show."""

from collections import defaultdict
from collections.abc import Collection
from functools import partial
from pathlib import Path

from markupsafe import Markup

from pgref.answers import lookups
from pgref.search import SCORER, site_index
from pgref.search.question import units_of
from pgref.site import aid, clauses, pictures
from pgref.site.clauses import ruling_parts
from pgref.site.club import Volume
from pgref.site.games import Choice
from pgref.site.markup import as_json, capitalised, folded, joined, link, tag
from pgref.site.pages.plants import decks, labelled
from pgref.site.pages.quick import aid_parts
from pgref.site.parts import by_edition
from pgref.site.search.places import places
from pgref.tables import load_rules, shipped
from pgref.tables.clauses import Clause
from pgref.wording.talk import NOT_COVERED
from pgref.wording.words import Words

_SCRIPTS = (SCORER, *(Path(__file__).with_name(name) for name in ("question.js", "finder.js")))
# These are answered by the limits alone, without all that is laid out.
_ABOUT_LIMITS = ("regions-count", "plant-limit", "step2-trigger", "end-threshold")


def _rule(volume: Volume, clause: Clause) -> Markup:
    ruling, misread = ruling_parts(volume).titled(clause), clauses.misreadings(volume, clause)
    return tag("div", ruling, misread, **clauses.where_held(volume, clause))


def _tables(volume: Volume) -> dict[str, Markup]:
    show = aid_parts(volume).show
    return {
        key: joined(
            [
                tag("h3", link(volume.words.say(title), f"quick.html#{key}")),
                aid.game_name(volume, show),
                aid.figure_table(volume, key, show),
            ]
        )
        for key, title in aid.TABLES.items()
    }


def _plants(volume: Volume) -> dict[int, Markup]:
    """By number: the card of the reader's game, then those of the other decks."""
    say, club = volume.words.say, volume.club

    def in_game(number: int, game: Choice) -> Markup:
        cards = [card for card in pictures.cards_of(game.rules) if card.number == number]
        if not cards:
            return tag("p", say("This game has no plant of that number."))
        drawn = pictures.cards(labelled(volume, game.rules, card) for card in cards)
        cited = lookups.plant(game.rules, [cards[0].plant]).cites
        special = (clause for clause in game.special_rules if clause.id in cited)
        return joined([drawn, clauses.notice(volume, say("Your game changes this:"), special)])

    others = defaultdict(list)
    for deck, (rules, cards) in list(decks().items())[1:]:
        name = tag("small", capitalised(volume.words.table("decks", deck)))
        for card in cards:
            others[card.number].append(labelled(volume, rules, card) + name)
    numbers = {card.number for game in club.choices for card in pictures.cards_of(game.rules)}
    return {
        number: joined(
            [
                tag("h3", link(say("Plant {count}", count=number), "plants.html")),
                aid_parts(volume).show(
                    f"plant/{number}", by_edition(club, partial(in_game, number))
                ),
                folded(say("In the other decks"), pictures.cards(others[number]))
                if others[number]
                else None,
            ]
        )
        for number in sorted(numbers | others.keys())
    }


def _calculation(volume: Volume) -> Markup:
    """search-box.js adds the question to the link."""
    say = volume.words.say
    if volume.club.referee:
        return tag("h3", link(say("Let the referee work it out"), "referee.html", data_asks=True))
    return tag("h3", link(say("The pgref command can work it out"), "commands.html"))


def _not_covered(volume: Volume) -> dict[str, Markup]:
    words = Words(volume.language)
    lines = {reason: tag("p", words.say(message)) for reason, message in NOT_COVERED.items()}
    tips = tag("h3", link(volume.words.say("A few tips for beginners"), "learn.html#tips"))
    return lines | {"advice": lines["advice"] + tips}


def search_script(volume: Volume, pages: Collection[str]) -> str:
    club = volume.club
    found, names = [], defaultdict(list)
    for at, (place, spellings) in enumerate(places(volume, pages)):
        found.append(place)
        for key in filter(None, dict.fromkeys(" ".join(units_of(name)) for name in spellings)):
            names[key].append(at)
    data = {
        "index": site_index(load_rules(), club.clauses),
        "needs": [ruling_parts(volume).file, aid_parts(volume).file],
        "games": [volume.game_name(choice) for choice in club.choices],
        "rules": {id_: _rule(volume, clause) for id_, clause in club.clauses.items()},
        "numbers": {clause.number: id_ for id_, clause in club.clauses.items()},
        "tables": _tables(volume),
        "limits": _ABOUT_LIMITS,
        "editions": shipped("editions"),
        "income": volume.words.say(
            "Cities powered: {count}. Income: {income}.", count="#", income="$"
        ),
        "plants": _plants(volume),
        "outside": _not_covered(volume),
        "places": found,
        "names": names,
        "lineages": {id_: sorted(g[0].rules.in_play["board"]) for id_, g in club.printings.items()},
        "calculation": _calculation(volume),
    }
    scripts = (path.read_text(encoding="utf-8") for path in _SCRIPTS)
    return f"{''.join(scripts)}var pgrefRules = {as_json(data)};\n"
