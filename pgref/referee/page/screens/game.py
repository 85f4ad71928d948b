"""Setting a game up, dealing it, and passing it on."""

from collections.abc import Callable, Container, Iterator
from random import SystemRandom

from pgref.engine.corrections import with_player_count
from pgref.engine.position import Player, Position
from pgref.engine.zone import zone_faults
from pgref.findings import finding
from pgref.referee.page import controls, turns
from pgref.referee.page.actions import say_change, took_effect
from pgref.referee.page.facts import Fact
from pgref.referee.page.html import Content, Html, button, tag
from pgref.referee.page.links import to_fragment
from pgref.referee.page.registry import action, does
from pgref.referee.page.screens.parts import Screen, add_button, player_heading
from pgref.referee.page.visit import Dialog, Picks, Visit
from pgref.session.seating import with_newcomer
from pgref.tables import shipped
from pgref.tables.files import name_of
from pgref.wording.blocks import Line


def _board_name(visit: Visit) -> str:
    return visit.words.table("boards", visit.rules.selection.board)


@action
def choose_board(visit: Visit, name: str, sure: bool = False) -> None:
    old, before = _board_name(visit), visit.position
    reply = visit.session.choose(board=visit.shelf.board(name))
    if took_effect(visit, before, reply, None if sure else does(choose_board, name, True)):
        visit.view.picks = Picks()
        say_change(visit, visit.words.say("Board"), old, _board_name(visit))


def _boards(visit: Visit) -> Dialog:
    words, now = visit.words, name_of(visit.rules.selection.board)
    buttons = (
        button(
            does(choose_board, name_of(b)), words.table("boards", b), aria_pressed=name_of(b) == now
        )
        for b in visit.shelf.boards
    )
    return Dialog(words.say("Which board is it?"), tag("div.pairs", buttons))


@action
def list_boards(visit: Visit) -> None:
    visit.view.dialog = _boards


@action
def choose_deck(visit: Visit, deck: str) -> None:
    visit.tell(visit.session.choose(deck=deck))


@action
def toggle_variant(visit: Visit, variant: str) -> None:
    variants = set(visit.rules.selection.variants) ^ {variant}
    visit.tell(visit.session.choose(variants=sorted(variants)))


def _extras(visit: Visit) -> Dialog:
    words, selection = visit.words, visit.rules.selection

    def options(
        folder: str, function: Callable[[Visit, str], None], chosen: Container[object]
    ) -> Html:
        return tag("div.pairs", (
            button(does(function, id_), words.table(folder, id_), aria_pressed=id_ in chosen)
            for id_ in shipped(folder)
        ))  # fmt: skip

    body = [
        tag("h3", words.say("Deck")),
        options("decks", choose_deck, [selection.deck]),
        tag("h3", words.say("Variants")),
        options("variants", toggle_variant, selection.variants),
    ]
    return Dialog(words.say("Deck and variants"), body)


@action
def list_extras(visit: Visit) -> None:
    visit.view.dialog = _extras


@action
def clear_table(visit: Visit) -> None:
    """The tables and the players stay."""
    position, kept = visit.position, visit.session.kept
    names = tuple(Player(player.name) for player in position.players)
    empty = with_player_count(Position(position.rules, players=names), position.player_count)
    if visit.tell(visit.session.load(kept.at(empty).written(visit.language)), quietly=True):
        turns.follow_turn(visit)
        text = visit.words.say("The table is cleared. Undo brings it all back.")
        visit.view.said = [Line(text, "heading")]


def _seating(visit: Visit) -> list[str]:
    """Those listed, and a letter for each seat that is still empty."""
    position = visit.position
    for _ in range(position.unlisted):
        position = with_newcomer(position, None)
    return [player.name for player in position.players]


@action
def deal(visit: Visit, at_random: bool) -> None:
    """In the order tapped, and then by seat."""
    seats, first = _seating(visit), visit.view.draft
    order = [*first, *(name for name in seats if name not in first)]
    if at_random:
        SystemRandom().shuffle(order)
    if visit.tell(visit.session.new_game(seats, order), quietly=True):
        turns.follow_turn(visit)
        text = visit.words.say(
            "A new game is dealt, with {money} each. Player order: {players}.",
            money=visit.rules.start_money,
            players=order,
        )
        visit.view.said, visit.view.dialog = [Line(text, "yes")], None


