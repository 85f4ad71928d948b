"""A clause as HTML."""

from collections.abc import Iterable
from functools import cache, partial
from itertools import groupby
from statistics import mode

from markupsafe import Markup

from pgref.rulebook import about, chapter_title
from pgref.site.club import Volume, address
from pgref.site.games import Choice
from pgref.site.markup import bullets, capitalised, joined, link, prose, tag
from pgref.site.parts import Parts, by_edition, only_in
from pgref.tables.clauses import Clause, chapter_numbers
from pgref.wording.rulebook import only_for, scope_names


def by_chapter(volume: Volume, chosen: Iterable[Clause]) -> list[tuple[str, str, list[Clause]]]:
    """Each chapter's id, its numbered title, and those of the clauses that are in it."""
    return [
        (id_, f"{chapter_numbers()[id_]} {chapter_title(id_, volume.language)}", list(members))
        for id_, members in groupby(chosen, lambda clause: clause.chapter)
    ]


def where_held(volume: Volume, *chosen: Clause) -> dict[str, object]:
    """The attributes that hide an element in the games where none of these clauses holds."""
    return only_in(volume.club, lambda choice: any(c.id in choice.clauses for c in chosen))


def reference(volume: Volume, clause: Clause) -> Markup:
    number = tag("span", clause.number, class_="clause-number")
    title = tag("span", volume.passage(clause.id).title)
    return tag("a", number, " ", title, href=address(clause))


def references(volume: Volume, chosen: Iterable[Clause]) -> Markup:
    return bullets((reference(volume, clause) for clause in chosen), class_="references")


def references_in_game(volume: Volume, chosen: Iterable[Clause]) -> Markup:
    """Each is hidden in a game where it does not hold."""
    items = (tag("li", reference(volume, c), **where_held(volume, c)) for c in chosen)
    return tag("ul", items, class_="references")


def title(volume: Volume, clause: Clause) -> Markup:
    """It is also the permanent link."""
    return tag("h3", reference(volume, clause))


def scope(volume: Volume, clause: Clause) -> Markup | None:
    """The games that it is for, where that is not all of them."""
    words = volume.words
    only = only_for(clause, volume.words_for(volume.club.first.rules))
    badges = [words.say("Only: {names}", names=words.listed(only))] if only else []
    if unless := scope_names(clause.unless, words):
        badges.append(words.say("Except: {names}", names=words.listed(unless)))
    return tag("p", (tag("span", badge) for badge in badges), class_="scope") if badges else None


def _aside(label: str, texts: Iterable[str], kind: str, *, folded: bool = False) -> Markup | None:
    lines = [tag("p", capitalised(text)) for text in texts]
    outer, inner = ("details", "summary") if folded else ("div", "strong")
    return tag(outer, tag(inner, label), lines, class_=f"aside {kind}") if lines else None


def examples(volume: Volume, clause: Clause) -> Markup | None:
    return _aside(volume.words.say("Example"), volume.passage(clause.id).examples, "example")


def misreadings(volume: Volume, clause: Clause, *, folded: bool = False) -> Markup | None:
    label = volume.words.say("Often misread as")
    return _aside(label, volume.passage(clause.id).misreadings, "misread", folded=folded)


def house_notes(volume: Volume, *ids: str) -> Markup | None:
    notes = (volume.house_notes[id_] for id_ in ids if id_ in volume.house_notes)
    return _aside(volume.words.say("House rule"), notes, "house-rule")


def notice(volume: Volume, label: str, chosen: Iterable[Clause]) -> Markup | None:
    links = [joined([" ", reference(volume, clause)]) for clause in chosen]
    return tag("p", label, links, class_="notice changed") if links else None


def changed_by(volume: Volume, choice: Choice, *ids: str) -> Markup | None:
    """The clauses of this game that override any of these."""
    others = (clause for clause in choice.overriding(*ids) if clause.id not in ids)
    return notice(volume, volume.words.say("Your game changes this:"), others)


