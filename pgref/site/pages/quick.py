"""The quick reference: the full tables, which quick.js narrows to the reader's game."""

from itertools import product

from markupsafe import Markup

from pgref.site import figures
from pgref.site.clauses import references
from pgref.site.club import Volume, address
from pgref.site.figures import house_rules_notice
from pgref.site.markup import Page, capitalised, data_script, heading, link, prose, tag
from pgref.tables import PLAYER_COUNTS, RuleSet, load_rules, shipped
from pgref.tables.clauses import clauses
from pgref.tables.files import name_of

_USUAL_PLAYERS = 4
_UNCOVERED = "uncovered-combinations"
_NO_TRUST = "no-trust"
_REMINDERS = ("round-phases", "phase-directions", "player-order", "winner")


def _special_rules(volume: Volume, rules: RuleSet, players: int | None) -> Markup:
    special = [
        clause
        for clause in volume.clauses
        if clause.applies_to(rules, players)
        and ("board" in clause.only or (players and clause.players))
    ]
    if not special:
        return Markup()
    return tag("h2", volume.words.say("Special rules")) + references(volume, special)


def _parts(volume: Volume, rules: RuleSet, players: int | None) -> dict[str, Markup]:
    notice = Markup()
    if players in rules.uncovered:
        text = volume.words.say("No source covers the Trust here. This is the game without it.")
        notice = tag("p", link(text, address(clauses()[_UNCOVERED])), class_="notice")
        rules = load_rules(rules.selection._replace(variants=(_NO_TRUST,)))
    covered = players not in rules.uncovered
    limits, to_lay_out = figures.set_up(volume, rules, players if covered else None)
    return {
        "income": figures.income(rules),
        "refill": figures.refill(volume, rules, players),
        "limits": notice + limits,
        "setup": to_lay_out,
        "special": _special_rules(volume, rules, players),
    }


def _games(volume: Volume) -> dict[str, dict[str, Markup]]:
    """Each game's parts, by the values of the chooser's three menus."""
    club = volume.club
    return {
        f"{edition}/{name_of(board)}/{players}": _parts(
            volume, club.rules_on(board, edition), players
        )
        for edition, board, players in product(shipped("editions"), club.boards, PLAYER_COUNTS)
    }


def _menu(name: str, label: str, choices: dict[str, str], first: str) -> Markup:
    options = (
        tag("option", capitalised(text), value=value, selected=value == first)
        for value, text in choices.items()
    )
    return tag("select", options, name=name, aria_label=label)


def _chooser(volume: Volume) -> Markup:
    club, say = volume.club, volume.words.say
    editions = {edition: volume.edition_name(edition) for edition in shipped("editions")}
    boards = {name_of(board): volume.board_name(board) for board in club.boards}
    counts = {str(count): say("{count} players", count=count) for count in PLAYER_COUNTS}
    return tag(
        "form",
        _menu("edition", say("Edition"), editions, club.edition),
        _menu("board", say("Board"), boards, name_of(club.boards[0])),
        _menu("players", say("Players"), counts, str(_USUAL_PLAYERS)),
        id="chooser",
        autocomplete="off",
        hidden=True,
    )


def quick_reference(volume: Volume) -> Page:
    club, words = volume.club, volume.words
    say, title = words.say, words.say("Quick reference")
    parts = _parts(volume, club.rules_on(club.boards[0]), None)
    titles = {
        "income": say("Income by cities powered"),
        "refill": say("Refill"),
        "limits": say("Limits"),
        "setup": say("Set-up"),
    }
    sections = (
        tag("section", tag("h2", text), tag("div", parts[key], data_part=key), id=key)
        for key, text in titles.items()
    )
    reminders = (
        tag("section", tag("h2", written.title), prose(written.text))
        for written in map(volume.passage, _REMINDERS)
    )
    tables = [figures.full_tables(volume, board) for board in club.boards]
    body = [
        heading(title, "top", 1),
        _chooser(volume),
        tag("noscript", tag("p", volume.game_name(club.boards[0], club.edition), class_="lead")),
        *house_rules_notice(volume),
        tag("div", sections, class_="aid"),
        tag("div", parts["special"], data_part="special"),
        tag("div", reminders, class_="reminders"),
        tag(
            "section",
            tag(
                "p",
                tag("button", say("Print this page"), id="print", class_="md-button", hidden=True),
            ),
            tag("h2", say("Full tables")),
            tables,
            id="full-tables",
        ),
        tag("div", tag("script", src="games.js"), tag("script", src="assets/quick.js")),
    ]
    files = {"games.js": data_script("pgrefGames", _games(volume))}
    return Page("quick", title, body, files, contents=False)
