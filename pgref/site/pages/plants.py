"""The plants, drawn as simple cards."""

from markupsafe import Markup

from pgref.answers import lookups
from pgref.answers.answer import Data
from pgref.site.club import Volume
from pgref.site.figures import caveats, house_rules_notice, token
from pgref.site.markup import Page, bullets, capitalised, heading, jump_list, tag
from pgref.tables import Plant, Selection, load_rules, shipped


def _card(volume: Volume, plant: Plant, row: Data) -> list[Markup]:
    words = volume.words
    burns = words.tokens({plant.fuel: plant.amount}) if plant.amount else words.fuel(plant.fuel)
    stores = (
        words.say("stores {count}", count=row["storage"]) if plant.amount else words.say("no fuel")
    )
    back = tag("span", words.say("plug"), class_="back") if plant.back == "plug" else None
    house = tag(
        "span", plant.cities, class_="house", role="img", aria_label=words.cities(plant.cities)
    )
    return [
        tag(
            "span",
            tag("strong", plant.id, "?" * plant.disputed),
            " ",
            back,
            class_=f"top {plant.fuel}",
        ),
        tag("span", tag("span", [token(plant.fuel)] * plant.amount), house, class_="firing"),
        tag("span", burns),
        tag("span", stores, class_="stores"),
    ]


def _decks(volume: Volume) -> dict[str, list[Plant]]:
    """The base deck, then what each other deck adds to it. A mix of earlier decks is left out."""
    base, *others = shipped("decks")
    rules = volume.rules
    decks, seen = {base: list(rules.cards.values())}, set(rules.cards)
    listed = {deck: load_rules(Selection(deck=deck)).cards for deck in others}
    for deck in sorted(others, key=lambda deck: len(listed[deck])):
        if not seen.issuperset(listed[deck]):
            decks[deck] = [rules.all_cards[id_] for id_ in listed[deck] if id_ not in rules.cards]
            seen.update(listed[deck])
    return decks


def plants(volume: Volume) -> Page:
    words, title, decks = volume.words, volume.words.say("Plants"), _decks(volume)
    lead = words.say(
        "Each card shows the fuel for one firing and, in the house, the cities that it powers. “Plug” marks a plug back in Recharged; the rest have a socket."
    )
    names = {deck: capitalised(words.table("decks", deck)) for deck in decks}
    body = [
        heading(title, "top", 1),
        tag("p", lead, class_="lead"),
        *house_rules_notice(volume),
        jump_list((name, deck) for deck, name in names.items()),
    ]
    for deck, cards in decks.items():
        found = lookups.plant(volume.rules, cards)
        found.data["notes"] = [n for n in found.data["notes"] if n["kind"] != "card-not-in-game"]
        drawn = (_card(volume, *pair) for pair in zip(cards, found.data["plants"], strict=True))
        body += [heading(names[deck], deck), bullets(drawn, class_="cards")]
        body += caveats(found, volume.language)
    return Page("plants", title, body)
