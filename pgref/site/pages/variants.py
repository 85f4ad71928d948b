"""Other ways to play: the two editions, the variants and a club's house rules."""

from collections.abc import Iterator
from contextlib import suppress

from markupsafe import Markup

from pgref.findings import InputError
from pgref.site import clauses, figures
from pgref.site.club import Volume
from pgref.site.comparison import comparison
from pgref.site.games import Choice, printings
from pgref.site.markup import capitalised, folded, headed, heading, jump_list, tag
from pgref.site.pages.frame import Page, opening, page
from pgref.site.parts import Parts, by_edition
from pgref.tables import Selection, load_rules, shipped

_TWO_PLAYERS = "two-players"


def _between_editions(volume: Volume, choice: Choice) -> Markup:
    games = {game.rules.edition: game for game in volume.club.printings[choice.board]}
    if len(games) == 1:
        only = volume.words.say(
            "{name} is for {edition} only.",
            name=volume.board_name(choice),
            edition=choice.rules.edition,
        )
        return tag("p", only, class_="notice")
    old, new = (games[edition] for edition in shipped("editions"))
    return comparison(volume, old, new, (volume.game_name(old), volume.game_name(new)))


def editions(volume: Volume) -> Page:
    parts = Parts(volume, "editions")
    table = parts.show("table", by_edition(volume.club, lambda c: _between_editions(volume, c)))
    body = [*opening(volume, "editions"), table]
    for edition in reversed(shipped("editions")):
        own = (c for c in volume.club.clauses.values() if edition in c.only.get("edition", ()))
        body.append(heading(volume.words.say("Only in {edition}", edition=edition), edition))
        body.append(clauses.references(volume, own))
    return page(volume, "editions", body, parts, contents=False)


def _set_ups(volume: Volume, selection: Selection) -> Iterator[Markup]:
    with suppress(InputError):  # The club's board or house rules may not fit this deck or variant.
        for game in printings(selection):
            label = volume.words.say("Set-up: {game}", game=volume.game_name(game))
            yield folded(label, figures.limits(volume, game), figures.set_up(volume, game))


def _sections(volume: Volume) -> dict[tuple[str, str], list[Markup]]:
    """The parts of each section, by its title and id."""
    words, first = volume.words, volume.club.first
    base = first.rules.selection._replace(variants=())
    sections: dict[tuple[str, str], list[Markup]] = {}
    for clause in volume.club.clauses.values():
        if clause.chapter not in (_TWO_PLAYERS, "variants") and "deck" not in clause.only:
            continue
        parts = [clauses.in_full(volume, clause, first)]
        if clause.chapter == _TWO_PLAYERS:
            place = (words.say("Two players"), _TWO_PLAYERS)
        elif variant := next(iter(clause.only.get("variant", ())), None):
            place = (capitalised(words.table("variants", variant)), f"variant-{variant}")
            parts += _set_ups(volume, base._replace(variants=(variant,)))
        elif deck := next(iter(clause.only.get("deck", ())), None):
            place = (capitalised(words.table("decks", deck)), f"deck-{deck}")
            parts += _set_ups(volume, base._replace(deck=deck))
        else:
            place = (words.say("Your own game"), "own")
        sections.setdefault(place, []).extend(parts)
    return sections


def variants(volume: Volume) -> Page:
    sections = _sections(volume)
    body = [*opening(volume, "variants"), jump_list(sections), *headed(sections)]
    return page(volume, "variants", body)


def _changed_figures(volume: Volume, ours: Choice) -> Markup:
    say = volume.words.say
    standard = Choice(load_rules(ours.rules.selection._replace(house_rules=None)))
    headers = (volume.game_name(standard), say("House rules"))
    return comparison(volume, standard, ours, headers) or tag("p", say("No figure changes."))


def house_rules(volume: Volume) -> list[Page]:
    club, parts = volume.club, Parts(volume, "house-rules")
    if not club.house_rules:
        return []
    noted = (clause for id_, clause in club.clauses.items() if id_ in volume.house_notes)
    body = [
        *opening(volume, "house-rules", figures=False),
        *(
            tag(
                "section",
                clauses.title(volume, c),
                clauses.house_notes(volume, c.id),
                class_="clause",
            )
            for c in noted
        ),
        heading(volume.words.say("Figures"), "figures"),
        parts.show("figures", by_edition(club, lambda choice: _changed_figures(volume, choice))),
    ]
    return [page(volume, "house-rules", body, parts, contents=False)]
