"""The page's HTML: `page.html`, filled in. Its words are all here, so the scripts have none."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from string import Template

from pgref.referee.questions import LABELS
from pgref.tables import FUELS, PLAYER_COUNTS, STEPS, Selection, UserTable, load_rules, shipped
from pgref.tables.files import name_of
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

_TEXTS = {
    "referee": N_("Referee"),
    "zoom": N_("Zoom"),
    "undo": N_("Undo"),
    "from_file": N_(
        "The referee cannot run from a file, because browsers do not let a file load its runtime. "
        "Open the site from a web server, or run “pgref site serve”."
    ),
    "unsupported": N_("This browser cannot run the referee. Update it, or try another."),
    "unsaved": N_("This browser is not saving the position. Copy it before you leave."),
    "failed": N_("The referee did not load. It needs a connection the first time."),
    "crashed": N_("Something went wrong, and that last request was not carried out."),
    "updated": N_("A new version of the referee is ready."),
    "reload": N_("Reload"),
    "no_script": N_("The referee does not work with scripts turned off."),
    "loading": N_("Starting the referee. Only the first time needs a download."),
    "guest": N_("This position came from a link. Your own is kept."),
    "keep_guest": N_("Use this one"),
    "leave_guest": N_("Back to mine"),
    "setup_tab": N_("Set up"),
    "map_tab": N_("Map"),
    "ask_tab": N_("Judge"),
    "score_tab": N_("Score"),
    "text_tab": N_("Position"),
    "players": N_("Players"),
    "add_player": N_("Add a player"),
    "board": N_("Board"),
    "edition": N_("Edition"),
    "count": N_("Player count"),
    "not_given": N_("Not given"),
    "regions": N_("Regions in play"),
    "regions_hint": N_("With none ticked, the whole board."),
    "name": N_("Name"),
    "remove": N_("Remove"),
    "restart": N_("New game"),
    "to_map": N_("To the map"),
    "mode": N_("What a tap does"),
    "place_mode": N_("Houses"),
    "price_mode": N_("Prices"),
    "step": N_("Step"),
    "place_hint": N_("Tap a city to place or lift the player's house."),
    "price_hint": N_("Tap a city for its price, or several for an order."),
    "cash": N_("Cash"),
    "spend": N_("Most cities for it"),
    "clear": N_("Clear"),
    "build": N_("Build"),
    "ask_label": N_("A move or a question"),
    "ask": N_("Ask"),
    "play": N_("Play this move"),
    "ask_hint": N_(
        "Such as “Anna build Köln for 19” or “Anna buy 3 coal”. "
        "A line such as “Anna: money 50; plants 5, 13” is added to the position."
    ),
    "score_hint": N_("List plants by number, as in “20 25 31”. Cash matters only in a tie."),
    "score": LABELS["winner"],
    "cities": N_("Cities"),
    "plants": N_("Plants"),
    "share": N_("Share a link"),
    "copy": N_("Copy as text"),
    "text_copied": N_("Copied. It works in a chat, and as a file for the pgref command."),
    "link_copied": N_("The link is copied."),
    "too_long": N_("This position is too long for a link. Copy it as text."),
    "copy_by_hand": N_("Copy it from here:"),
    "text_label": N_("Edit the position, or paste another"),
    "use_text": N_("Use this position"),
}
_OPTION = '<option value="{}">{}</option>'
_STEP = '<label><input type="radio" name="step" value="{}"><span>{}</span></label>'
_QUESTION = '<button type="button" data-do="question" value="{}">{}</button>'
_FUEL = '<label>{1}<input name="{0}" inputmode="numeric" autocomplete="off"></label>'


def head(language: str) -> str:
    """For every page of the site, so that one visit to any of them keeps all of them."""
    return (
        f'<link rel="manifest" href="../{language}/manifest.webmanifest">\n'
        '<link rel="apple-touch-icon" href="../referee/icon-192.png">\n'
        '<script src="../referee/offline.js" defer></script>\n'
    )


def _each(pattern: str, pairs: Iterable[tuple[object, object]]) -> str:
    return "".join(pattern.format(*(escape(str(part)) for part in pair)) for pair in pairs)


def page(language: str, selection: Selection, boards: Sequence[str | UserTable]) -> str:
    """The body of `<language>/referee.html`, as Markdown that is one block of HTML."""
    words = Words(language, load_rules(selection), "referee")
    editions = shipped("editions")
    html = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8")).substitute(
        {name: escape(words.say(message)) for name, message in _TEXTS.items()},
        language=language,
        board_options=_each(_OPTION, ((name_of(b), words.table("boards", b)) for b in boards)),
        edition_options=_each(_OPTION, ((e, words.table("editions", e)) for e in editions)),
        count_options=_each(_OPTION, ((count, count) for count in PLAYER_COUNTS)),
        step_choices=_each(_STEP, ((step, step) for step in STEPS)),
        question_buttons=_each(_QUESTION, ((c, words.say(label)) for c, label in LABELS.items())),
        fuel_fields=_each(_FUEL, ((fuel, words.fuel(fuel).capitalize()) for fuel in FUELS)),
    )
    return "".join(f"{line.strip()}\n" for line in html.splitlines() if line.strip())
