"""The plants, drawn as simple cards."""

from markupsafe import Markup

from pgref.answers import lookups
from pgref.site import pictures
from pgref.site.club import Volume
from pgref.site.figures import caveats
from pgref.site.games import printings
from pgref.site.markup import Page, capitalised, heading, jump_list, tag
from pgref.site.pages.frame import opening, page
from pgref.tables import Plant, RuleSet, Selection, load_rules, shipped


def plant_card(volume: Volume, rules: RuleSet, plant: Plant) -> Markup:
    back = tag("span", volume.words.say("plug"), class_="mark") if plant.back == "plug" else None
    return pictures.full_card(volume, rules, plant, back)


def decks(volume: Volume) -> dict[str, tuple[RuleSet, list[Plant]]]:
    """The base deck, then what each other deck adds. A mix of earlier decks is left out."""
    games = {deck: printings(Selection(deck=deck))[0].rules for deck in shipped("decks")[1:]}
    base = volume.club.first.rules
    standard = [base.all_cards[id_] for id_ in load_rules().cards]
    found, seen = {shipped("decks")[0]: (base, standard)}, {plant.id for plant in standard}
    for deck, rules in sorted(games.items(), key=lambda game: len(game[1].cards)):
        if not seen.issuperset(rules.cards):
            found[deck] = (rules, [p for p in rules.cards.values() if p.id not in seen])
            seen.update(rules.cards)
    return found


def plants(volume: Volume) -> Page:
    words, shown = volume.words, decks(volume)
    lead = words.say(
        "Each card shows the fuel for one firing and, in the house, the cities that it powers. “Plug” marks a plug back in Recharged; the rest have a socket."
    )
    names = {deck: capitalised(words.table("decks", deck)) for deck in shown}
    body = [*opening(volume, "plants", lead), jump_list((n, deck) for deck, n in names.items())]
    for deck, (rules, cards) in shown.items():
        drawn = (plant_card(volume, rules, plant) for plant in cards)
        in_game = [plant for plant in cards if plant.id in rules.cards]
        body += [heading(names[deck], deck), pictures.cards(drawn)]
        body += caveats(volume, lookups.plant(rules, in_game))
    return page(volume, "plants", body)
