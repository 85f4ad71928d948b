"""The whole page: the game's name, one screen, the verdict, the tabs and any dialog."""

from collections.abc import Callable, Iterator

from pgref.referee.page import turns
from pgref.referee.page.actions import close, tab
from pgref.referee.page.html import Content, Html, button, tag
from pgref.referee.page.icons import icon
from pgref.referee.page.registry import does
from pgref.referee.page.screens import ask, board, fuel, game, score, table, upkeep
from pgref.referee.page.screens.parts import Screen
from pgref.referee.page.verdicts import laid_out, question, rule_link
from pgref.referee.page.visit import Visit
from pgref.tags import joined
from pgref.wording.catalogue import N_
from pgref.wording.findings import sentence

_TABS = {
    "map": N_("Map"),
    "fuel": N_("Fuel"),
    "table": N_("Table"),
    "upkeep": N_("Upkeep"),
    "score": N_("Score"),
    "ask": N_("Ask"),
}
SCREENS: dict[str, Callable[[Visit], Screen]] = {
    "map": board.draw,
    "fuel": fuel.draw,
    "table": table.draw,
    "upkeep": upkeep.draw,
    "score": score.draw,
    "ask": ask.draw,
    "game": game.draw,
}


def _title(visit: Visit) -> Content:
    words, position, selection = visit.words, visit.position, visit.rules.selection
    count, step, round_ = position.player_count, position.step, position.round
    names = [words.table("boards", selection.board)]
    if "edition" not in visit.game.defaults:
        names.append(words.table("editions", selection.edition))
    facts = [
        count and words.say("{count} players", count=count),
        round_ and words.say("Round {round}", round=round_),
        step and words.say("Step {step}", step=step),
    ]
    known = " · ".join(fact for fact in facts if fact)
    return tag("b", " · ".join(names)), tag("small", known or words.say("Set up, new game, share"))


def _top(visit: Visit) -> Html:
    say, session = visit.words.say, visit.session
    here = visit.view.tab == "game"
    return tag(
        "div.top",
        button(does(tab, "game"), icon("game"), tag("span", _title(visit)), style="title", aria_current=here or None),
        button(does(turns.undo), icon("undo"), aria_label=say("Undo"), disabled=not session.can_undo, data_repeats=True),
        button(does(turns.redo), icon("redo"), aria_label=say("Redo"), disabled=not session.can_redo, data_repeats=True),
    )  # fmt: skip


def _faults(visit: Visit) -> Iterator[Content]:
    for fault in visit.sight.faults:
        rule = (" ", rule_link(visit, fault.rule)) if fault.rule else None
        yield tag("p.alarm", "✗ ", sentence(fault, visit.common_words), rule)


def _dock(visit: Visit, screen: Screen) -> Html:
    """Whatever is wrong comes first."""
    view = visit.view
    waiting = (
        view.lacking and view.tab != "ask" and not view.dialog and question(visit, view.lacking)
    )
    said = laid_out(visit, view.said)
    answer = waiting or screen.verdict
    verdict = joined([_faults(visit), (said, answer) if view.refused else (answer, said)])
    buttons = joined([turns.way_to_turn(visit), screen.buttons])
    # Even when empty it is there, as a live region must be before it speaks.
    live = tag("div.verdict", verdict, role="status", tabindex=0 if verdict else None)
    return tag("div.dock" if verdict or buttons else "div.dock.idle", live, buttons)


def _tabs(visit: Visit) -> Html:
    say, due = visit.words.say, turns.screen_of_turn(visit)
    buttons = (
        button(does(tab, name), icon(name), say(label), aria_current=name == visit.view.tab or None, data_due=name == due)
        for name, label in _TABS.items()
    )  # fmt: skip
    return tag("nav.tabs", buttons, aria_label=say("Referee"))


def _dialog(visit: Visit) -> Content:
    if visit.view.dialog is None:
        return None
    title, body, buttons = visit.view.dialog(visit)
    closer = button(does(close), icon("close"), style="close", aria_label=visit.words.say("Close"))
    refusal = (
        tag("div.verdict", laid_out(visit, visit.view.said), role="alert")
        if visit.view.refused
        else None
    )
    footer = joined(buttons)
    return tag("div.backdrop", data_do=does(close)), tag(
        "div.dialog",
        tag("div.row", tag("h2", title, id="rf-title"), closer),
        refusal,
        tag("div.body", body, tabindex=0),
        tag("div.row.wide", footer) if footer else None,
        role="dialog", aria_modal=True, aria_labelledby="rf-title", tabindex=-1,
    )  # fmt: skip


def draw(visit: Visit, banner: Content = None) -> Html:
    name = visit.view.tab
    screen = SCREENS[name](visit)
    # Its id makes each screen a new element, which starts at its top.
    stage = tag("div.stage", screen.body, id=f"rf-{name}")
    main = tag(
        "div.main",
        screen.strip,
        stage,
        _dock(visit, screen),
        data_screen=name,
        data_mode=visit.view.mode,
    )
    page = tag(
        "div.page", banner, _top(visit), main, _tabs(visit), inert=visit.view.dialog is not None
    )
    return joined([page, _dialog(visit)])
