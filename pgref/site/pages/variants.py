"""Other ways to play: the two editions, the variants and a club's house rules."""

from markupsafe import Markup

from pgref.answers.differences import between_editions, compare
from pgref.site import clauses, figures
from pgref.site.club import Volume
from pgref.site.comparison import changes
from pgref.site.markup import Page, capitalised, folded, heading, jump_list, link, tag
from pgref.tables import RuleSet, Selection, load_rules, shipped
from pgref.tables.clauses import Clause

_TWO_PLAYERS = "two-players"


def editions(volume: Volume) -> Page:
    say = volume.words.say
    title = say("Classic against Recharged")
    found = between_editions(volume.rules.selection)
    lead = say("Each line gives the classic rule first, then the Recharged one in bold.")
    body = [heading(title, "top", 1), tag("p", lead, class_="lead"), changes(volume, found) or ""]
    for edition in reversed(shipped("editions")):
        own = (c for c in volume.clauses if edition in c.only.get("edition", ()))
        body.append(heading(say("Only in {edition}", edition=edition), edition))
        body.append(clauses.references(volume, own))
    return Page("editions", title, body, contents=False)


def _in_full(volume: Volume, chosen: list[Clause]) -> list[Markup]:
    return [clauses.section(clause, clauses.in_full(volume, clause)) for clause in chosen]


def _set_up(volume: Volume, rules: RuleSet) -> Markup:
    label = volume.words.say("Set-up in {edition}", edition=rules.edition)
    return folded(label, *figures.set_up(volume, rules, None))


def _sections(volume: Volume) -> dict[tuple[str, str], list[Markup]]:
    """The parts of each section, by its title and id."""
    say = volume.words.say
    two_players = [clause for clause in volume.clauses if clause.chapter == _TWO_PLAYERS]
    rest = [clause for clause in volume.clauses if clause.chapter == "variants"]
    sections = {(say("Two players"), _TWO_PLAYERS): _in_full(volume, two_players)}
    games = {("variant", id_): Selection(variants=(id_,)) for id_ in shipped("variants")}
    games |= {("deck", id_): Selection(deck=id_) for id_ in shipped("decks")}
    for clause in list(rest):
        for (key, id_), selection in games.items():
            if id_ in clause.only.get(key, ()):
                rest.remove(clause)
                title = capitalised(volume.words.table(f"{key}s", id_))
                tables = (load_rules(selection._replace(edition=e)) for e in shipped("editions"))
                parts = [*_in_full(volume, [clause]), *(_set_up(volume, rules) for rules in tables)]
                sections.setdefault((title, f"{key}-{id_}"), []).extend(parts)
    return sections | {(say("Your own game"), "own"): _in_full(volume, rest)}


def variants(volume: Volume) -> Page:
    title, sections = volume.words.say("Variants"), _sections(volume)
    body = [heading(title, "top", 1), jump_list(sections)]
    for (name, id_), parts in sections.items():
        body += [heading(name, id_), *parts]
    return Page("variants", title, body)


def house_rules_notice(volume: Volume) -> list[Markup]:
    if not (table := volume.club.house_rules):
        return []
    name = volume.words.table("variants", table)
    text = volume.words.say("The figures here follow house rules: {name}", name=name)
    return [tag("p", link(text, "house-rules.html"), class_="notice")]


def house_rules(volume: Volume) -> list[Page]:
    club, words = volume.club, volume.words
    if not club.house_rules:
        return []
    title = words.say("House rules")
    lead = words.say("Each line gives the standard rule first, then ours in bold.")
    body = [heading(title, "top", 1), tag("p", lead, class_="lead")]
    shown: dict[Markup, list[str]] = {}
    for board in club.boards:
        for edition in shipped("editions"):
            ours = club.rules_on(board, edition)
            standard = load_rules(ours.selection._replace(house_rules=None))
            if listed := changes(volume, compare(standard, ours)):
                game = words.say(
                    "{name} ({edition})", name=volume.board_name(board), edition=edition
                )
                shown.setdefault(listed, []).append(game)
    for listed, games in shown.items():
        body += [tag("p", words.listed(games), class_="small-print"), listed]
    body.append(tag("p", link(words.say("Quick reference"), "quick.html")))
    return [Page("house-rules", title, body, contents=False)]
