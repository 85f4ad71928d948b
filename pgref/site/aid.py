"""The player aid: all that one game needs on one sheet, for the site and for `pgref aid`."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from pgref.rulebook import about
from pgref.site import clauses, figures
from pgref.site.assets import asset
from pgref.site.club import Club, Volume
from pgref.site.games import Choice
from pgref.site.guides import guide, shown_blocks
from pgref.site.markup import document, joined, tag, unlinked
from pgref.site.parts import Render, Show
from pgref.wording.catalogue import N_

TABLES = {
    "income": N_("Income by cities powered"),
    "refill": N_("Refill"),
    "limits": N_("Limits"),
    "setup": N_("Set-up"),
}
_STYLES = ("colours.css", "figures.css", "aid.css")


def figure_table(volume: Volume, key: str, show: Show) -> Markup:
    renders: dict[str, Render] = {
        "income": figures.income,
        "refill": partial(figures.refill, volume),
        "limits": partial(figures.limits, volume),
        "setup": partial(figures.set_up, volume),
    }
    return show(key, renders[key])


def game_name(volume: Volume, show: Show) -> Markup:
    name = show("game", lambda choice: tag("span", volume.game_name(choice)))
    return tag("div", name, class_="game-name")


def special_rules(volume: Volume, choice: Choice) -> Markup:
    """Its special rules. Those that the set-up sums up are marked, for a sheet that is crowded."""
    summed_up = {id_ for id_ in figures.set_up_of(choice).cites if id_.endswith("-setup")}
    return joined(
        tag(
            "div",
            clauses.title(volume, clause),
            clauses.text(volume, clause, choice),
            class_="rule summed-up" if clause.id in summed_up else "rule",
        )
        for clause in choice.special_rules
    )


def _added_rules(volume: Volume, choice: Choice) -> Markup:
    notes = (
        tag("div", clauses.title(volume, clause), tag("p", volume.house_notes[id_]), class_="rule")
        for id_, clause in choice.clauses.items()
        if id_ in volume.house_notes
    )
    say = volume.words.say
    parts = {say("House rules"): joined(notes), say("Special rules"): special_rules(volume, choice)}
    return joined([tag("h2", title), rules] for title, rules in parts.items() if rules)


def sheet(volume: Volume, show: Show) -> Markup:
    say, name = volume.words.say, game_name(volume, show)
    tables = (
        tag(
            "section",
            tag("header", tag("h2", say(title)), name),
            figure_table(volume, key, show),
            id=key,
        )
        for key, title in TABLES.items()
    )
    reminders = (
        tag("section", tag("h2", entry.title), shown_blocks(volume, id_, entry, show, {}), id=id_)
        for id_, entry in guide("aid", volume.language).items()
    )
    special = tag("section", show("special", partial(_added_rules, volume)), id="special")
    return tag(
        "div",
        tag("header", tag("strong", say("Power Grid player aid")), name),
        tag("div", tables, reminders, special, class_="columns"),
        tag("footer", about("notice", volume.language).text),
        class_="aid",
        lang=volume.language,
    )


def aid_document(choice: Choice, languages: Sequence[str]) -> str:
    """One file that needs no other, with a sheet for each language."""
    selection = choice.rules.selection
    club = Club((selection.board,), selection.edition, selection.house_rules)
    volumes = [Volume(club, language) for language in languages]
    sheets = (unlinked(sheet(volume, lambda _, render: render(choice))) for volume in volumes)
    first = volumes[0]
    return document(
        first.language,
        f"{first.words.say('Power Grid player aid')} - {first.game_name(choice)}",
        head=tag("style", [asset(name) for name in _STYLES]),
        body=tag(
            "body",
            tag("main", sheets),
            tag("script", asset("aid.js")),
            class_="md-typeset alone",
            data_md_color_scheme="default",
        ),
    )