def _caption(volume: Volume, clause: Clause, choice: Choice) -> str:
    """The game of its tables. One that serves both editions names just the board."""
    words, text = volume.words, volume.passage(clause.id, choice.rules).text
    boards = clause.only.get("board", ())
    if boards and choice.rules.in_play["board"].isdisjoint(boards):
        return words.table("boards", next(iter(boards)))
    editions = volume.club.printings[choice.board]
    if all(volume.passage(clause.id, other.rules).text == text for other in editions):
        return volume.board_name(choice)
    return volume.game_name(Choice(choice.rules))


def _figures_from(volume: Volume, clause: Clause, choice: Choice) -> Choice:
    return choice if clause.id in choice.clauses else volume.club.first


def text(volume: Volume, clause: Clause, choice: Choice) -> Markup:
    game = _figures_from(volume, clause, choice)
    markdown = volume.passage(clause.id, game.rules).text
    return prose(markdown, _caption(volume, clause, game) if "|" in markdown else "")


def ruling(volume: Volume, clause: Clause, choice: Choice) -> Markup:
    """Whatever overrides it in this game comes first."""
    changes = [house_notes(volume, clause.id), changed_by(volume, choice, clause.id)]
    return joined([changes, text(volume, clause, choice)])


@cache
def source(volume: Volume, clause_id: str, choice: Choice) -> Markup:
    game = _figures_from(volume, volume.club.clauses[clause_id], choice)
    written = volume.passage(clause_id, game.rules)
    standing = about(written.standing_in(game.rules.edition), volume.language).title
    credit = volume.words.say("Source: {source}", source=written.source)
    return joined([link(capitalised(standing), "sources.html#standings"), " · ", credit])


def in_full(volume: Volume, clause: Clause, choice: Choice) -> Markup:
    """For a page that is about one game, whichever the reader has chosen."""
    return tag(
        "section",
        title(volume, clause),
        scope(volume, clause),
        ruling(volume, clause, choice),
        examples(volume, clause),
        misreadings(volume, clause),
        tag("p", source(volume, clause.id, choice), class_="small-print"),
        id=clause.id,
        class_="clause",
    )


class RulingParts(Parts):
    """The clauses as they are in the reader's game, for every page that shows them."""

    def __init__(self, volume: Volume) -> None:
        super().__init__(volume, "rules")
        self._usual_source = cache(self._commonest_source)

    def ruling(self, clause: Clause) -> Markup:
        volume = self.volume
        return self.show(clause.id, by_edition(volume.club, partial(ruling, volume, clause)))

    def titled(self, clause: Clause) -> list[Markup | None]:
        """The ruling under its title and scope."""
        return [title(self.volume, clause), scope(self.volume, clause), self.ruling(clause)]

    def _commonest_source(self, chapter: str, choice: Choice) -> Markup | None:
        held = [c for c in choice.clauses.values() if c.chapter == chapter]
        return mode(source(self.volume, c.id, choice) for c in held) if held else None

    def chapter_source(self, chapter: str) -> Markup:
        def render(choice: Choice) -> Markup:
            usual = self._usual_source(chapter, choice)
            label = self.volume.words.say("Unless a rule says otherwise:")
            return tag("p", label, " ", usual, class_="small-print") if usual else Markup()

        return self.show(f"{chapter}/sources", by_edition(self.volume.club, render))

    def own_source(self, clause: Clause) -> Markup:
        """Nothing, where it is the chapter's."""

        def render(choice: Choice) -> Markup:
            own = source(self.volume, clause.id, choice)
            is_usual = own == self._usual_source(clause.chapter, choice)
            return Markup() if is_usual else tag("p", own, class_="small-print")

        return self.show(f"{clause.id}/source", by_edition(self.volume.club, render))


ruling_parts = cache(RulingParts)
