"""The plants, drawn as simple cards."""

from functools import partial
from operator import attrgetter

from markupsafe import Markup

from pgref.answers import lookups
from pgref.answers.lookups import Card
from pgref.site import pictures
from pgref.site.club import Volume
from pgref.site.figures import caveats
from pgref.site.games import Choice, printings
from pgref.site.markup import capitalised, heading, joined, jump_list, tag
from pgref.site.pages.frame import Page, opening, page
from pgref.site.parts import Parts, by_edition
from pgref.tables import RuleSet, Selection, load_rules, shipped

_face = attrgetter("number", "burns", "amount", "storage", "cities")


def labelled(volume: Volume, rules: RuleSet, card: Card) -> Markup:
    """With its back, and the region that brings it."""
    words = volume.words_for(rules)
    back = volume.words.say("plug") if card.plant.back == "plug" else None
    region = tag("small", words.region(card.region)) if card.region else None
    return joined([pictures.plant_card(volume, rules, card, back), region])


def decks() -> dict[str, tuple[RuleSet, list[Card]]]:
    """The base deck, then what each other deck adds. A mix of earlier decks is left out."""
    games = {deck: printings(Selection(deck=deck))[0].rules for deck in shipped("decks")}
    base, *others = games
    found: dict[str, tuple[RuleSet, list[Card]]] = {}
    seen: set[str] = set()
    for deck in (base, *sorted(others, key=lambda other: len(games[other].cards))):
        rules = games[deck]
        if added := [card for card in pictures.cards_of(rules) if card.plant.id not in seen]:
            found[deck] = (rules, added)
            seen.update(rules.cards)
    return found


def own_cards(volume: Volume, game: Choice) -> Markup | None:
    """The plants that a board or house rules bring or change."""
    printed = pictures.cards_of(load_rules(Selection(edition=game.rules.edition)))
    faces = set(map(_face, printed))
    own = [card for card in pictures.cards_of(game.rules) if _face(card) not in faces]
    return pictures.cards(labelled(volume, game.rules, card) for card in own) if own else None


def _in_your_game(volume: Volume, game: Choice) -> Markup:
    if not (cards := own_cards(volume, game)):
        return Markup()
    lead = volume.words.say("These plants differ in {game}:", game=volume.game_name(game))
    return tag("p", lead, class_="notice") + cards


def plants(volume: Volume) -> Page:
    words, shown = volume.words, decks()
    lead = words.say(
        "Each card shows the fuel for one firing and, in the house, the cities that it powers. “Plug” marks a plug back in Recharged; the rest have a socket."
    )
    names = {deck: capitalised(words.table("decks", deck)) for deck in shown}
    parts = Parts(volume, "plants")
    body = [
        *opening(volume, "plants", lead),
        jump_list((name, deck) for deck, name in names.items()),
        parts.show("own", by_edition(volume.club, partial(_in_your_game, volume))),
    ]
    for deck, (rules, cards) in shown.items():
        drawn = (labelled(volume, rules, card) for card in cards)
        body += [heading(names[deck], deck), pictures.cards(drawn)]
        body += caveats(volume, lookups.plant(rules, [card.plant for card in cards]))
    return page(volume, "plants", body, parts)