def _first_order(visit: Visit) -> Dialog:
    say = visit.words.say
    hint = tag("p", say("Tap the players in the order that you drew, or leave it to chance."))
    start = say("Start in this order") if visit.view.draft else say("Start by seat")
    buttons = [
        button(does(deal, True), say("At random")),
        button(does(deal, False), start, style="primary"),
    ]
    return Dialog(say("New game"), [hint, controls.ranking(visit, _seating(visit))], buttons)


def _to_be_asked(visit: Visit) -> Fact | None:
    """Before a game can be dealt."""
    position, edition = visit.position, Fact("edition")
    if edition.value(visit) is None and len(edition.choices(visit)) > 1:
        return edition
    if position.player_count is None:
        return Fact("player_count")
    in_play = position._replace(zone=position.cities_in_play)
    return Fact("zone") if any(zone_faults(in_play)) else None


@action
def new_game(visit: Visit) -> None:
    if fact := _to_be_asked(visit):
        visit.lack(finding(f"need-{fact.key}"))
        controls.edit(visit, *fact)
    else:
        visit.view.draft, visit.view.dialog = [], _first_order


@action
def load(visit: Visit) -> None:
    text = visit.fields.get("text", visit.view.unread or visit.session.text)
    reply = visit.session.load(text)
    visit.view.unread = "" if reply.ok else text
    if reply.ok:
        turns.follow_turn(visit)
        visit.view.tab = "game"
    visit.tell(reply)


@action
def discard_text(visit: Visit) -> None:
    visit.view.unread = ""


def _as_in_the_box(visit: Visit) -> bool:
    """What is handed over is what the box shows, even if it was pasted a moment ago."""
    if "text" in visit.fields or visit.view.unread:
        load(visit)
    return not visit.view.unread


@action
def share(visit: Visit) -> None:
    if _as_in_the_box(visit):
        colours = {name: house.colour for name, house in visit.pieces().items()}
        visit.errands["share"] = to_fragment(visit.session.text, colours)


@action
def copy(visit: Visit) -> None:
    if _as_in_the_box(visit):
        visit.errands["copy"] = visit.session.text


def _setting_up(visit: Visit) -> Iterator[Content]:
    words, selection = visit.words, visit.rules.selection
    extras = [
        words.table("decks", selection.deck),
        *(words.table("variants", v) for v in selection.variants),
    ]
    yield tag(
        "div.facts",
        controls.opener(does(list_boards), words.say("Board"), _board_name(visit)),
        controls.opener(does(list_extras), words.say("Deck and variants"), words.listed(extras)),
    )
    yield (
        controls.labelled_choice(visit, Fact(key)) for key in ("edition", "player_count", "step")
    )
    yield controls.fact_button(visit, Fact("zone"))
    yield tag("h2", words.say("Names and colours, by seat"))
    yield tag(
        "div.pairs", (player_heading(visit, p) for p in visit.position.everyone), add_button(visit)
    )
    clear = button(does(clear_table), words.say("Clear the table"), disabled=visit.is_blank)
    yield tag("div.row.wide", clear, button(does(new_game), words.say("New game"), style="primary"))


def _passing_on(visit: Visit) -> Iterator[Content]:
    say = visit.words.say
    box = tag(
        "textarea", visit.view.unread or visit.session.text, name="text", rows=6,
        autocapitalize="off", spellcheck="false",
    )  # fmt: skip
    yield tag("h2", say("Pass it on"))
    yield tag(
        "form",
        tag(
            "div.row.wide",
            button(does(share), say("Share a link")),
            button(does(copy), say("Copy as text")),
        ),
        tag("label", say("This game as text. Paste another over it to open that."), box),
        button(does(load), say("Open this text")),
        visit.view.unread and button(does(discard_text), say("Discard this text")),
    )
    yield tag("p.note.kept", say("✓ Ready to use offline."))
    yield tag("p.note.unkept", say("Not kept for offline use in this browser, or not yet."))


def draw(visit: Visit) -> Screen:
    return Screen([_setting_up(visit), _passing_on(visit)])
